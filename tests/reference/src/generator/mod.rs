//! Turns a seed into a declaration that the macro must accept.

mod arms;
mod code;
mod events;
mod multis;
mod states;

use std::ops::Range;

use crate::declaration::{Declaration, Payload, StateId, Target};
use crate::random::Random;

/// The machines that a plain `cargo test` compares.
pub(crate) const QUICK_SEEDS: Range<u64> = 0..16;

pub(crate) fn generate(seed: u64) -> Declaration {
    let machine = Declaration {
        seed,
        states: Vec::new(),
        multis: Vec::new(),
        default: Target::Leaf(StateId(0)),
        initial: None,
        events: Vec::new(),
        on_tick: Vec::new(),
        on_finish: Vec::new(),
        observe: None,
        timed: false,
        view: false,
    };
    let mut random = Random::new(seed);
    let uses_after = random.percent(65);
    Generator { machine, random, uses_after, blocks: 0 }.fill()
}

struct Generator {
    /// Filled in from the states up, so that each part can be checked against the earlier ones.
    machine: Declaration,
    random: Random,
    /// Decided once, or hardly any machine would be without a clock.
    uses_after: bool,
    blocks: u32,
}

impl Generator {
    fn fill(mut self) -> Declaration {
        self.add_states();
        self.add_multis();
        self.machine.default = self.forcible_target();
        self.machine.initial = self.random.percent(40).then(|| self.forcible_target());
        self.add_handlers();
        self.machine.observe = self.random.percent(60).then(|| self.block(Payload::None));
        self.machine.timed = self.random.percent(35);
        self.machine.view = self.random.percent(35);
        self.machine
    }

    /// The macro writes different code for big machines. The seed decides outright which are big,
    /// so that every run of 25 seeds has one.
    fn is_big(&self) -> bool {
        self.machine.seed.is_multiple_of(25)
    }

    fn leaf_count(&mut self) -> usize {
        match self.machine.seed % 125 {
            // Too many to number with a byte.
            100 => self.random.between(257, 270),
            _ if self.is_big() => self.random.between(65, 80),
            _ => self.random.between(1, 10),
        }
    }

    fn leaf(&mut self) -> StateId {
        self.random.pick(&self.machine.leaves())
    }

    fn parent(&mut self) -> Option<StateId> {
        let states = &self.machine.states;
        let parents: Vec<_> =
            self.machine.state_ids().filter(|id| states[id.0].is_parent).collect();
        (!parents.is_empty()).then(|| self.random.pick(&parents))
    }
}
