//! A target that `cfg` has disabled
//!
//! **Cause:** A disabled state drops out of multis and patterns, but an arm or the default cannot
//! aim at nothing.
//!
//! **Mend:** Put the same `#[cfg]` on the arm.

use multistate::state_machine;
use multistate_tests::{Hero, Locomotion};

state_machine! {
    machine Player(hero: Hero) {
        #[derive(Default)]
        states { Locomotion, #[cfg(false)] Swim: () }
        default Locomotion;
        on Splash { _ => Swim }
    }
}

fn main() {
    let mut hero = Hero::default();
    let mut player = Player::new(PlayerStates::default(), &mut hero);
    player.try_set(PlayerTarget::Locomotion, &mut hero);
    assert_eq!(player.current(), PlayerStateId::Locomotion);
}
