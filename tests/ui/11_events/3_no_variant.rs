//! A block with no variant
//!
//! **Cause:** With `events`, each `on` names a variant of your enum.
//!
//! **Mend:** Correct the name, or add the variant.

use multistate::state_machine;

enum Input { Jump, Hit(f32), Aim { angle: f32 } }

state_machine! {
    machine Player {
        #[derive(Default)]
        states { Stand: () }
        default Stand;
        events Input;
        on Jmup { _ => {} }
        on _ { _ => {} }
    }
}

fn main() {
    let mut player = Player::new(PlayerStates::default());
    player.tick();
}
