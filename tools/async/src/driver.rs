//! The machine, and how much of the time it has been given.

use core::cell::Cell;

use multistate::__tools::{self as tools, Note};
use multistate::{Change, Drive, Outcome};

use crate::job::Stay;
use crate::{Clock, Job};

/// Owns a machine and its clock, so that no change goes past it and no time is lost.
#[derive(Debug)]
pub struct Driver<M, K> {
    pub(crate) machine: M,
    pub(crate) clock: K,
    /// The clock's time that the machine has been ticked up to.
    pub(crate) ticked_until: u64,
    pub(crate) stay: Stay,
    /// It takes turns, so that neither the job nor the events can starve the other.
    pub(crate) events_go_first: bool,
}

impl<M, K: Clock> Driver<M, K> {
    /// The machine's time runs from now.
    pub fn new(machine: M, clock: K) -> Self {
        Self {
            machine,
            ticked_until: clock.now(),
            clock,
            stay: Stay::default(),
            events_go_first: false,
        }
    }

    /// The machine. Its clocks are as of the driver's last call.
    pub const fn machine(&self) -> &M {
        &self.machine
    }

    /// Gives the machine back.
    pub fn into_machine(self) -> M {
        self.machine
    }

    /// Makes the future the job of the state that is current now.
    pub const fn job<F>(&self, future: F) -> Job<F> {
        Job::new(future, self.stay)
    }

    /// Advances the machine to the present, and hands it the event. If either changes the state, the job
    /// is outdated. Its future is dropped when it is next given to the driver, or when you drop it.
    ///
    /// ```
    #[doc = include_str!("fetch.md")]
    /// let mut driver = Driver::new(fetch, multistate_async::Frames::default());
    /// let late = pin!(driver.job(async { FetchEvent::Answered(1) }));
    /// driver.handle(FetchEvent::Failed, &mut ());
    /// assert!(matches!(driver.poll(1, late, |_| Poll::Pending, &mut ()), Some(End::Outdated)));
    /// assert_eq!(driver.machine().current(), FetchStateId::Resting);
    /// ```
    pub fn handle<'e, C: ?Sized>(
        &mut self,
        event: impl Into<M::BorrowedEvent<'e>>,
        context: &mut C,
    ) -> Outcome<M>
    where
        M: Drive<C>,
    {
        self.catch_up(context);
        self.hand_over(event, context)
    }

    /// Advances the machine to the present, and lends it, for a request or `take_result`, say. The driver
    /// cannot see what you do to it, so the job is outdated.
    ///
    /// ```
    #[doc = include_str!("fetch.md")]
    /// let mut driver = Driver::new(fetch, multistate_async::Frames::default());
    /// assert!(driver.machine_mut(&mut ()).try_set(FetchStateId::Resting).is_changed());
    /// ```
    pub fn machine_mut<C: ?Sized>(&mut self, context: &mut C) -> &mut M
    where
        M: Drive<C>,
    {
        self.catch_up(context);
        self.stay.own += 1;
        &mut self.machine
    }

    /// Ticks by all the time that has passed, if any has. It is one step, as a timeout means "at least
    /// so long": a program that was suspended does not find all its retries spent.
    pub(crate) fn catch_up<C: ?Sized>(&mut self, context: &mut C) -> Option<Change<M>>
    where
        M: Drive<C>,
    {
        let (now, mut change) = (self.clock.now(), None);
        while now > self.ticked_until && change.is_none() {
            change = self.tick((now - self.ticked_until).try_into().unwrap_or(u32::MAX), context);
        }
        change
    }

    pub(crate) fn tick<C: ?Sized>(&mut self, step: u32, context: &mut C) -> Option<Change<M>>
    where
        M: Drive<C>,
    {
        self.ticked_until += u64::from(step);
        counting(&mut self.stay, |listener| tools::tick(&mut self.machine, step, context, listener))
    }

    pub(crate) fn hand_over<'e, C: ?Sized>(
        &mut self,
        event: impl Into<M::BorrowedEvent<'e>>,
        context: &mut C,
    ) -> Outcome<M>
    where
        M: Drive<C>,
    {
        counting(&mut self.stay, |listener| {
            tools::handle(&mut self.machine, event, context, listener)
        })
    }
}

/// Counts each change as it is made, so that a hook which then panics cannot hide it.
fn counting<T>(stay: &mut Stay, call: impl FnOnce(&dyn Fn(Note)) -> T) -> T {
    let (stay, depth) = (Cell::from_mut(stay), Cell::new(0));
    call(&|note| match note {
        Note::Into { .. } => depth.update(|depth| depth + 1),
        Note::Out => depth.update(|depth| depth - 1),
        Note::Changed { .. } | Note::Done if depth.get() == 0 => {
            stay.update(|stay| Stay { own: stay.own + 1, ..stay })
        }
        Note::Changed { .. } | Note::Done => {
            stay.update(|stay| Stay { inner: stay.inner + 1, ..stay })
        }
        _ => {}
    })
}
