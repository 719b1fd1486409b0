//! A passed event that the inner machine lacks
//!
//! **Cause:** `pass` makes the inner machine's event of the same name, from the same payload.
//!
//! **Mend:** Declare the event in the inner machine, or take that machine out of `pass`.

use multistate::state_machine;

state_machine! {
    machine Legs {
        #[derive(Default)]
        states { Still: (), Walk: () }
        default Still;
        on Step(length: f32) { _ => Walk }
    }
}

state_machine! {
    machine Player {
        #[derive(Default)]
        states { Alive: () runs(legs: Legs) }
        default Alive;
        on Hop { _ => pass(legs) }
        on Step(length: u8) { _ => pass(legs) }
    }
}

fn main() {
    let mut player = Player::new(PlayerStates::default());
    player.tick();
}
