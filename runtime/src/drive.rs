use core::cell::RefCell;

use crate::calls::foresight::Due;
use crate::explanation::Recorder;
use crate::hook_set::HookSet;
use crate::listener::{Listener, Told};
use crate::machine::tend;
use crate::peek::{Peeked, peek};
use crate::storage::chore::Chore;
use crate::storage::position::Position;
use crate::{Change, Explanation, Machine, Outcome, Refusal};

/// What a [`Machine`](crate::Machine) offers with its context `C`.
///
/// A machine has all of these as inherent methods too; the trait is for generic code. A machine
/// with no context is `Drive<()>`.
///
/// | Method | If the target is already current | Exit guards | Entry guards |
/// |---|---|---|---|
/// | [`try_set`](Self::try_set) | nothing happens | asked | asked |
/// | [`try_reset`](Self::try_reset) | re-enters | asked | asked |
/// | [`try_cancel`](Self::try_cancel) | re-enters | not asked | asked |
/// | [`force_set`](Self::force_set) | re-enters | not asked | asked only of a multi's members |
///
/// ```
#[doc = include_str!("doc/player.md")]
/// fn run<M: Drive<C>, C>(machine: &mut M, context: &mut C, ticks: u32) -> Vec<M::StateId> {
///     (0..ticks).filter_map(|_| machine.tick(context)).map(|change| change.next()).collect()
/// }
/// player.force_set(PlayerTarget::Flinch, &mut hero);
/// assert_eq!(run(&mut player, &mut hero, 20), [PlayerStateId::Locomotion]);
/// ```
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a machine with the context `{C}`",
    note = "an inner machine gets its host's context; to give it a part, write `with context.part`"
)]
pub trait Drive<C: ?Sized>: Machine {
    /// Validates the states and forces the initial target.
    fn new(mut states: Self::States, context: &mut C) -> Self {
        Self::__validate(&mut states);
        let mut machine = Self::__assemble(states, Position::nowhere());
        tend(&mut machine, Chore::SeedInner);
        start(&mut machine, context);
        machine
    }

    /// The leaf that [`try_reset`](Self::try_reset) would enter.
    ///
    /// # Errors
    ///
    /// The refusal that `try_reset` would meet.
    #[inline]
    fn can_set(
        &self,
        target: impl Into<Self::Target>,
        context: &C,
    ) -> Result<Self::StateId, Refusal<Self>> {
        peek(self, Peeked::Cooldowns);
        Self::__preview(self, target.into(), context, ())
    }

    /// Asks the same guards as [`can_set`](Self::can_set), and reports on every candidate.
    fn explain(&self, target: impl Into<Self::Target>, context: &C) -> Explanation<Self> {
        peek(self, Peeked::Cooldowns);
        let target = target.into();
        let recorder = RefCell::new(Recorder::new(self.current(), target));
        let hear = |note| recorder.borrow_mut().hear(note);
        let result = Self::__preview(self, target, context, Told::<false>::new(&hear));
        recorder.into_inner().finish(result)
    }

    /// Enters the target if the guards agree, unless it is already current.
    #[inline]
    fn try_set(&mut self, target: impl Into<Self::Target>, context: &mut C) -> Outcome<Self> {
        peek(self, Peeked::Cooldowns);
        Self::__request(self, Manner::Set, target.into(), context, ())
    }

    /// Enters the target if the guards agree, even if it is already current.
    #[inline]
    fn try_reset(&mut self, target: impl Into<Self::Target>, context: &mut C) -> Outcome<Self> {
        peek(self, Peeked::Cooldowns);
        Self::__request(self, Manner::Reset, target.into(), context, ())
    }

    /// Enters the target if its entry guards agree. Exit guards are not asked.
    #[inline]
    fn try_cancel(&mut self, target: impl Into<Self::Target>, context: &mut C) -> Outcome<Self> {
        peek(self, Peeked::Cooldowns);
        Self::__request(self, Manner::Cancel, target.into(), context, ())
    }

