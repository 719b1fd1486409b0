//! A `pass` that cannot work
//!
//! **Cause:** `pass` hands an event to machines that are running, so the arm's pattern must lie
//! inside their host.
//!
//! **Mend:** As each message says.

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
        states { Alive: () runs(legs: Legs), Dead: () }
        default Alive;
        on Step(length: f32) { _ => pass(legs) }
        on Hop { Alive => pass(leg), _ => {} }
        on Kick { Alive => pass, _ => {} }
        on tick { Alive => pass(legs) }
    }
}

fn main() {
    let mut player = Player::new(PlayerStates::default());
    player.tick();
}
