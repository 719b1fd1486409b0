//! A payload named like the context
//!
//! **Cause:** An arm has both in scope.
//!
//! **Mend:** Rename one.

use multistate::state_machine;
use multistate_tests::Hero;

state_machine! {
    machine Player(hero: Hero) {
        states { Stand: () }
        default Stand;
        on Hit(hero: u8) { _ => { let _ = hero; } }
    }
}

fn main() {}
