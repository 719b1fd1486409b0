//! An arm that can never act
//!
//! **Cause:** Its marker or window lies past the state's end, or is empty; or it waits for a state to finish that cannot.
//!
//! **Mend:** Move the timer, or let the state finish.

use multistate::state_machine;

state_machine! {
    machine Player {
        #[derive(Default)]
        states { Stand: (), Slash: () lasts(12) }
        timed by updates;
        strict;
        default Stand;
        on Attack { Stand => Slash, Slash during(14..) => reset Slash, _ => {} }
        on tick { Slash at(12) => {}, Slash at(13) => {}, Slash during(4..4) => {} }
        on finish { Stand => Slash }
    }
}

fn main() {
    let mut player = Player::new(PlayerStates::default());
    player.tick();
}
