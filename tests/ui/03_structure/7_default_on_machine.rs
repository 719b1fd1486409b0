//! `derive(Default)` on the machine
//!
//! **Cause:** A machine starts by entering a state, which needs its context.
//!
//! **Mend:** Derive it on `states`, and call `new`, or `at` to run no hook.

use multistate::state_machine;
use multistate_tests::{Hero, Locomotion};

state_machine! {
    #[derive(Clone, Default)]
    machine Player(hero: Hero) {
        #[derive(Default)]
        states { Locomotion }
        default Locomotion;
    }
}

fn main() {
    let mut hero = Hero::default();
    let mut player = Player::new(PlayerStates::default(), &mut hero);
    player.try_set(PlayerTarget::Locomotion, &mut hero);
    assert_eq!(player.current(), PlayerStateId::Locomotion);
}
