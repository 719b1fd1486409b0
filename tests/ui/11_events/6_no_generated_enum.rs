//! Attributes for the event enum, with `events`
//!
//! **Cause:** No enum is generated then.
//!
//! **Mend:** Put them on your own enum.

use multistate::state_machine;

enum Input { Jump, Hit(f32), Aim { angle: f32 } }

state_machine! {
    machine Player {
        #[derive(Default)]
        states { Stand: () }
        default Stand;
        events Input;
        #[derive(Debug)]
        enum PlayerEvent;
        on _ { _ => {} }
    }
}

fn main() {
    let mut player = Player::new(PlayerStates::default());
    player.tick();
}
