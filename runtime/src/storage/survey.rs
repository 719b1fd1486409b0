//! Where a machine and those inside it stand, with no types.

use super::layout::Layout;
use super::marks::{Mark, Marks};
use super::multi::includes;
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
    /// The longest time that it counts beside its clocks.
    pub other_time: u64,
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

impl<'a> Surveyor<'a> {
    pub(crate) fn new(visit: &'a mut dyn FnMut(Survey<'_>)) -> Self {
        Self { visit, depth: 0, field: None, is_running: true, is_paused: false }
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
            is_running: self.is_running,
            is_paused: self.is_paused,
            graph,
            current: leaf.name(),
            watching: position.place().watching().map(Id::name),
            following: position.following().map(Id::name),
            is_finished: position.is_finished(),
            is_done: position.is_done(),
            is_in_default: includes::<I>(I::DEFAULT, leaf),
            elapsed: I::Clock::EXISTS.then(|| position.clock.read()),
            other_time: (I::Marks::ALL.iter().enumerate())
                .filter(|&(_, &(_, mark))| matches!(mark, Mark::Time | Mark::Age))
                .fold(0, |most, (index, _)| most.max(position.marks.get(index))),
            clocks: &mut clocks
                .filter(|(parent, _)| parent.contains(leaf))
                .map(|(parent, &time)| (parent.name(), time)),
            cooldowns: &mut (I::Cooldowns::STATES.iter().enumerate())
                .map(|(index, &[state, _])| (state, *cooldowns.of(index))),
            kept: &mut slots.all().iter().flatten().map(|kept| (kept.name(), kept.time_left.get())),
        });
    }

    /// The way on to the inner machine with this number.
    pub(crate) fn below<I: Layout>(&mut self, leaf: I, number: usize) -> Surveyor<'_> {
        let inner = &I::MACHINES[number];
        let is_running = self.is_running && inner.host.contains(leaf);
        Surveyor {
            visit: self.visit,
            depth: self.depth + 1,
            field: Some(inner.name),
            is_running,
            is_paused: self.is_paused || !is_running && inner.restart == Restart::Pause,
        }
    }
}
