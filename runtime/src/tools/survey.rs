//! Where a machine and those inside it stand, with no types.

use crate::__private::{
    Array, Clock, Cooldowns, CooldownsOf, Layout, Slots, includes, is_active, state_name,
};
use crate::{Graph, Id, Machine, Restart};

type Name = &'static str;

/// One machine, at one moment.
pub struct Survey<'a> {
    /// How many machines are around it.
    pub depth: usize,
    /// Its field in its host's states. `None` for the outermost.
    pub field: Option<Name>,
    /// Whether its host, and every host around that, is active.
    pub is_running: bool,
    /// Whether it is not running, but is frozen by `pause`.
    pub is_paused: bool,
    pub graph: Graph,
    pub current: Name,
    pub watching: Option<Name>,
    pub following: Option<Name>,
    pub is_finished: bool,
    pub is_done: bool,
    /// Whether the current leaf is the default, or one of its leaves.
    pub is_in_default: bool,
    /// `None` if it keeps no time.
    pub elapsed: Option<u32>,
    /// Each active parent that has a clock, and its time.
    pub clocks: &'a mut dyn Iterator<Item = (Name, u32)>,
    /// Each state that has a cooldown, and the time left.
    pub cooldowns: &'a mut dyn Iterator<Item = (Name, u32)>,
    /// Each kept event, and the time left.
    pub kept: &'a mut dyn Iterator<Item = (Name, u32)>,
}

/// The way down to an inner machine.
pub struct Surveyor<'a> {
    visit: &'a mut dyn FnMut(Survey<'_>),
    depth: usize,
    field: Option<Name>,
    is_running: bool,
    is_paused: bool,
}

/// Visits the machine, and after each machine those that it runs, in the order of their fields.
pub fn survey<M: Machine>(machine: &M, visit: &mut dyn FnMut(Survey<'_>)) {
    let surveyor =
        &mut Surveyor { visit, depth: 0, field: None, is_running: true, is_paused: false };
    survey_inner(machine, surveyor);
}

pub(crate) fn survey_inner<M: Machine>(machine: &M, surveyor: &mut Surveyor<'_>) {
    let (states, position, slots) = M::parts(machine);
    let (leaf, mut cooldowns) = (position.place.leaf, position.cooldowns);
    let Surveyor { depth, field, is_running, is_paused, .. } = *surveyor;
    let clocks = M::StateId::CLOCKED.iter().zip(position.clocks.as_slice());
    (surveyor.visit)(Survey {
        depth,
        field,
        is_running,
        is_paused,
        graph: M::GRAPH,
        current: leaf.name(),
        watching: position.place.watching().map(Id::name),
        following: position.following().map(Id::name),
        is_finished: position.is_finished(),
        is_done: position.is_done(),
        is_in_default: includes(M::DEFAULT, leaf),
        elapsed: <M::StateId as Layout>::Clock::EXISTS.then(|| position.clock.read()),
        clocks: &mut clocks
            .filter(|(parent, _)| parent.contains(leaf.index()))
            .map(|(parent, &time)| (parent.name, time)),
        cooldowns: &mut CooldownsOf::<M::StateId>::STATES.iter().filter_map(|&(state, _)| {
            Some((state_name::<M::StateId>(state), *cooldowns.of(state)?))
        }),
        kept: &mut slots.all().iter().flatten().map(|kept| (kept.name(), kept.time_left.get())),
    });
    for (number, inner) in M::StateId::MACHINES.iter().enumerate() {
        let is_running = is_running && is_active::<M::StateId>(inner.host, leaf.index());
        let below = &mut Surveyor {
            visit: surveyor.visit,
            depth: depth + 1,
            field: Some(inner.name),
            is_running,
            is_paused: is_paused || !is_running && inner.restart == Restart::Pause,
        };
        M::survey_inner_machine(states, number, below);
    }
}
