//! What the user says about a check.

use std::fmt::Debug;
use std::hash::Hash;
use std::rc::Rc;

use multistate::{Drive, Machine};

use crate::fingerprint::{self, Bytes};
use crate::machines::Machines;
use crate::moves::Input;
use crate::situation::Situation;
use crate::{Progress, TraceMove};

/// Begins a check of this machine in this context. With no context, pass `()`.
pub fn explore<'a, M, C>(machine: M, context: C) -> Explorer<'a, M, C>
where
    M: Drive<C> + Clone + Debug,
    C: Clone + Debug,
{
    Explorer {
        machines: Machines::inside(&machine),
        start: Situation { machine, context },
        inputs: vec![Input { name: "tick".to_owned(), make: Box::new(|| TraceMove::Tick(1)) }],
        rules: Vec::new(),
        key: Box::new(|machine, context, bytes| fingerprint::debug(&(machine, context), bytes)),
        horizon: None,
        limit: 1_000_000,
        memory: 1 << 30,
        on_progress: None,
    }
}

type Test<'a, M, C> = Box<dyn Fn(&M, &C) -> bool + 'a>;
type Key<'a, M, C> = Box<dyn Fn(&M, &C, &mut Bytes) + 'a>;

/// A machine, its context, and the moves that can be made on them. [`explore`] makes one.
///
/// Ticks are always among the moves. Moves are tried in the order in which they were given, which
/// decides between traces of equal length. One whose name is taken gets a number, as in `Hit #2`.
#[must_use = "nothing is checked until `run` or `walk`"]
pub struct Explorer<'a, M: Machine, C> {
    pub(crate) start: Situation<M, C>,
    pub(crate) machines: Machines,
    pub(crate) inputs: Vec<Input<'a, M, C>>,
    pub(crate) rules: Vec<(String, Test<'a, M, C>)>,
    pub(crate) key: Key<'a, M, C>,
    pub(crate) horizon: Option<u32>,
    pub(crate) limit: usize,
    pub(crate) memory: usize,
    pub(crate) on_progress: Option<Box<dyn Fn(Progress) + 'a>>,
}

impl<'a, M: Drive<C> + 'a, C: 'a> Explorer<'a, M, C> {
    /// Adds a move for each event, named by its `Debug` text.
    pub fn events(self, events: impl IntoIterator<Item = M::Event>) -> Self
    where
        M::Event: Clone + Debug,
    {
        events.into_iter().fold(self, |explorer, event| {
            explorer.input(format!("{event:?}"), move || TraceMove::Event(event.clone()))
        })
    }

    /// Adds a move that changes the context, as physics, the player or another system would.
    pub fn vary(self, name: impl Into<String>, change: impl Fn(&mut C) + 'a) -> Self {
        let (name, change) = (name.into(), Rc::new(change));
        let shared: Rc<str> = name.as_str().into();
        self.input(name, move || TraceMove::Vary(shared.clone(), change.clone()))
    }

    /// Adds a move that ticks by this step, beside the tick by 1.
    pub fn tick_by(self, step: u32) -> Self {
        self.input(format!("tick_by({step})"), move || TraceMove::Tick(step))
    }

    /// Makes every tick take this step, for a machine that counts in milliseconds, say.
    pub fn tick_step(mut self, step: u32) -> Self {
        self.inputs[0].make = Box::new(move || TraceMove::Tick(step));
        self
    }

    /// Adds a move in which code calls `try_set` on this target.
    pub fn try_set(self, target: impl Into<M::Target>) -> Self {
        self.request("try_set", target.into(), TraceMove::TrySet)
    }

    /// Adds a move in which code calls `try_reset` on this target.
    pub fn try_reset(self, target: impl Into<M::Target>) -> Self {
        self.request("try_reset", target.into(), TraceMove::TryReset)
    }

    /// Adds a move in which code calls `try_cancel` on this target.
    pub fn try_cancel(self, target: impl Into<M::Target>) -> Self {
        self.request("try_cancel", target.into(), TraceMove::TryCancel)
    }

    /// Adds a move in which code calls `force_set` on this target.
    pub fn force_set(self, target: impl Into<M::Target>) -> Self {
        self.request("force_set", target.into(), TraceMove::ForceSet)
    }

    /// Adds a rule that must hold at the start, and after each tick, event and request. It is not
    /// checked after a `vary`, which the machine has yet to see.
    pub fn always(mut self, name: impl Into<String>, holds: impl Fn(&M, &C) -> bool + 'a) -> Self {
        self.rules.push((name.into(), Box::new(holds)));
        self
    }

    /// Makes situations equal if their keys are, and not only if their `Debug` text is.
    ///
    /// Use it to leave out what no guard reads, such as a score. The machine that it is given has
    /// its clocks lowered to the horizon and its dice at seed 0. A key that leaves out something
    /// that matters can hide a fault, or make a situation look stuck.
    ///
    /// ```
    #[doc = include_str!("door.md")]
    /// let explorer = explore(door, room).events([DoorEvent::Push]);
    /// explorer.key(|door, room| (door.current(), door.elapsed(), room.has_power)).run().assert_ok();
    /// ```
    pub fn key<K: Hash>(mut self, key: impl Fn(&M, &C) -> K + 'a) -> Self {
        self.key = Box::new(move |machine, context, bytes| key(machine, context).hash(bytes));
        self
    }

    /// Promises that nothing new happens once a clock has reached this time.
    ///
    /// The search finds the bounds in `after`, `during` and `lasts` by itself. Set this where
    /// `every`, a `Timing` or an `always` reads a clock.
    pub fn horizon(mut self, time: u32) -> Self {
        self.horizon = Some(time);
        self
    }

    /// Cuts the search at this many situations. The default is 1,000,000.
    pub fn limit(mut self, situations: usize) -> Self {
        self.limit = situations;
        self
    }

    /// Cuts the search before it needs more than this many bytes. The default is 1 GiB.
    ///
    /// What a machine or context holds on the heap is not counted. Only the situations that are
    /// waiting for their turn are kept whole.
    pub fn memory_limit(mut self, bytes: usize) -> Self {
        self.memory = bytes;
        self
    }

    /// Calls this after each 10,000 moves. Without it, a line goes to stderr every two seconds.
    pub fn on_progress(mut self, report: impl Fn(Progress) + 'a) -> Self {
        self.on_progress = Some(Box::new(report));
        self
    }

    fn request(
        self,
        method: &str,
        target: M::Target,
        how: fn(M::Target) -> TraceMove<'a, M, C>,
    ) -> Self {
        self.input(format!("{method}({target})"), move || how(target))
    }

    fn input(mut self, wanted: String, make: impl Fn() -> TraceMove<'a, M, C> + 'a) -> Self {
        let (mut name, mut number) = (wanted.clone(), 1);
        while self.inputs.iter().any(|input| input.name == name) {
            number += 1;
            name = format!("{wanted} #{number}");
        }
        self.inputs.push(Input { name, make: Box::new(make) });
        self
    }
}
