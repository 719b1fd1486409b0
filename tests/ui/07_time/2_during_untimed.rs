//! `during` with no `timed` item
//!
//! **Cause:** The same as for `lasts`. An `after` makes a machine keep time, but does not say how.
//!
//! **Mend:** Add `timed by updates;` or `timed;`.

use multistate::state_machine;

state_machine! {
    machine Player {
        #[derive(Default)]
        states { Stand: (), Parry: () }
        default Stand;
        on Hit { Parry during(2..6) => Stand, _ => {} }
        on tick { Parry after(9) => finish }
    }
}

fn main() {
    let mut player = Player::new(PlayerStates::default());
    player.tick();
}
