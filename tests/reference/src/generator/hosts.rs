//! Which states run which machines.

use std::rc::Rc;

use super::Generator;
use crate::declaration::{Context, Declaration, Inner, Kind, Mode, StateId};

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
        let special = match self.random.below(5) {
            0 | 1 => self.parent(),
            2 | 3 => self.any_of(&self.machine.data_leaves()),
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
        // A paused machine may be stopped long after, when the host's data is gone.
        modes.retain(|&mode| match mode {
            Mode::Restart => true,
            Mode::Resume => context != Context::Data || !leaves_a_machine_paused(machine),
            Mode::Pause => context != Context::Data,
        });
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
}

/// Whether a stop of this machine can leave a paused one inside it.
fn leaves_a_machine_paused(machine: &Declaration) -> bool {
    machine.inner.iter().any(|inner| match inner.mode {
        Mode::Restart => false,
        Mode::Resume => leaves_a_machine_paused(&inner.machine),
        Mode::Pause => true,
    })
}
