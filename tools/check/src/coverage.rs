//! The first way in which each leaf was reached and each arm acted.

use std::collections::BTreeMap;

use multistate::__tools::{Life, Note};

use crate::home::Stance;
use crate::machines::Machines;

/// Something that a test could aim for, in the machine with this number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Goal {
    Leaf(usize, &'static str),
    Arm(usize, usize),
}

/// `W` is whatever leads back to the moves that met the goal.
pub(crate) type Coverage<W> = BTreeMap<Goal, W>;

pub(crate) fn met_at_start(stances: &[Stance]) -> impl Iterator<Item = Goal> {
    let running = stances.iter().enumerate().filter(|(_, stance)| stance.life == Life::Running);
    running.map(|(machine, stance)| Goal::Leaf(machine, stance.leaf))
}

pub(crate) fn met_by_move(notes: &[(usize, Note)]) -> impl Iterator<Item = Goal> {
    notes.iter().filter_map(|&(machine, note)| match note {
        Note::Changed { next, .. } => Some(Goal::Leaf(machine, next)),
        Note::ArmActed(arm) => Some(Goal::Arm(machine, arm)),
        _ => None,
    })
}

/// Every goal: for each machine its leaves and then its arms, as declared.
pub(crate) fn all(machines: &Machines) -> impl Iterator<Item = Goal> {
    machines.all.iter().enumerate().flat_map(|(number, machine)| {
        let arms = (0..machine.graph.arms().len()).map(move |arm| Goal::Arm(number, arm));
        machine.leaves.iter().map(move |leaf| Goal::Leaf(number, leaf)).chain(arms)
    })
}

impl Goal {
    pub(crate) fn name(self, machines: &Machines) -> String {
        match self {
            Self::Leaf(machine, leaf) => format!("{}{leaf}", machines.all[machine].prefix),
            Self::Arm(machine, arm) => {
                let machine = &machines.all[machine];
                let arm = machine.graph.arms()[arm];
                format!("{}`on {} {{ {arm} }}`", machine.prefix, arm.trigger())
            }
        }
    }
}
