//! Which states run which machines, and the arms that pass events to them.

use std::rc::Rc;

use super::Generator;
use super::arms::Place;
use crate::declaration::{Action, Arm, Context, Declaration, Inner, Kind, Mode, StateId};

impl Generator<'_> {
    pub(super) fn add_inner_machines(&mut self) {
        let Some(level_below) = self.family.levels.last() else { return };
        let all: Vec<_> = self.family.levels.iter().flatten().collect();
        let mut machines: Vec<_> = level_below.iter().collect();
        // Few, since the counts of the levels multiply.
        let most = if self.is_outermost() { 4 } else { 3 };
        for _ in machines.len()..self.random.between(2, most) {
            machines.push(self.random.pick(&all));
        }

        let mut host = self.host();
        for (index, machine) in machines.into_iter().enumerate() {
            if index >= 2 && self.random.percent(60) {
                host = self.host();
            }
            let inner = self.inner(host, machine);
            self.machine.inner.push(inner);
        }
        self.machine.inner.sort_by_key(|inner| inner.host.0);
    }

    /// Favours parents and leaves with data, since there are fewer of them.
    fn host(&mut self) -> StateId {
        let special = match self.random.below(3) {
            0 => self.parent(),
            1 => self.any_of(&self.machine.data_leaves()),
            _ => None,
        };
        special.unwrap_or_else(|| self.leaf())
    }

    fn inner(&mut self, host: StateId, machine: &Rc<Declaration>) -> Inner {
        let mut modes = vec![Mode::Restart, Mode::Restart, Mode::Pause];
        // `pause` has more to freeze in a machine with cooldowns.
        modes.extend([Mode::Pause].repeat(machine.cooling_states().len().min(2)));
        if machine.data_leaves().is_empty() {
            // `resume` has more to bring back in a machine with sequences.
            let chances = if machine.has_multi(Kind::Sequence) { 4 } else { 2 };
            modes.extend([Mode::Resume].repeat(chances));
        }
        let context = if !machine.has_context {
            Context::None
        } else if self.sometimes(self.machine.states[host.0].has_data, 60) {
            Context::Data
        } else {
            self.random.pick(&[Context::Same, Context::Same, Context::Room])
        };
        let counter = self.any_of(&machine.states_where(|state| !state.is_unit));
        let head_start = counter.filter(|_| self.random.percent(35));
        Inner {
            host,
            machine: machine.clone(),
            mode: self.random.pick(&modes),
            context,
            head_start,
        }
    }

    /// An arm that passes on the event of this name, or for `on _` the event itself.
    pub(super) fn passing_arm(&mut self, name: Option<usize>, place: Place) -> Option<Arm> {
        let takes_it = |inner: &Inner| match name {
            Some(name) => inner.machine.inputs().iter().any(|&(taken, _)| taken == name),
            None => inner.machine.signals.is_some(),
        };
        let takers = self.machine.inner_ids().filter(|id| takes_it(&self.machine.inner[id.0]));
        let mut takers: Vec<_> = takers.collect();

        let first = self.any_of(&takers)?;
        let host = self.machine.inner[first.0].host;
        let leaf = self.random.pick(&self.machine.leaves_in(host));
        let state = self.random.pick(&[host, host, leaf]);
        takers.retain(|id| self.machine.chain(state).contains(&self.machine.inner[id.0].host));
        self.random.shuffle(&mut takers);
        takers.truncate(self.random.pick(&[1, 2, 3, 3]));

        let condition = self.random.percent(40).then(|| self.variable(place));
        let arm = Arm::unconditional(self.pattern_of(state), Action::Pass(takers));
        Some(Arm { condition, ..arm })
    }
}