    /// Enters a leaf with no guard asked, or the first willing member of a multi.
    #[inline]
    fn force_set(&mut self, target: impl Into<Self::Target>, context: &mut C) -> Outcome<Self> {
        peek(self, Peeked::Cooldowns);
        Self::__request(self, Manner::Force, target.into(), context, ())
    }

    /// [`can_set`](Self::can_set) on each target, up to the first that is not refused.
    fn can_set_any(
        &self,
        targets: impl IntoIterator<Item: Into<Self::Target>>,
        context: &C,
    ) -> Option<Self::StateId> {
        targets.into_iter().find_map(|target| self.can_set(target, context).ok())
    }

    /// [`try_set`](Self::try_set) on each target, up to the first that is not refused.
    fn try_set_any(
        &mut self,
        targets: impl IntoIterator<Item: Into<Self::Target>>,
        context: &mut C,
    ) -> Option<Outcome<Self>> {
        let mut outcomes = targets.into_iter().map(|target| self.try_set(target, context));
        outcomes.find(|outcome| !outcome.is_refused())
    }

    /// [`try_reset`](Self::try_reset) on each target, up to the first that is not refused.
    fn try_reset_any(
        &mut self,
        targets: impl IntoIterator<Item: Into<Self::Target>>,
        context: &mut C,
    ) -> Option<Outcome<Self>> {
        let mut outcomes = targets.into_iter().map(|target| self.try_reset(target, context));
        outcomes.find(|outcome| !outcome.is_refused())
    }

    /// Runs the first arm of the event that matches.
    #[inline]
    fn handle(&mut self, event: Self::Event, context: &mut C) -> Outcome<Self> {
        peek(self, Peeked::Everything);
        Self::__handle(self, event.into(), context, ())
    }

    /// [`tick_by`](Self::tick_by) one unit of time.
    #[inline]
    fn tick(&mut self, context: &mut C) -> Option<Change<Self>> {
        peek(self, Peeked::Everything);
        Self::__tick(self, 1, Arrival::Running, context, ())
    }

    /// Advances time by `step`, makes any change that is due, then updates the current state.
    #[inline]
    fn tick_by(&mut self, step: u32, context: &mut C) -> Option<Change<Self>> {
        peek(self, Peeked::Everything);
        Self::__tick(self, step, Arrival::Running, context, ())
    }

    // The macro writes these, and the methods above are made of them.

    /// The hooks that any state has.
    #[doc(hidden)]
    const __HOOKS: HookSet = 0;
    /// The hooks that the leaves of auto multis, and their parents, have.
    #[doc(hidden)]
    const __WATCHED_HOOKS: HookSet = 0;

    #[doc(hidden)]
    fn __tick<L: Listener>(
        machine: &mut Self,
        step: u32,
        arrival: Arrival,
        context: &mut C,
        listener: L,
    ) -> Option<Change<Self>>;

    #[doc(hidden)]
    fn __handle<L: Listener>(
        machine: &mut Self,
        event: Self::BorrowedEvent<'_>,
        context: &mut C,
        listener: L,
    ) -> Outcome<Self>;

    #[doc(hidden)]
    fn __request<L: Listener>(
        machine: &mut Self,
        manner: Manner,
        target: Self::Target,
        context: &mut C,
        listener: L,
    ) -> Outcome<Self>;

    #[doc(hidden)]
    fn __preview<L: Listener>(
        machine: &Self,
        target: Self::Target,
        context: &C,
        listener: L,
    ) -> Result<Self::StateId, Refusal<Self>>;

    #[doc(hidden)]
    fn __start<L: Listener>(
        machine: &mut Self,
        resumes: bool,
        context: &mut C,
        listener: L,
    ) -> Change<Self>;

    #[doc(hidden)]
    fn __due(machine: &Self, context: &C) -> Due;

