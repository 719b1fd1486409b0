//! What the user says about a check.

use std::fmt::Debug;
use std::hash::Hash;
use std::sync::Arc;

use multistate::__tools::Manner;
use multistate::{Drive, Machine};

use crate::machines::Machines;
use crate::model::{Model, Situation, Source};
use crate::moves::{Deed, Input};
use crate::time::Dials;
use crate::{Progress, shape};

/// Begins a check of this machine in this context. With no context, pass `()`.
pub fn explore<'a, M, C>(machine: M, context: C) -> Explorer<'a, M, C>
where
    M: Drive<C> + Clone + Debug,
    C: Clone + Debug,
{
    Explorer::new(Source::Cloned(Situation { machine, context }, Situation::clone))
}

/// [`explore`] for a machine or a context that cannot be cloned, or whose clones share something.
///
/// `start` must make the same two each time. The search comes back to a situation by making its
/// moves again, so it is slower.
///
/// ```
#[doc = include_str!("door.md")]
/// let start = || {
///     let mut room = Room { has_power: true };
///     (Door::new(DoorStates::default(), &mut room), room)
/// };
/// multistate_check::explore_with(start).event("Push", || DoorEvent::Push).run().assert_ok();
/// ```
pub fn explore_with<'a, M, C>(start: impl Fn() -> (M, C) + Send + Sync + 'a) -> Explorer<'a, M, C>
where
    M: Drive<C> + Debug,
    C: Debug,
{
    Explorer::new(Source::Made(Box::new(start)))
}

/// A machine, its context, and the moves that can be made on them. [`explore`] makes one.
///
/// Ticks are always among the moves. Moves are tried in the order in which they were given, which
/// decides between traces of equal length. One whose name is taken gets a number, as in `Hit #2`.
#[must_use = "nothing is checked until `run` or `walk`"]
pub struct Explorer<'a, M: Machine, C> {
    pub(crate) model: Model<'a, M, C>,
    pub(crate) horizon: Option<u32>,
    pub(crate) exact_limit: usize,
    pub(crate) limit: usize,
    pub(crate) memory: usize,
    pub(crate) on_progress: Option<Box<dyn Fn(Progress) + 'a>>,
}

impl<'a, M: Drive<C> + Debug, C: Debug> Explorer<'a, M, C> {
    fn new(source: Source<'a, M, C>) -> Self {
        let mut machine = source.start().machine;
        let model = Model {
            source,
            machines: Machines::inside(&machine),
            dials: Dials::of(&mut machine),
            inputs: vec![Input { name: "tick".to_owned(), deed: Deed::Tick(1), is_hazard: false }],
            each_tick: Vec::new(),
            rules: Vec::new(),
            home: None,
            key: None,
            debug: shape::debug,
        };
        Self {
            model,
            horizon: None,
            exact_limit: 10_000,
            limit: 1_000_000,
            memory: 1 << 30,
            on_progress: None,
        }
    }
}

impl<'a, M: Drive<C> + 'a, C: 'a> Explorer<'a, M, C> {
    /// Adds a move for each event, named by its `Debug` text.
    pub fn events(self, events: impl IntoIterator<Item = M::Event>) -> Self
    where
        M::Event: Clone + Debug,
    {
        events.into_iter().fold(self, |explorer, event| {
            explorer.input(format!("{event:?}"), Deed::Event(event, Clone::clone))
        })
    }

    /// Adds a move for an event that cannot be cloned. See [`explore_with`].
    pub fn event(
        self,
        name: impl Into<String>,
        make: impl Fn() -> M::Event + Send + Sync + 'a,
    ) -> Self {
        self.input(name.into(), Deed::MadeEvent(Box::new(make)))
    }

    /// Adds [`events`](Self::events) that can come at any time, but are never a way out of a soft-lock.
    ///
    /// ```
    #[doc = include_str!("door.md")]
    /// let explorer = explore(door, room).home(|door, _| door.current() == DoorStateId::Open);
    /// assert!(explorer.hazards([DoorEvent::Push]).run().stuck().is_some());
    /// ```
    pub fn hazards(self, events: impl IntoIterator<Item = M::Event>) -> Self
    where
        M::Event: Clone + Debug,
    {
        let earlier = self.model.inputs.len();
        let mut explorer = self.events(events);
        explorer.model.inputs[earlier..].iter_mut().for_each(|input| input.is_hazard = true);
        explorer
    }

    /// Adds a move that changes the context, as the player or another system would.
    pub fn vary(self, name: impl Into<String>, change: impl Fn(&mut C) + Send + Sync + 'a) -> Self {
        self.input(name.into(), Deed::Vary(Arc::new(change)))
    }

    /// Runs the game's own step, such as its physics, after each tick and the rules that follow it.
    ///
    /// ```
    #[doc = include_str!("door.md")]
    /// let explorer = explore(door, room)
    ///     .events([DoorEvent::Push])
    ///     .each_tick(|door, room| room.has_power &= door.current() == DoorStateId::Shut);
    /// assert_eq!(explorer.run().stuck().unwrap().moves(), ["Push"]);
    /// ```
    pub fn each_tick(mut self, step: impl Fn(&M, &mut C) + Send + Sync + 'a) -> Self {
        self.model.each_tick.push(Arc::new(step));
        self
    }

