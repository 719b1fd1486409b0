//! A machine's name that is taken, or `done` as a target
//!
//! **Cause:** Inner machines are fields beside the states. `done` is an action, and asks no guard.
//!
//! **Mend:** Rename the machine; write `done` alone.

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
        states { Alive: () runs(dead: Legs), Dead: () }
        default Alive;
        on Quit { _ => force done }
    }
}

fn main() {
    let mut player = Player::new(PlayerStates::default());
    player.tick();
}
