use crate::context::ContextUse;
use crate::reading::Reading;
use crate::storage::chore::Chore;
use crate::storage::layout::Layout;
use crate::storage::position::Position;
use crate::storage::slots::Slots;
use crate::storage::stores::Data;
use crate::storage::survey::Surveyor;
use crate::{Graph, Id, Target};

/// What every machine offers with no context. [`Drive`](crate::Drive) has the rest.
///
/// A machine has these as inherent items too; the trait is for generic code. Only
/// [`state_machine!`](crate::state_machine) implements it.
///
/// ```
#[doc = include_str!("doc/player.md")]
/// fn status<M: Machine>(machine: &M) -> String {
///     match machine.watching() {
///         Some(multi) => format!("{} in {multi}", machine.current()),
///         None => machine.current().to_string(),
///     }
/// }
/// assert_eq!(status(&player), "Locomotion in Idle");
/// ```
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a machine",
    label = "not declared with `state_machine!`",
    note = "`runs` takes machines; a state goes in `states`, as a leaf or a parent"
)]
pub trait Machine: Sized {
    /// The leaves, such as `PlayerStateId`.
    type StateId: Id;
    /// The leaves, the multis and the parents that have a default, such as `PlayerTarget`.
    type Target: Target<StateId = Self::StateId>;
    /// The struct with a field for each state, such as `PlayerStates`.
    type States;
    /// The events, such as `PlayerEvent`. If a payload borrows, this is the `'static` form.
    type Event: Into<Self::BorrowedEvent<'static>>;
    /// The same, with payloads that borrow for `'e`.
    type BorrowedEvent<'e>;

    /// Where the machine goes when a state has finished.
    const DEFAULT: Self::Target;
    /// The declaration, as data.
    const GRAPH: Graph;

    /// Validates the states and stands in `target`, with no guard, hook or `observe`.
    ///
    /// For a multi that is its last candidate, watched as if it had been chosen.
    ///
    /// # Panics
    ///
    /// If the target is a leaf that holds data, which only an arm can give it.
    #[track_caller]
    fn at(mut states: Self::States, target: impl Into<Self::Target>) -> Self {
        let target = target.into();
        assert!(
            Self::__Layout::WITH_DATA.iter().all(|leaf| leaf.index() != target.index()),
            "`at` cannot stand in `{target}`, which holds data: only an arm can enter it",
        );
        Self::__validate(&mut states);
        let mut position = Position::nowhere();
        position.stand_at(target);
        let mut machine = Self::__assemble(states, position);
        tend(&mut machine, Chore::SeedInner);
        machine
    }

    /// The current leaf.
    // rustc quotes the next line when a hook matches any machine's id against one machine's.
    #[rustfmt::skip]
    fn current(&self) -> Self::StateId { // To match on ids in a hook, say `machine = Player`.
        Self::__parts(self).1.leaf.into()
    }

    /// The auto multi that chooses again each tick, if any.
    fn watching(&self) -> Option<Self::Target> {
        Self::__parts(self).1.place().watching()
    }

    /// Whether the current state has finished, and will give way in the next tick.
    fn is_finished(&self) -> bool {
        Self::__parts(self).1.is_finished()
    }

    /// Every state, current or not.
    fn states(&self) -> &Self::States {
        Self::__parts(self).0
    }

    /// Every state. Call [`validate`](Self::validate) after editing settings.
    fn states_mut(&mut self) -> &mut Self::States {
        Self::__parts_mut(self).0
    }

    /// Calls the states' own `validate()`, which generic code cannot name.
    fn validate(&mut self) {
        Self::__validate(self.states_mut());
    }

    /// The priority of the current leaf.
    #[inline]
    fn priority(&self) -> i32 {
        Self::__reading(self.states(), self.current())
    }

    /// The movement speed multiplier of the current leaf.
    #[inline]
    fn movement_speed_multiplier(&self) -> f32 {
        Self::__reading(self.states(), self.current())
    }

