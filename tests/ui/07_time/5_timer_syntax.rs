//! A timer or a trait that lacks its shape
//!
//! **Cause:** Each takes one expression. An arm has one timer, before its `if`. A state's traits
//! come after its type, each once.
//!
//! **Mend:** As each message says.

use multistate::state_machine;

state_machine! {
    machine Player {
        #[derive(Default)]
        states { Stand: (), Dash: () lasts(9) lasts(8), Roll cooldown(30): (), Spin: () lasts }
        timed by frames;
        default Stand;
        on Jump apart { _ => {} }
        on tick {
            Dash after(2) every(3) => {}
            Dash if true during(1..3) => {}
            Dash during(1, 3) => {}
        }
    }
}

fn main() {
    let mut player = Player::new(PlayerStates::default());
    player.tick();
}
