//! A three-hit combo. A press during a swing is kept, and starts the next swing with no gap.

use multistate::{CharacterState, state_machine};

/// A swing that cannot be interrupted.
#[derive(CharacterState, Clone, Debug, Default)]
#[state(can_exit(never))]
pub(crate) struct Swing;

state_machine! {
    #[derive(Clone, Debug)]
    pub(crate) machine Fighter {
        #[derive(Default)]
        states {
            Ready: (),
            Slash: Swing lasts(8),
            Thrust: Swing lasts(8),
            Smash: Swing lasts(16),
        }
        timed by updates;
        strict;
        default Ready;

        on Attack buffer(5) {
            Ready => Slash,
            Slash => Thrust,
            Thrust => Smash,
            Smash => {}
        }

        #[derive(Clone, Copy, Debug)]
        enum FighterEvent;
    }
}

fn main() {
    let mut fighter = Fighter::new(FighterStates::default());
    // The press at 41 comes too early: it has expired when the slash ends.
    let presses = [0, 5, 13, 40, 41];
    for tick in 0..50 {
        if presses.contains(&tick) {
            match fighter.handle(FighterEvent::Attack).change() {
                Some(change) => println!("{tick:2} press: {}", change.next()),
                None => println!("{tick:2} press: kept"),
            }
        }
        if let Some(change) = fighter.tick() {
            println!("{tick:2} {}", change.next());
        }
    }
}