    /// `priority` is that of the host's change.
    #[doc(hidden)]
    fn __may_stop<L: Listener>(machine: &Self, priority: i32, context: &C, listener: L) -> bool;

    #[doc(hidden)]
    fn __stop<L: Listener>(
        machine: &mut Self,
        priority: i32,
        stop: Stop,
        context: &mut C,
        listener: L,
    );
}

/// The ways to ask for a change. They differ only in the questions that they put.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Manner {
    /// `try_set`: leaves a target that is already current alone.
    Set,
    /// `try_reset`: asks every guard.
    Reset,
    /// `try_cancel`: asks no exit guard.
    Cancel,
    /// `force_set`: asks only the entry guards of a multi's members.
    Force,
}

/// How a machine comes to a tick: its host may have been entered in that very tick.
#[doc(hidden)]
#[derive(Clone, Copy)]
pub enum Arrival {
    Running,
    Started,
    Unpaused,
}

#[doc(hidden)]
#[derive(Clone, Copy, PartialEq)]
pub enum Stop {
    /// It will be resumed, so the machines that it has paused stay as they are.
    ForNow,
    Final,
    /// It was stopped for now, and will not be resumed after all.
    Release,
}

/// Starts a machine as a host would: it forces the initial target, with no exit guard or exit hook.
///
/// The clocks restart, data and kept events are dropped, and nothing in it remembers where it was.
/// States, dice and cooldowns stay. It completes a spawn by `at`, so `at`, `seed`, `start` seeds
/// the first draw. A machine with no context takes `&mut ()`.
///
/// ```
#[doc = include_str!("doc/player.md")]
/// let mut spawned = Player::at(PlayerStates::default(), PlayerTarget::Flinch);
/// let change = multistate::start(&mut spawned, &mut hero);
/// assert_eq!((change.previous(), change.next()), (None, PlayerStateId::Locomotion));
/// ```
pub fn start<M: Drive<C>, C: ?Sized>(machine: &mut M, context: &mut C) -> Change<M> {
    peek(machine, Peeked::Cooldowns);
    M::__start(machine, false, context, ())
}

/// Stops a machine as a host would: it runs `on_exit` from the leaf outward, and asks no guard.
///
/// Call it once for each [`start`] or `new`. The machines inside it are stopped too, those that are
/// paused included, so that no `on_exit` is left owing. A machine with no context takes `&mut ()`.
///
/// ```
#[doc = include_str!("doc/player.md")]
/// multistate::stop(&mut player, &mut hero);
/// assert_eq!(multistate::start(&mut player, &mut hero).previous(), None);
/// ```
pub fn stop<M: Drive<C>, C: ?Sized>(machine: &mut M, context: &mut C) {
    peek(machine, Peeked::Cooldowns);
    M::__stop(machine, machine.priority(), Stop::Final, context, ());
}

/// How long the machine can be left alone, with those inside it. A machine with no context takes `&()`.
///
/// With no other input, a shorter step changes no state, and runs no block or hook. So tick by this
/// much when it has passed, and by whatever has passed before you hand over an event.
///
/// | Answer | Means |
/// |---|---|
/// | `None` | Time alone will never do anything. |
/// | `Some(0)` | `tick_by(0)` would change the state. |
/// | `Some(1)` | That soon, or an `update`, a block or a reader of the clock needs every tick. |
///
/// It calls only conditions, figures and guards. Ask again after any call, and after a change to the context.
///
/// ```
#[doc = include_str!("doc/player.md")]
/// assert_eq!(multistate::due_in(&player, &hero), None);
/// player.handle(PlayerEvent::Hit, &mut hero);
/// player.tick_by(5, &mut hero);
/// assert_eq!(multistate::due_in(&player, &hero), Some(7));    // `Flinch after(12)`
/// ```
pub fn due_in<M: Drive<C>, C: ?Sized>(machine: &M, context: &C) -> Option<u32> {
    peek(machine, Peeked::Everything);
    M::__due(machine, context).step()
}
