//! `on _` that passes to a machine with other events
//!
//! **Cause:** There `pass` hands on the event itself.
//!
//! **Mend:** Give the inner machine the same `events`.

use multistate::state_machine;

enum Input { Jump, Hit(f32), Aim { angle: f32 } }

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
        events Input;
        on _ { _ => pass(legs) }
    }
}

fn main() {
    let mut player = Player::new(PlayerStates::default());
    player.tick();
}
