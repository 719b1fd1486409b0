//! A three-hit combo. A press during a swing is kept, and starts the next swing with no gap.

use multistate::{CharacterState, Flow, state_machine};

/// A swing that cannot be interrupted.
#[derive(CharacterState, Clone, Debug)]
#[state(can_exit(never), on_enter, update)]
pub(crate) struct Swing {
    length: u32,
    frame: u32,
}

impl Swing {
    fn lasting(length: u32) -> Self {
        Self { length, frame: 0 }
    }

    fn on_enter(&mut self) {
        self.frame = 0;
    }

    fn update(&mut self) -> Flow {
        self.frame += 1;
        if self.frame == self.length { Flow::Finish } else { Flow::Continue }
    }
}

state_machine! {
    #[derive(Clone, Debug)]
    pub(crate) machine Fighter {
        #[derive(Default)]
        states {
            Ready: (),
            Slash: Swing = Swing::lasting(8),
            Thrust: Swing = Swing::lasting(8),
            Smash: Swing = Swing::lasting(16),
        }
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
