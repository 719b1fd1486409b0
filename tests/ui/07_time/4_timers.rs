//! A timer where it cannot work
//!
//! **Cause:** `every` needs a tick's step. A multi or sequence has no clock, and a parent's differs
//! from a leaf's. An arm has one timer, before its `if`.
//!
//! **Mend:** As each message says.

use multistate::state_machine;

state_machine! {
    machine Player {
        #[derive(Default)]
        states { Stand: (), Hurt: () { Burn: (), Bleed: () }, Aim: (), Fire: () }
        timed;
        sequence Shot = [Aim, Fire];
        default Stand;
        on Hit { Burn every(5) => finish, _ => {} }
        on tick {
            Shot during(0..3) => {}
            Hurt | Aim after(9) => finish,
        }
    }
}

fn main() {
    let mut player = Player::new(PlayerStates::default());
    player.tick();
}
