//! A name declared twice
//!
//! **Cause:** States and multis share one set of names. Events have another.
//!
//! **Mend:** Rename or remove one.

use multistate::state_machine;
use multistate_tests::{Hero, Locomotion, WallSlide};

state_machine! {
    machine Player(hero: Hero) {
        #[derive(Default)]
        states { Locomotion, WallSlide }
        multi WallSlide = [Locomotion];
        default Locomotion;
        on Hit { _ => {} }
        on Hit(push: u8) { _ => {} }
    }
}

fn main() {
    let mut hero = Hero::default();
    let mut player = Player::new(PlayerStates::default(), &mut hero);
    player.try_set(PlayerTarget::Locomotion, &mut hero);
    assert_eq!(player.current(), PlayerStateId::Locomotion);
}
