//! A payload for several machines that is not `Clone`
//!
//! **Cause:** Each machine but the last gets a clone.
//!
//! **Mend:** Derive `Clone`.

use multistate::state_machine;

struct Stone;

state_machine! {
    machine Hand {
        #[derive(Default)]
        states { Empty: () }
        default Empty;
        on Catch(_: Stone) { _ => {} }
    }
}

state_machine! {
    machine Player {
        #[derive(Default)]
        states { Alive: () runs(left: Hand, right: Hand) }
        default Alive;
        on Catch(stone: Stone) { _ => pass(left, right) }
    }
}

fn main() {
    let mut player = Player::new(PlayerStates::default());
    player.tick();
}
