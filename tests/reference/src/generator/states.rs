//! The tree of states, and each state's hooks and traits.

use super::Generator;
use crate::declaration::{ExitRule, Hooks, Priority, Signature, State, StateId, Update};

const DEEPEST_NESTING: usize = 4;

/// For each kind of hook, the percentage of a machine's states that have it.
type Rates = [usize; 7];
const USUAL_RATES: Rates = [65, 45, 35, 55, 55, 55, 60];

impl Generator<'_> {
    pub(super) fn add_states(&mut self) {
        let rates = self.rates();
        let leaves = self.leaf_count();
        let least = if self.words.parent_defaults { 35 } else { 0 };
        let nesting = self.random.pick(&[least, 20, 35, 50]);
        self.add_children(None, leaves, nesting, rates);

        // Two leaves stay without data, for the default and the multis.
        let mut leaves = self.machine.leaves();
        if self.words.data {
            self.random.shuffle(&mut leaves);
            for leaf in leaves.into_iter().skip(2).take(self.random.between(1, 3)) {
                self.machine.states[leaf.0].has_data = true;
            }
        }
        for id in self.machine.state_ids() {
            self.machine.states[id.0].is_final = self.sometimes(self.words.final_, 12);
        }
    }

    pub(super) fn add_cooldowns(&mut self) {
        for id in self.machine.state_ids() {
            if self.sometimes(self.words.cooldown, 25) {
                self.machine.states[id.0].cooldown = Some(self.reading(&[0, 1, 2, 3, 6, 20]));
            }
        }
    }

    /// The macro may leave out what no state needs, so kinds of hook are struck from whole machines:
    /// one by the seed, which gives each kind its turn, and others by chance.
    fn rates(&mut self) -> Rates {
        let turn = (self.machine.seed % 11).checked_sub(1);
        let sparseness = self.random.pick(&[0, 0, 0, 15, 30, 80]);
        std::array::from_fn(|kind| {
            let is_struck = turn == Some(kind as u64) || self.random.percent(sparseness);
            if is_struck { 0 } else { USUAL_RATES[kind] }
        })
    }

    fn add_children(
        &mut self,
        parent: Option<StateId>,
        mut leaves: usize,
        nesting: usize,
        rates: Rates,
    ) {
        let depth = parent.map_or(0, |parent| self.machine.chain(parent).len());
        while leaves > 0 {
            let id = StateId(self.machine.states.len());
            let is_parent = depth < DEEPEST_NESTING && self.random.percent(nesting);
            let is_unit = self.random.percent(if self.is_big() { 40 } else { 18 });
            let hooks = if is_unit { Hooks::default() } else { self.hooks(rates) };
            self.machine.states.push(State {
                parent,
                is_parent,
                is_unit,
                hooks,
                ..State::default()
            });
            if is_parent {
                let inside = self.random.between(1, leaves.min(12));
                self.add_children(Some(id), inside, nesting, rates);
                leaves -= inside;
            } else {
                leaves -= 1;
            }
        }
    }

    fn hooks(&mut self, rates: Rates) -> Hooks {
        let [can_enter, can_exit, can_stay, on_enter, on_exit, update, priority] =
            rates.map(|rate| self.random.percent(rate));
        Hooks {
            can_enter: can_enter.then(|| self.signature()),
            once: self.sometimes(can_enter && self.words.once, 40),
            can_exit: can_exit.then(|| self.exit_rule()),
            can_stay: can_stay.then(|| self.maybe_with_time(Signature::Plain)),
            on_enter: on_enter.then(|| self.signature()),
            on_exit: on_exit.then(|| self.exit_signature()),
            update: update.then(|| {
                let returns = self.random.pick(&[Update::ReturnsUnit, Update::ReturnsFlow]);
                let returns = if self.sparsely(50) { Update::ReturnsUnit } else { returns };
                (returns, self.maybe_with_time(Signature::Plain))
            }),
            // The rules leave open how often an inner machine is validated.
            on_validate: self.sometimes(self.is_outermost(), 20),
            priority: priority.then(|| self.priority()),
            speed: self.random.percent(20),
        }
    }

    fn signature(&mut self) -> Signature {
        self.random.pick(&[Signature::Plain, Signature::WithChange])
    }

    fn exit_signature(&mut self) -> Signature {
        let signature = self.signature();
        self.maybe_with_time(signature)
    }

    fn maybe_with_time(&mut self, signature: Signature) -> Signature {
        match (self.sometimes(self.words.timing_in_hooks, 55), signature) {
            (false, _) => signature,
            (true, Signature::Plain) => Signature::WithTime,
            (true, _) => Signature::WithBoth,
        }
    }

    fn exit_rule(&mut self) -> ExitRule {
        match self.random.below(4) {
            _ if self.sparsely(50) => ExitRule::Never,
            0 => ExitRule::Never,
            1 => ExitRule::HigherPriority,
            _ => ExitRule::Guard(self.exit_signature()),
        }
    }

    fn priority(&mut self) -> Priority {
        let constant = Priority::Constant(self.random.pick(&[-1, 0, 1, 2]));
        self.random.pick(&[constant, Priority::FromRuns])
    }
}
