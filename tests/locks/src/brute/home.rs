//! Whether a machine is home in a situation.

use multistate::Restart;

use crate::blueprint::{Blueprint, Name, Plan};
use crate::tree::Stand;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Life {
    Running,
    Paused,
    /// Stopped, to `resume` later.
    Resting,
    /// Not started, stopped for good, or inside a machine that is done.
    Free,
}

/// One machine in one situation.
#[derive(Clone, Copy)]
pub(super) struct Standing {
    pub(super) leaf: Name,
    pub(super) life: Life,
    pub(super) is_home: bool,
}

pub(super) fn standings(blueprint: &Blueprint, stands: &[Stand]) -> Vec<Standing> {
    let mut standings: Vec<Standing> = Vec::with_capacity(stands.len());
    for (plan, stand) in blueprint.machines.iter().zip(stands) {
        let life = plan.hosting.as_ref().map_or(Life::Running, |hosting| {
            let (outer, outer_life) = (stands[hosting.outer], standings[hosting.outer].life);
            let can_go_on = outer.has_started_inner && !stand.is_done;
            match (outer_life, hosting.restart) {
                _ if outer_life == Life::Free || outer.is_done => Life::Free,
                (Life::Running | Life::Paused, _) if hosting.leaves.contains(&outer.leaf) => {
                    outer_life
                }
                (_, Restart::Pause) if can_go_on => Life::Paused,
                (_, Restart::Resume) if can_go_on => Life::Resting,
                _ => Life::Free,
            }
        });
        let is_home = life == Life::Free || stands_at_home(plan, stand);
        standings.push(Standing { leaf: stand.leaf, life, is_home });
    }
    standings
}

fn stands_at_home(plan: &Plan, stand: &Stand) -> bool {
    let is_watched = stand.watching.is_some_and(|watcher| plan.home_watchers.contains(&watcher));
    stand.is_done
        || plan.finals.contains(&stand.leaf)
        || plan.last_candidates.contains(&stand.leaf)
        || is_watched && !stand.is_in_sequence
}
