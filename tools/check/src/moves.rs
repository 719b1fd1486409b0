//! What can be done to a situation, and how a trace names it.

use std::rc::Rc;

use multistate::__tools::{self as tools, Manner, Note};
use multistate::{Drive, Machine};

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
}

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
            Self::Seed(seed) => tools::seed(machine, seed),
        }
    }
}

/// One of the moves that the user offers. It is made afresh each time, since an event is consumed.
pub(crate) struct Input<'a, M: Machine, C> {
    pub(crate) name: String,
    pub(crate) make: Box<dyn Fn() -> TraceMove<'a, M, C> + 'a>,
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
