use crate::__private::{self as rules, Cancel, Dispatch, Force, Reset, Set, no_block};
use crate::{Change, Explanation, Outcome, Refusal};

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
#[diagnostic::on_unimplemented(message = "`{Self}` is not a machine with the context `{C}`")]
pub trait Drive<C: ?Sized>: Dispatch<C> {
    /// Validates the states and forces the initial target.
    fn new(mut states: Self::States, context: &mut C) -> Self {
        Self::validate_states(&mut states);
        let position = rules::start::<Self, C>(&mut states, context);
        Self::assemble(states, position)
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
        rules::preview(self, context, target.into())
    }

    /// Asks the same guards as [`can_set`](Self::can_set), and reports on every candidate.
    fn explain(&self, target: impl Into<Self::Target>, context: &C) -> Explanation<Self> {
        Explanation::new(self, context, target.into())
    }

    /// Enters the target if the guards agree, unless it is already current.
    #[inline(always)]
    fn try_set(&mut self, target: impl Into<Self::Target>, context: &mut C) -> Outcome<Self> {
        let (states, position) = Self::parts_mut(self);
        rules::change(Set, target.into(), position, states, context, no_block)
    }

    /// Enters the target if the guards agree, even if it is already current.
    #[inline(always)]
    fn try_reset(&mut self, target: impl Into<Self::Target>, context: &mut C) -> Outcome<Self> {
        let (states, position) = Self::parts_mut(self);
        rules::change(Reset, target.into(), position, states, context, no_block)
    }

    /// Enters the target if its entry guards agree. Exit guards are not asked.
    #[inline(always)]
    fn try_cancel(&mut self, target: impl Into<Self::Target>, context: &mut C) -> Outcome<Self> {
        let (states, position) = Self::parts_mut(self);
        rules::change(Cancel, target.into(), position, states, context, no_block)
    }

    /// Enters a leaf with no guard asked, or the first willing member of a multi.
    #[inline(always)]
    fn force_set(&mut self, target: impl Into<Self::Target>, context: &mut C) -> Outcome<Self> {
        let (states, position) = Self::parts_mut(self);
        rules::change(Force, target.into(), position, states, context, no_block)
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
        Self::handle_event(self, event, context)
    }

    /// [`tick_by`](Self::tick_by) one unit of time.
    #[inline]
    fn tick(&mut self, context: &mut C) -> Option<Change<Self>> {
        self.tick_by(1, context)
    }

    /// Advances time by `step`, makes at most one change, then updates the current state.
    #[inline]
    fn tick_by(&mut self, step: u32, context: &mut C) -> Option<Change<Self>> {
        Self::run_tick(self, step, context)
    }
}

#[diagnostic::do_not_recommend]
impl<M: Dispatch<C>, C: ?Sized> Drive<C> for M {}
