//! Where a machine and those inside it stand, with no types.

use super::layout::Layout;
use super::position::Position;
use super::slots::Slots;
use super::stores::{Array, Clock, Cooldowns};
use crate::{Graph, Id, Restart};

type Name = &'static str;

/// One machine, at one moment.
pub struct Survey<'a> {
    /// How many machines are around it.
    pub depth: usize,
    /// Its field in its host's states. `None` for the outermost.
    pub field: Option<Name>,
    pub life: Life,
    pub graph: Graph,
    pub current: Name,
    pub watching: Option<Name>,
    pub following: Option<Name>,
    pub is_finished: bool,
    pub is_done: bool,
    /// `None` if it keeps no time.
    pub elapsed: Option<u32>,
    /// Each active parent that has a clock, and its time.
    pub clocks: &'a mut dyn Iterator<Item = (Name, u32)>,
    /// Each state that has a cooldown, and the time left.
    pub cooldowns: &'a mut dyn Iterator<Item = (Name, u32)>,
    /// Each kept event, and the time left.
    pub kept: &'a mut dyn Iterator<Item = (Name, u32)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Life {
    /// Its host, and every host around that, is active.
    Running,
    /// It, or a machine around it, is frozen by `pause`.
    Paused,
    /// It was stopped, and will `resume`.
    Resting,
    /// If it runs again, it starts afresh.
    Stopped,
}

/// The way down to an inner machine.
pub struct Surveyor<'a> {
    visit: &'a mut dyn FnMut(Survey<'_>),
    depth: usize,
    field: Option<Name>,
    life: Life,
}

impl<'a> Surveyor<'a> {
    pub(crate) fn new(visit: &'a mut dyn FnMut(Survey<'_>)) -> Self {
        Self { visit, depth: 0, field: None, life: Life::Running }
    }

    pub(crate) fn look<I: Layout, D>(
        &mut self,
        graph: Graph,
        position: &Position<I, D>,
        slots: &impl Slots,
    ) {
        let leaf = position.leaf;
        let mut cooldowns = position.cooldowns;
        let clocks = I::CLOCKED.iter().zip(position.clocks.as_slice());
        (self.visit)(Survey {
            depth: self.depth,
            field: self.field,
            life: self.life,
            graph,
            current: leaf.name(),
            watching: position.place().watching().map(Id::name),
            following: position.following().map(Id::name),
            is_finished: position.is_finished(),
            is_done: position.is_done(),
            elapsed: I::Clock::EXISTS.then(|| position.clock.read()),
            clocks: &mut clocks
                .filter(|(parent, _)| parent.contains(leaf))
                .map(|(parent, &time)| (parent.name(), time)),
            cooldowns: &mut (I::Cooldowns::STATES.iter().enumerate())
                .map(|(index, &[state, _])| (state, *cooldowns.of(index))),
            kept: &mut slots.all().iter().flatten().map(|kept| (kept.name(), kept.time_left.get())),
        });
    }

    /// The way on to the inner machine with this number.
    pub(crate) fn below<I: Layout, D>(
        &mut self,
        position: &Position<I, D>,
        number: usize,
    ) -> Surveyor<'_> {
        let inner = &I::MACHINES[number];
        let life = match (self.life, inner.restart) {
            (Life::Running | Life::Paused, _) if inner.host.contains(position.leaf) => self.life,
            (Life::Stopped, _) | (_, Restart::Afresh) => Life::Stopped,
            _ if !position.has_started(number) => Life::Stopped,
            (_, Restart::Pause) => Life::Paused,
            (_, Restart::Resume) => Life::Resting,
        };
        Surveyor { visit: self.visit, depth: self.depth + 1, field: Some(inner.name), life }
    }
}
