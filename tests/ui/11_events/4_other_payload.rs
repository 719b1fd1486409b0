//! A payload that is not the variant's
//!
//! **Cause:** The block repeats the variant's fields, with their types.
//!
//! **Mend:** Write them as in the enum.

use multistate::state_machine;

enum Input { Jump, Hit(f32), Aim { angle: f32 } }

state_machine! {
    machine Player {
        #[derive(Default)]
        states { Stand: () }
        default Stand;
        events Input;
        on Hit(push: u8) { _ => {} }
        on Aim(angle: f32) { _ => {} }
        on _ { _ => {} }
    }
}

fn main() {
    let mut player = Player::new(PlayerStates::default());
    player.tick();
}
