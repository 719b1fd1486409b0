//! A catch-all from another crate
//!
//! **Cause:** A state carries its hooks in its type, so the rule crosses crates.
//!
//! **Mend:** Move it to the end of the list, or give it a `can_enter`.

use multistate::state_machine;
use multistate_tests::{Hero, Locomotion, WallSlide};

state_machine! {
    machine Player(hero: Hero) {
        #[derive(Default)]
        states { Locomotion, WallSlide }
        multi Idle = [Locomotion, WallSlide];
        default Locomotion;
    }
}

fn main() {
    let mut hero = Hero::default();
    let mut player = Player::new(PlayerStates::default(), &mut hero);
    player.try_set(PlayerTarget::Locomotion, &mut hero);
    assert_eq!(player.current(), PlayerStateId::Locomotion);
}
