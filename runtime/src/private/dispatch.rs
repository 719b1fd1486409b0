//! How the rules reach a machine's own code. Most generated methods are one `match` on a number.
//!
//! Generic code sees these names on every `M: Machine`, so they are longer than a user's would be.

use super::{
    Call, Chore, Command, Data, HookSet, Layout, Listener, Reading, Slots, Turn, union, union_of,
};
use crate::__tools::Surveyor;
use crate::position::Position;
use crate::{Change, Machine};

pub type PositionOf<M> = Position<<M as Machine>::StateId, DataOf<M>>;
pub type DataOf<M> = <M as Storage<<M as Machine>::StateId, <M as Machine>::States>>::LeafData;
pub(crate) type SlotsOf<M> =
    <M as Storage<<M as Machine>::StateId, <M as Machine>::States>>::BufferSlots;
pub(crate) type KeptOf<M> = <SlotsOf<M> as Slots>::Event;
/// A machine's event, whose payload may borrow.
pub type EventOf<'e, M> =
    <M as Storage<<M as Machine>::StateId, <M as Machine>::States>>::BorrowedEvent<'e>;
/// The same where the machine is a parameter, so that only its bounds tell what its event is.
pub type OwnedEventOf<M> = <M as Machine>::Event;
pub type StatesOf<M> = <M as Machine>::States;

/// Says that two types are one, where an equality would hide the lifetime of [`EventOf`].
#[diagnostic::on_unimplemented(message = "expected the event `{T}`, found `{Self}`")]
pub trait Same<T> {
    fn same(self) -> T;
}

impl<T> Same<T> for T {
    #[inline(always)]
    fn same(self) -> T {
        self
    }
}

/// The part that needs no context.
#[diagnostic::on_unimplemented(message = "`{Self}` is not a machine")]
pub trait Storage<I: Layout, States> {
    /// A `Slot`, `Apart` or `NoSlots`.
    type BufferSlots: Slots;
    type LeafData: Data;
    type BorrowedEvent<'e>;
    /// `TakesContext` or `TakesNone`.
    type ContextUse: super::ContextUse;

    fn assemble(states: States, position: Position<I, Self::LeafData>) -> Self;

    fn parts(machine: &Self) -> Parts<'_, Self, I, States>;

    fn parts_mut(machine: &mut Self) -> PartsMut<'_, Self, I, States>;

    fn validate_states(states: &mut States);

    /// The leaf's priority or its speed multiplier, by the type that is asked for.
    #[inline(always)]
    fn reading_of_leaf<R: Reading>(_: &States, _leaf: usize) -> R {
        R::ZERO
    }

    /// Calls `tend` on the inner machine with this number.
    #[inline(always)]
    fn tend_inner_machine(_: &mut States, _number: usize, _: Chore) {}

    /// Calls `survey` on the inner machine with this number.
    fn survey_inner_machine(_: &States, _number: usize, _: &mut Surveyor<'_>) {}
}

pub type Parts<'a, M, I = <M as Machine>::StateId, States = StatesOf<M>> = (
    &'a States,
    &'a Position<I, <M as Storage<I, States>>::LeafData>,
    &'a <M as Storage<I, States>>::BufferSlots,
);

pub type PartsMut<'a, M, I = <M as Machine>::StateId, States = StatesOf<M>> = (
    &'a mut States,
    &'a mut Position<I, <M as Storage<I, States>>::LeafData>,
    &'a mut <M as Storage<I, States>>::BufferSlots,
);

#[diagnostic::on_unimplemented(
    message = "a state of `{Self}` takes a `Timing`, but the machine keeps no time",
    label = "lists a hook with `(time)`",
    note = "add `timed by updates;` to `{Self}` for frame data, or `timed;` for timeouts"
)]
pub trait HasClock {}

pub trait HasSlot {}

/// The context's own type, under a name that lints do not recognise.
pub type Context<C> = C;

/// The part that needs the context `C`. A default stands for a feature that the machine lacks.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a machine with the context `{C}`",
    note = "an inner machine gets its host's context; to give it a part, write `with context.part`"
)]
pub trait Dispatch<C: ?Sized>: Machine {
    /// The hooks of each state, by its number. Empty if every state is `()`.
    const HOOKS_OF_STATES: &'static [HookSet] = &[];
    /// The hooks that any state has.
    const LISTED: HookSet = union(Self::HOOKS_OF_STATES);
    /// The hooks that the leaves of auto multis, and their parents, have.
    const LISTED_UNDER_WATCH: HookSet = union_of(Self::HOOKS_OF_STATES, Self::StateId::WATCHED);

    #[inline(always)]
    fn ask_state<const GUARD: HookSet>(_: &Self::States, _: usize, _: &C, _: &Call<Self>) -> bool {
        true
    }

    /// Says whether the state has finished, which only `UPDATE` can.
    #[inline(always)]
    fn run_state<const HOOK: HookSet>(
        _: &mut Self::States,
        _: usize,
        _: &mut C,
        _: &Call<Self>,
    ) -> bool {
        false
    }

    #[inline(always)]
    fn observe_change(_: &mut Self::States, _: &mut C, _: &Change<Self>) {}

    /// Runs the event's arms, or for a buffered one calls `buffer`.
    fn route_event<L: Listener>(
        states: &mut Self::States,
        turn: &mut Turn<'_, Self, L>,
        slots: &mut SlotsOf<Self>,
        context: &mut C,
        event: EventOf<'_, Self>,
    );

    /// Runs the arms of a buffered event, on a clone of its payload.
    fn route_kept_event<L: Listener>(
        _: &mut Self::States,
        _: &mut Turn<'_, Self, L>,
        _: &mut C,
        _: &KeptOf<Self>,
    ) {
    }

    /// Reads the event's `buffer(..)`, which sees its payload by value, and gives the event back.
    fn buffer_time_of(_: &Self::States, _: &C, event: KeptOf<Self>) -> (u32, KeptOf<Self>) {
        (0, event)
    }

    #[inline(always)]
    fn run_tick_arms<L: Listener>(_: &mut Self::States, _: &mut Turn<'_, Self, L>, _: &mut C) {}

    #[inline(always)]
    fn run_finish_arms<L: Listener>(_: &mut Self::States, _: &mut Turn<'_, Self, L>, _: &mut C) {}

    /// Reads the state's `lasts(..)`.
    fn duration_of_state(_: &Self::States, _state: usize, _: &C) -> Option<u32> {
        None
    }

    /// Reads the state's `cooldown(..)`.
    fn cooldown_of_state(_: &Self::States, _state: usize, _: &C) -> Option<u32> {
        None
    }

    /// Reads a score or a weight. A multi's number is its index among the targets.
    fn figure_of_member(_: &Self::States, _multi: usize, _member: usize, _: &C) -> Option<f32> {
        None
    }

    /// Reads the multi's `margin(..)`.
    fn margin_of_multi(_: &Self::States, _multi: usize, _: &C) -> Option<f32> {
        None
    }

    /// Calls `may_stop` on the inner machine with this number, in its own context.
    fn ask_inner_machine<L: Listener>(
        _: &Self::States,
        _: &DataOf<Self>,
        _: &C,
        _number: usize,
        _next_priority: i32,
        _: L,
    ) -> bool {
        true
    }

    /// Calls `run_command` on the inner machine with this number, in its own context.
    fn command_inner_machine<L: Listener>(
        _: &mut Self::States,
        _: &mut DataOf<Self>,
        _: &mut C,
        _number: usize,
        _: Command,
        _: L,
    ) -> bool {
        false
    }
}
