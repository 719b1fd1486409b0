//! Tuning a machine that does not say `settings;`
//!
//! **Cause:** Only a machine with the item has the methods, and is `Tunable`.
//!
//! **Mend:** Add `settings;` to the machine.

use multistate::{Tunable, state_machine};

state_machine! {
    machine Player {
        states { Stand: () }
        default Stand;
    }
}

fn open_editor(_: &mut impl Tunable) {}

fn main() {
    open_editor(&mut Player::new(PlayerStates { stand: () }));
}
