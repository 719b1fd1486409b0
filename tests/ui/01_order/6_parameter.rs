//! A catch-all given as a machine's parameter
//!
//! **Cause:** A state's type is a parameter, so the rule is checked where the machine is used.
//!
//! **Mend:** Pass a state that has a `can_enter`, or move the member to the end.

use multistate::state_machine;
use multistate_tests::{Hero, Locomotion};

state_machine! {
    machine Player<S>(hero: Hero) {
        #[derive(Default)]
        states { Special: S, Locomotion }
        multi Idle = [Special, Locomotion];
        default Idle;
    }
}

fn main() {
    Player::<()>::new(PlayerStates::default(), &mut Hero::default());
}
