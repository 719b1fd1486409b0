//! How a machine reaches one state.

use core::marker::PhantomData;

use crate::diagnostics::listing::Declared;
use crate::diagnostics::order::{CatchAll, Entry};
use crate::hook_set::{
    CAN_ENTER, CAN_EXIT, HookSet, ON_ENTER, ON_EXIT, ONCE, PRIORITY, STAYS_BY_ENTER, TIME, UPDATE,
};
use crate::listener::Listener;
use crate::moves::MoveOf;
use crate::note::Guard;
use crate::{Drive, Machine, Timing};

/// A state's hooks, for the context `C` in the machine `M`. The derive implements it.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a state that fits `{M}`",
    label = "not a state for this machine, whose context is `{C}`",
    note = "a state needs `#[derive(CharacterState)]`; one with no hooks can be written `Name: ()`",
    note = "its `context = ..` and `machine = ..`, if it has them, must be this machine's",
    note = "to put a machine inside a state, write `Name: () runs(name: Machine)`"
)]
pub trait Hooks<C: ?Sized, M: Machine>: Declared {
    /// `Guarded` or `CatchAll`.
    type Entry: Entry;

    /// The hooks that the state has. A machine skips the kinds that none of its states has.
    const LISTED: HookSet = Self::DECLARED;
    /// Whether its `update` returns a `Flow`.
    const MAY_FINISH: bool = false;

    const IS_ASKED_ONCE: bool = Self::LISTED & ONCE != 0;
    const HAS_UPDATE: bool = Self::LISTED & UPDATE != 0;
    const TAKES_TIMING: bool = Self::LISTED & TIME != 0;
    const STAYS_BY_ENTER: bool = Self::LISTED & STAYS_BY_ENTER != 0;

    // A guard takes the state's name, under which it tells the listener its answer.
    #[inline(always)]
    fn ask_can_enter<L: Listener>(_: &Self, _: &C, _: &MoveOf<M>, _: &'static str, _: L) -> bool {
        true
    }

    #[inline(always)]
    fn ask_can_stay<L: Listener>(
        state: &Self,
        context: &C,
        change: &MoveOf<M>,
        _: Timing,
        name: &'static str,
        listener: L,
    ) -> bool {
        if !Self::STAYS_BY_ENTER {
            return true;
        }
        let answer = Self::ask_can_enter(state, context, change, name, ());
        if L::LISTENS {
            listener.answered(name, Guard::CanStay, answer);
        }
        answer
    }

    #[inline(always)]
    fn ask_can_exit<L: Listener>(
        _: &Self,
        _: &C,
        _: &MoveOf<M>,
        _: Timing,
        _: &'static str,
        _: L,
    ) -> bool {
        true
    }

    #[inline(always)]
    fn run_on_enter(_: &mut Self, _: &mut C, _: &MoveOf<M>) {}

    #[inline(always)]
    fn run_on_exit(_: &mut Self, _: &mut C, _: &MoveOf<M>, _: Timing) {}

    /// Says whether the state has finished.
    #[inline(always)]
    fn run_update(_: &mut Self, _: &mut C, _: Timing) -> bool {
        false
    }
}

#[diagnostic::do_not_recommend]
impl<C: ?Sized, M: Machine> Hooks<C, M> for () {
    type Entry = CatchAll;
}

#[diagnostic::on_unimplemented(
    message = "a state of `{Self}` takes a `Timing`, but the machine keeps no time",
    label = "lists a hook with `(time)`",
    note = "add `timed by updates;` to `{Self}` for frame data, or `timed;` for timeouts"
)]
pub trait HasClock {}

/// What the hooks of a machine that keeps no time are given. None of them takes it.
pub const NO_TIME: Timing = Timing::new(0, 0);

/// Whether any state of the machine `M` has a kind of hook. A macro cannot see that, so generated
/// code tests these, and even an unoptimised build leaves out what they rule out.
pub struct AnyState<M, C: ?Sized>(PhantomData<fn(M, &C)>);

impl<M: Drive<C>, C: ?Sized> AnyState<M, C> {
    /// A guard, or the priority that guards and hooks see.
    pub const HAS_A_SAY: bool = M::__HOOKS & (CAN_ENTER | CAN_EXIT | PRIORITY) != 0;
    pub const HAS_CAN_EXIT: bool = M::__HOOKS & CAN_EXIT != 0;
    pub const HAS_CAN_EXIT_UNDER_WATCH: bool = M::__WATCHED_HOOKS & CAN_EXIT != 0;
    pub const HAS_ON_ENTER: bool = M::__HOOKS & ON_ENTER != 0;
    pub const HAS_ON_EXIT: bool = M::__HOOKS & ON_EXIT != 0;
    pub const HAS_UPDATE: bool = M::__HOOKS & UPDATE != 0;
    pub const HAS_PRIORITY: bool = M::__HOOKS & PRIORITY != 0;
    pub const READS_TIME: bool = M::__HOOKS & TIME != 0;
}
