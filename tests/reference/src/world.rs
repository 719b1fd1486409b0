//! The context of every random machine. It stands in for a game's rules, and logs each call.
//!
//! Answers are hashes, not draws from a stream: asking changes nothing, as the rules demand of
//! guards and conditions. Whatever may write to the context stirs it, so that code which runs too
//! early or too late gets other answers.

use std::cell::RefCell;

use crate::declaration::StateId;
use crate::random::Random;
use crate::record::{Call, Change, Hook};

#[derive(Default)]
pub(crate) struct World {
    mood: u64,
    calls: RefCell<Vec<Call>>,
}

impl World {
    /// The body of every guard.
    pub(crate) fn ask(
        &self,
        hook: Hook,
        state: StateId,
        runs: u32,
        change: Option<Change>,
    ) -> bool {
        self.calls.borrow_mut().push(Call::Hook { hook, state, runs, change });
        let next = change.map_or(0, |change| change.next.0);
        self.hash(&[hook as u64, state.0 as u64, next as u64]) % 100 < 62
    }

    /// The body of `on_enter`, `on_exit` and `update`.
    pub(crate) fn run(
        &mut self,
        hook: Hook,
        state: StateId,
        runs: &mut u32,
        change: Option<Change>,
    ) {
        self.calls.get_mut().push(Call::Hook { hook, state, runs: *runs, change });
        *runs += 1;
        self.stir(state.0 as u64);
    }

    /// The body of an arm's block, and of `observe`.
    pub(crate) fn block(&mut self, tag: u32, read: u32, change: Option<Change>) {
        self.calls.get_mut().push(Call::Block { tag, read, change });
        self.stir(tag.into());
    }

    /// Whether the `update` that has just run returns `Flow::Finish`.
    pub(crate) fn finishes(&self) -> bool {
        self.hash(&[]) % 100 < 20
    }

    /// A number from 0 to 3, and 0 half of the time. It is not logged, because the rules leave open
    /// how often an expression is evaluated.
    pub(crate) fn die(&self, die: u32) -> u32 {
        (self.hash(&[die.into()]) % 6).saturating_sub(2) as u32
    }

    pub(crate) fn stir(&mut self, with: u64) {
        self.mood = self.hash(&[with]);
    }

    pub(crate) fn take_calls(&mut self) -> Vec<Call> {
        self.calls.take()
    }

    fn hash(&self, parts: &[u64]) -> u64 {
        parts.iter().fold(self.mood, |hash, part| Random::new(hash ^ part).next())
    }
}
