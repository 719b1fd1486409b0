//! One attempt at a level, and the character who makes it.

use multistate::{CharacterState, state_machine};

use super::Signal;
use super::level::Level;

state_machine! {
    /// One attempt at a level.
    #[derive(Clone, Debug)]
    pub machine Play(level: Level) -> Ending {
        #[derive(Default)]
        states { Playing: () runs(pause runner: Runner), Paused: () }
        events Signal;
        strict;
        default Playing;

        on Pause { Playing => Paused, Paused => Playing }
        on _ { Playing => pass(runner), Paused => {} }
        on tick { Playing if level.is_won() => done(Ending::Won) }
        on runner.done { _ => done(Ending::Fell) }
    }
}

state_machine! {
    /// The character, who is done when it falls. It has no idea that it can be paused in mid-air.
    #[derive(Clone, Debug)]
    pub machine Runner(level: Level) {
        #[derive(Default)]
        states { Run: Moving = Moving(1), Leap: Moving = Moving(2) lasts(3) cooldown(4) }
        events Signal;
        timed by updates;
        strict;
        default Run;

        on Jump { _ => Leap }
        on _ { _ => {} }
        on tick { Run if level.is_over_the_pit() => done }
    }
}

/// How an attempt ended.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ending {
    /// At the end of the level.
    Won,
    /// In the pit.
    Fell,
}

/// Moves this far in each frame.
#[derive(CharacterState, Clone, Debug)]
#[state(context = Level, update)]
pub struct Moving(u32);

impl Moving {
    fn update(&mut self, level: &mut Level) {
        level.progress += self.0;
    }
}
