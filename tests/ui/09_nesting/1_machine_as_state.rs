//! A machine listed as a state
//!
//! **Cause:** A machine is not a state. A state can run one.
//!
//! **Mend:** Write `Name: () runs(name: Machine)`.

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
        states { Stand: (), Legs }
        default Stand;
    }
}

fn main() {
    let mut player = Player::new(PlayerStates::default());
    player.tick();
}
