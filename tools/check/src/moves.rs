//! What can be done to a situation, and how a trace names it.

use std::rc::Rc;
use std::sync::Arc;

use multistate::__tools::{self as tools, Manner, Note};
use multistate::{Drive, Machine};

use crate::model::Copier;

/// A move as data, from [`Explorer::moves`](crate::Explorer::moves), for code that drives the
/// machine itself.
#[non_exhaustive]
pub enum TraceMove<'a, M: Machine, C> {
    /// `tick_by` this step.
    Tick(u32),
    /// `handle` this event.
    Event(M::Event),
    /// A change to the context, with its name.
    Vary(Rc<str>, Rc<dyn Fn(&mut C) + 'a>),
    /// `try_set` this target.
    TrySet(M::Target),
    /// `try_reset` this target.
    TryReset(M::Target),
    /// `try_cancel` this target.
    TryCancel(M::Target),
    /// `force_set` this target.
    ForceSet(M::Target),
    /// `seed` the machine. It comes before a move that draws from a random multi.
    Seed(u64),
    /// The game's own step, from [`each_tick`](crate::Explorer::each_tick). It comes after a tick.
    GameStep(GameStep<'a, M, C>),
}

type GameStep<'a, M, C> = Rc<dyn Fn(&M, &mut C) + 'a>;

impl<M: Drive<C>, C> TraceMove<'_, M, C> {
    /// Makes the move.
    pub fn apply(self, machine: &mut M, context: &mut C) {
        self.apply_aloud(machine, context, &|_| {});
    }

    /// For `multistate-inspect`, which is pinned to this version.
    #[doc(hidden)]
    pub fn apply_aloud(self, machine: &mut M, context: &mut C, listener: &dyn Fn(Note)) {
        let mut request = |manner, target| {
            _ = tools::request(machine, manner, target, context, listener);
        };
        match self {
            Self::TrySet(target) => request(Manner::Set, target),
            Self::TryReset(target) => request(Manner::Reset, target),
            Self::TryCancel(target) => request(Manner::Cancel, target),
            Self::ForceSet(target) => request(Manner::Force, target),
            Self::Tick(step) => _ = tools::tick(machine, step, context, listener),
            Self::Event(event) => _ = tools::handle(machine, event, context, listener),
            Self::Vary(_, change) => change(context),
            Self::GameStep(step) => step(machine, context),
            Self::Seed(seed) => tools::seed(machine, seed),
        }
    }
}

/// One of the moves that the user offers.
pub(crate) struct Input<'a, M: Machine, C> {
    pub(crate) name: String,
    pub(crate) deed: Deed<'a, M, C>,
    pub(crate) is_hazard: bool,
}

/// A [`TraceMove`] that can be made again and again, and from any thread.
pub(crate) enum Deed<'a, M: Machine, C> {
    Tick(u32),
    Event(M::Event, Copier<M::Event>),
    MadeEvent(Box<dyn Fn() -> M::Event + Send + Sync + 'a>),
    Vary(Arc<dyn Fn(&mut C) + Send + Sync + 'a>),
    Request(Manner, M::Target),
}

impl<M: Drive<C>, C> Deed<'_, M, C> {
    pub(crate) fn apply(&self, machine: &mut M, context: &mut C, listener: &dyn Fn(Note)) {
        match self {
            Self::Tick(step) => _ = tools::tick(machine, *step, context, listener),
            Self::Event(event, copy) => _ = tools::handle(machine, copy(event), context, listener),
            Self::MadeEvent(make) => _ = tools::handle(machine, make(), context, listener),
            Self::Vary(change) => change(context),
            Self::Request(manner, target) => {
                _ = tools::request(machine, *manner, *target, context, listener)
            }
        }
    }
}

impl<'a, M: Machine, C: 'a> Input<'a, M, C> {
    pub(crate) fn as_data(&self) -> TraceMove<'a, M, C> {
        match &self.deed {
            Deed::Tick(step) => TraceMove::Tick(*step),
            Deed::Event(event, copy) => TraceMove::Event(copy(event)),
            Deed::MadeEvent(make) => TraceMove::Event(make()),
            Deed::Vary(change) => {
                let change = change.clone();
                TraceMove::Vary(self.name.as_str().into(), Rc::new(move |context| change(context)))
            }
            Deed::Request(Manner::Set, target) => TraceMove::TrySet(*target),
            Deed::Request(Manner::Reset, target) => TraceMove::TryReset(*target),
            Deed::Request(Manner::Cancel, target) => TraceMove::TryCancel(*target),
            Deed::Request(Manner::Force, target) => TraceMove::ForceSet(*target),
        }
    }
}

/// An input by its number, and the seed that decides any draw that it makes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Choice {
    pub(crate) input: u32,
    pub(crate) seed: Option<u16>,
}

const SEEDED: &str = " with seed ";
const TIMES: &str = " x";

impl Choice {
    /// The tick is always the first input.
    pub(crate) const TICK: Self = Self { input: 0, seed: None };

    /// Each of the inputs, with no seed.
    pub(crate) fn all<T>(inputs: &[T]) -> impl Iterator<Item = Self> {
        (0..).zip(inputs).map(|(input, _)| Self { input, seed: None })
    }

    pub(crate) fn name<M: Machine, C>(self, inputs: &[Input<'_, M, C>]) -> String {
        let name = &inputs[self.input as usize].name;
        self.seed.map_or_else(|| name.clone(), |seed| format!("{name}{SEEDED}{seed}"))
    }

    /// Reads a name, which may end in a count, as in `tick x20`. The user's own names come first.
    pub(crate) fn parse<M: Machine, C>(
        text: &str,
        inputs: &[Input<'_, M, C>],
    ) -> Option<(Self, usize)> {
        let plain = |name: &str| {
            Self::all(inputs).find(|choice| inputs[choice.input as usize].name == name)
        };
        let single = |text: &str| {
            plain(text).or_else(|| {
                let (name, seed) = text.rsplit_once(SEEDED)?;
                Some(Self { seed: Some(seed.parse().ok()?), ..plain(name)? })
            })
        };
        single(text).map(|choice| (choice, 1)).or_else(|| {
            let (name, count) = text.rsplit_once(TIMES)?;
            Some((single(name)?, count.parse().ok()?))
        })
    }
}

/// The name of several equal moves in a row.
pub(crate) fn repeated(name: &str, count: usize) -> String {
    if count == 1 { name.to_owned() } else { format!("{name}{TIMES}{count}") }
}