    /// The id enum again, under the bound that tells what the machine stores.
    #[doc(hidden)]
    type __Layout: Layout<Target = Self::Target> + Into<Self::StateId>;
    #[doc(hidden)]
    type __Slots: Slots;
    #[doc(hidden)]
    type __Data: Data;
    #[doc(hidden)]
    type __ContextUse: ContextUse;
    #[doc(hidden)]
    type __Result;

    /// Stores a result, and gives the one that was there.
    #[doc(hidden)]
    #[inline]
    fn __swap_result(_: &mut Self, _: Option<Self::__Result>) -> Option<Self::__Result> {
        None
    }

    #[doc(hidden)]
    fn __assemble(states: Self::States, position: PositionOf<Self>) -> Self;

    #[doc(hidden)]
    fn __parts(machine: &Self) -> (&Self::States, &PositionOf<Self>, &Self::__Slots);

    #[doc(hidden)]
    fn __parts_mut(
        machine: &mut Self,
    ) -> (&mut Self::States, &mut PositionOf<Self>, &mut Self::__Slots);

    #[doc(hidden)]
    fn __validate(states: &mut Self::States);

    /// The leaf's priority or its speed multiplier, by the type that is asked for.
    #[doc(hidden)]
    #[inline]
    fn __reading<R: Reading>(_: &Self::States, _: Self::StateId) -> R {
        R::ZERO
    }

    /// Calls [`tend`] on the inner machine with this number.
    #[doc(hidden)]
    #[inline]
    fn __tend_inner(_: &mut Self::States, _number: usize, _: Chore<'_>) {}

    /// Calls [`survey`] on the inner machine with this number.
    #[doc(hidden)]
    fn __survey_inner(_: &Self::States, _number: usize, _: &mut Surveyor<'_>) {}
}

#[doc(hidden)]
pub type PositionOf<M> = Position<<M as Machine>::__Layout, <M as Machine>::__Data>;

/// Does a chore in the machine, and in all those inside it.
#[doc(hidden)]
#[inline]
pub fn tend<M: Machine>(machine: &mut M, chore: Chore<'_>) {
    if let Chore::Forget = chore {
        M::__swap_result(machine, None);
    }
    let (states, position, slots) = M::__parts_mut(machine);
    chore.apply(position, slots);
    for number in 0..M::__Layout::MACHINES.len() {
        if let Some(chore) = chore.for_inner(position, number) {
            M::__tend_inner(states, number, chore);
        }
    }
}

/// Visits the machine, and then those that it runs.
pub(crate) fn survey<M: Machine>(machine: &M, surveyor: &mut Surveyor<'_>) {
    let (states, position, slots) = M::__parts(machine);
    surveyor.look(M::GRAPH, position, slots);
    for number in 0..M::__Layout::MACHINES.len() {
        M::__survey_inner(states, number, &mut surveyor.below(position, number));
    }
}

/// A machine that keeps time, because it uses `after`, `at` or `every`, or says `timed`.
///
/// ```
#[doc = include_str!("doc/player.md")]
/// fn blinks(machine: &impl Timed) -> bool {
///     machine.elapsed() % 2 == 1
/// }
/// player.tick_by(3, &mut hero);
/// assert!(blinks(&player));
/// ```
pub trait Timed: Machine {
    /// The time since the last change. It stops at `u32::MAX`.
    fn elapsed(&self) -> u32;
}

/// A machine that has an event with a `buffer`.
///
/// ```
#[doc = include_str!("doc/player.md")]
/// fn pause(machine: &mut impl Buffering) {
///     machine.clear_buffer();
/// }
/// player.handle(PlayerEvent::Hit, &mut hero);
/// player.handle(PlayerEvent::Hit, &mut hero);
/// assert!(player.is_buffering());
/// pause(&mut player);
/// assert!(!player.is_buffering());
/// ```
pub trait Buffering: Machine {
    /// Whether an event is kept.
    fn is_buffering(&self) -> bool {
        Self::__parts(self).2.all().iter().any(Option::is_some)
    }

    /// Drops every kept event.
    fn clear_buffer(&mut self) {
        *Self::__parts_mut(self).2 = Slots::EMPTY;
    }
}
