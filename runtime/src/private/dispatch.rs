//! How the rules reach a machine's states. Each generated method is one `match` on the leaf.

use super::{HookSet, Layout, Position};
use crate::{Change, Machine, Outcome};

/// The part that needs no context.
pub trait Storage<I: Layout, States> {
    fn assemble(states: States, position: Position<I>) -> Self;
    fn parts(machine: &Self) -> (&States, &Position<I>);
    fn parts_mut(machine: &mut Self) -> (&mut States, &mut Position<I>);
    fn validate_states(states: &mut States);
    fn priority_of(states: &States, leaf: I) -> i32;
    fn speed_of(states: &States, leaf: I) -> f32;
}

/// These keep `Timed` and `Buffering` for the macro alone to implement.
pub trait HasClock {}
pub trait HasSlot {}

/// The context's own type, under a name that lints do not recognise.
pub type Context<C> = C;

/// The name of the parent whose guard said no, if one did.
pub type ParentVeto = Option<&'static str>;

/// The part that needs the context `C`.
pub trait Dispatch<C: ?Sized>: Machine {
    /// The hooks that any state has.
    const LISTED: HookSet;
    /// The hooks that the leaves of auto multis, and their parents, have.
    const LISTED_UNDER_WATCH: HookSet = 0;
    /// Whether the methods for parents are implemented.
    const HAS_PARENTS: bool = false;
    /// Whether `observe_change` is.
    const OBSERVES: bool = false;

    fn ask_leaf<const GUARD: HookSet>(
        states: &Self::States,
        leaf: Self::StateId,
        context: &C,
        change: &Change<Self>,
    ) -> bool;

    fn run_leaf<const HOOK: HookSet>(
        states: &mut Self::States,
        leaf: Self::StateId,
        context: &mut C,
        change: &Change<Self>,
    );

    /// Says whether the leaf has finished.
    fn update_leaf(states: &mut Self::States, leaf: Self::StateId, context: &mut C) -> bool;

    /// Asks all the leaf's parents, outermost first.
    fn parents_admit<const GUARD: HookSet>(
        _: &Self::States,
        _: Self::StateId,
        _: &C,
        _: &Change<Self>,
    ) -> ParentVeto {
        None
    }

    /// Asks the parents that the change leaves, innermost first.
    fn parents_release(_: &Self::States, _: Self::StateId, _: &C, _: &Change<Self>) -> ParentVeto {
        None
    }

    /// Runs `on_exit` of the parents that the change leaves, innermost first.
    fn exit_parents(_: &mut Self::States, _: Self::StateId, _: &mut C, _: &Change<Self>) {}

    /// Runs `on_enter` of the parents that the change enters, outermost first.
    fn enter_parents(_: &mut Self::States, _: Self::StateId, _: &mut C, _: &Change<Self>) {}

    /// Updates all the leaf's parents, outermost first, and says whether any has finished.
    fn update_parents(_: &mut Self::States, _: Self::StateId, _: &mut C) -> bool {
        false
    }

    fn observe_change(_: &mut Self::States, _: &mut C, _: &Change<Self>) {}

    fn handle_event(machine: &mut Self, event: Self::Event, context: &mut C) -> Outcome<Self>;

    fn run_tick(machine: &mut Self, step: u32, context: &mut C) -> Option<Change<Self>>;
}
