//! A generic catch-all
//!
//! **Cause:** The rule holds for every choice of the parameters, and needs no use of the machine.
//!
//! **Mend:** Move it to the end of the list, or give it a `can_enter`.

use multistate::{CharacterState, state_machine};
use multistate_tests::{Hero, WallSlide};

#[derive(CharacterState, Default)]
struct Carry<Item>(Item);

state_machine! {
    machine Player<Item>(hero: Hero) {
        #[derive(Default)]
        states { Carry: Carry<Item>, WallSlide }
        multi Idle = [Carry, WallSlide];
        default Carry;
    }
}

fn main() {}
