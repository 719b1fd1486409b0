//! Attributes for an enum that is not generated
//!
//! **Cause:** `enum` names one of the three generated enums.
//!
//! **Mend:** Use its full name.

use multistate::state_machine;
use multistate_tests::{Hero, Locomotion};

state_machine! {
    machine Player(hero: Hero) {
        #[derive(Default)]
        states { Locomotion }
        default Locomotion;
        #[derive(Debug)]
        enum Event;
    }
}

fn main() {
    let mut hero = Hero::default();
    let mut player = Player::new(PlayerStates::default(), &mut hero);
    player.try_set(PlayerTarget::Locomotion, &mut hero);
    assert_eq!(player.current(), PlayerStateId::Locomotion);
}
