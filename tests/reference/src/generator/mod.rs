//! Turns a seed into a declaration that the macro must accept.

mod actions;
mod arms;
mod code;
mod defaults;
mod durations;
mod events;
mod family;
mod hook_arms;
mod hosts;
mod multis;
mod news;
mod panics;
mod passes;
mod rare_arms;
mod states;
mod targets;
mod timed_blocks;
mod words;

use crate::declaration::{Declaration, StateId, Target, Timed};
use crate::random::Random;
use arms::Place;
use family::Family;
pub(crate) use family::generate;
#[cfg(test)]
pub(crate) use family::is_basic;
use words::Words;

/// The machines that a plain `cargo test` compares. The first 16 are basic, and 25 is big. The
/// others are picked to have every construct and apply every rule, which a run of 15 would not.
pub(crate) const QUICK_SEEDS: [u64; 32] = [
    0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 25, 45, 49, 53, 57, 90, 96, 105, 148,
    159, 173, 210, 220, 228, 235, 249,
];

struct Generator<'a> {
    /// Filled in from the states up, so that each part can be checked against the earlier ones.
    machine: Declaration,
    family: &'a Family,
    random: Random,
    words: Words,
    tags: u32,
}

impl<'a> Generator<'a> {
    fn new(family: &'a Family, number: usize) -> Self {
        let machine = Declaration {
            seed: family.seed,
            number,
            has_context: true,
            has_result: false,
            states: Vec::new(),
            inner: Vec::new(),
            multis: Vec::new(),
            default: Target::Leaf(StateId(0)),
            initial: None,
            signals: None,
            events: Vec::new(),
            on_other: Vec::new(),
            on_tick: Vec::new(),
            on_finish: Vec::new(),
            on_enter: Vec::new(),
            on_exit: Vec::new(),
            news: Vec::new(),
            observe: None,
            timed: None,
            time_scale: None,
            view: false,
            format: family.format,
            requests: Vec::new(),
        };
        let mut random = Random::new(family.seed ^ ((number as u64) << 48));
        let words = Words::draw(family, number, &mut random);
        Self { machine, family, random, words, tags: 1000 * number as u32 }
    }

    fn fill(mut self) -> Declaration {
        if self.words.timed {
            let (is_named, by_updates) = (self.random.percent(60), self.random.percent(50));
            self.machine.timed = Some(Timed { is_named, by_updates });
        }
        self.machine.time_scale = self.words.time_scale.then(|| self.die());
        self.add_states();
        self.add_inner_machines();
        self.add_cooldowns();
        self.add_parents_defaults();
        self.add_multis();
        self.machine.default = self.forcible_target();
        self.machine.initial = self.random.percent(40).then(|| self.initial_target());
        self.add_durations();
        self.add_handlers();
        self.machine.has_result = self.words.result && self.machine.has_done();
        self.machine.observe = self.random.percent(60).then(|| self.block(Place::OUTSIDE_ARMS));
        if self.random.percent(35) || (self.words.timing_in_hooks && !self.machine.keeps_time()) {
            self.machine.timed.get_or_insert_default();
        }
        self.machine.view = self.random.percent(35);
        self.machine.requests =
            (0..self.random.pick(&[0, 0, 1, 2])).map(|_| self.request()).collect();
        self.machine
    }

    /// Draws nothing for a word that the machine goes without, so that adding a word to the
    /// generator leaves the other machines as they are.
    fn sometimes(&mut self, has_word: bool, chance: usize) -> bool {
        has_word && self.random.percent(chance)
    }

    fn sparsely(&mut self, chance: usize) -> bool {
        self.sometimes(self.family.is_sparse, chance)
    }

    fn is_outermost(&self) -> bool {
        self.machine.number == 0
    }

    /// The macro writes different code for big machines. The seed decides outright which are big,
    /// so that every run of 25 seeds has one.
    fn is_big(&self) -> bool {
        self.is_outermost() && !self.family.is_sparse && self.machine.seed.is_multiple_of(25)
    }

    fn leaf_count(&mut self) -> usize {
        match self.machine.seed % 125 {
            _ if !self.is_outermost() => self.random.between(2, 5),
            // Too many to number with a byte.
            100 if self.is_big() => self.random.between(257, 270),
            _ if self.is_big() => self.random.between(65, 80),
            _ if self.family.is_basic => self.random.between(1, 10),
            _ => self.random.between(3, 10),
        }
    }

    fn leaf(&mut self) -> StateId {
        self.random.pick(&self.machine.leaves())
    }

    fn parent(&mut self) -> Option<StateId> {
        self.any_of(&self.machine.states_where(|state| state.is_parent))
    }

    fn any_of<T: Copy>(&mut self, choices: &[T]) -> Option<T> {
        (!choices.is_empty()).then(|| self.random.pick(choices))
    }
}