    /// Makes the machine home where this holds, in place of its defaults.
    ///
    /// A `final` leaf and `done` still count, and inner machines keep their own homes.
    ///
    /// ```
    #[doc = include_str!("door.md")]
    /// let explorer = explore(door, room).home(|door, _| door.current() == DoorStateId::Open);
    /// explorer.events([DoorEvent::Push]).run().assert_ok();
    /// ```
    pub fn home(mut self, holds: impl Fn(&M, &C) -> bool + Send + Sync + 'a) -> Self {
        self.model.home = Some(Box::new(holds));
        self
    }

    /// Adds a move that ticks by this step, beside the tick by 1.
    pub fn tick_by(self, step: u32) -> Self {
        self.input(format!("tick_by({step})"), Deed::Tick(step))
    }

    /// Makes every tick take this step, for a machine that counts in milliseconds, say.
    pub fn tick_step(mut self, step: u32) -> Self {
        self.model.inputs[0].deed = Deed::Tick(step);
        self
    }

    /// Adds a move in which code calls `try_set` on this target.
    pub fn try_set(self, target: impl Into<M::Target>) -> Self {
        self.request("try_set", target.into(), Manner::Set)
    }

    /// Adds a move in which code calls `try_reset` on this target.
    pub fn try_reset(self, target: impl Into<M::Target>) -> Self {
        self.request("try_reset", target.into(), Manner::Reset)
    }

    /// Adds a move in which code calls `try_cancel` on this target.
    pub fn try_cancel(self, target: impl Into<M::Target>) -> Self {
        self.request("try_cancel", target.into(), Manner::Cancel)
    }

    /// Adds a move in which code calls `force_set` on this target.
    pub fn force_set(self, target: impl Into<M::Target>) -> Self {
        self.request("force_set", target.into(), Manner::Force)
    }

    /// Adds a rule that must hold at the start, and after each tick, event and request. It is not
    /// checked after a `vary`, which the machine has yet to see.
    pub fn always(
        mut self,
        name: impl Into<String>,
        holds: impl Fn(&M, &C) -> bool + Send + Sync + 'a,
    ) -> Self {
        self.model.rules.push((name.into(), Box::new(holds)));
        self
    }

    /// Tells situations apart by this, in place of their `Debug` text.
    ///
    /// Use it to leave out what no guard reads, such as a score. Where each machine stands is always
    /// added to it, so the machine that it is given has its clocks, cooldowns and dice at 0.
    ///
    /// ```
    #[doc = include_str!("door.md")]
    /// let explorer = explore(door, room).events([DoorEvent::Push]);
    /// explorer.key(|_, room| room.has_power).run().assert_ok();
    /// ```
    pub fn key<K: Hash>(mut self, key: impl Fn(&M, &C) -> K + Send + Sync + 'a) -> Self {
        self.model.key =
            Some(Box::new(move |machine, context, bytes| key(machine, context).hash(bytes)));
        self
    }

    /// Promises that your code tells no later time from this one, where it reads a clock.
    ///
    /// The search finds what timers and `lasts` make of a clock by itself. It asks for this if a
    /// `Timing` or `elapsed()` reads one that runs on.
    pub fn horizon(mut self, time: u32) -> Self {
        self.horizon = Some(time);
        self
    }

    /// Goes tick by tick, which gives the shortest traces, for up to this many situations. In a
    /// larger world the search skips time. The default is 10,000.
    pub fn exact_limit(mut self, situations: usize) -> Self {
        self.exact_limit = situations;
        self
    }

    /// Cuts the search at this many situations. The default is 1,000,000.
    pub fn limit(mut self, situations: usize) -> Self {
        self.limit = situations;
        self
    }

    /// Cuts the search before it needs more than this many bytes. The default is 1 GiB.
    ///
    /// What a machine or context holds on the heap is reckoned from the length of its `Debug` text.
    /// Only the situations that are waiting for their turn are kept whole.
    pub fn memory_limit(mut self, bytes: usize) -> Self {
        self.memory = bytes;
        self
    }

    /// Calls this after each 10,000 moves. Without it, a line goes to stderr every two seconds.
    pub fn on_progress(mut self, report: impl Fn(Progress) + 'a) -> Self {
        self.on_progress = Some(Box::new(report));
        self
    }

    fn request(self, method: &str, target: M::Target, manner: Manner) -> Self {
        self.input(format!("{method}({target})"), Deed::Request(manner, target))
    }

    fn input(mut self, wanted: String, deed: Deed<'a, M, C>) -> Self {
        let (mut name, mut number) = (wanted.clone(), 1);
        while self.model.inputs.iter().any(|input| input.name == name) {
            number += 1;
            name = format!("{wanted} #{number}");
        }
        self.model.inputs.push(Input { name, deed, is_hazard: false });
        self
    }
}
