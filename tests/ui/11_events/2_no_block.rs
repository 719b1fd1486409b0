//! A variant with no block
//!
//! **Cause:** With `events`, every variant needs an `on` block.
//!
//! **Mend:** Add one, or `on _ { _ => {} }` for all the rest.

use multistate::state_machine;

enum Input { Jump, Hit(f32), Aim { angle: f32 } }

state_machine! {
    machine Player {
        #[derive(Default)]
        states { Stand: () }
        default Stand;
        events Input;
        on Jump { _ => {} }
        on Aim { angle: f32 } { _ => {} }
    }
}

fn main() {
    let mut player = Player::new(PlayerStates::default());
    player.tick();
}
