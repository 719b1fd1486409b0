//! How a machine reaches one state.

use super::CatchAll;
use crate::{Change, CharacterState, Flow, Machine, Timing};

/// A set of hooks, as bits. As a const parameter it selects one, at no cost even when unoptimised.
pub type HookSet = u16;

pub const CAN_ENTER: HookSet = 1;
pub const CAN_STAY: HookSet = 1 << 1;
pub const CAN_EXIT: HookSet = 1 << 2;
pub const ON_ENTER: HookSet = 1 << 3;
pub const ON_EXIT: HookSet = 1 << 4;
pub const UPDATE: HookSet = 1 << 5;
pub const PRIORITY: HookSet = 1 << 6;
pub const SPEED: HookSet = 1 << 7;
/// Its `can_enter` says `once`.
pub const ONCE: HookSet = 1 << 8;
/// Its `can_exit` says `never`.
pub const NEVER: HookSet = 1 << 9;
/// One of its hooks takes a `Timing`.
pub const TIME: HookSet = 1 << 10;

pub(crate) const fn union(mut sets: &[HookSet]) -> HookSet {
    let mut all = 0;
    while let [first, rest @ ..] = sets {
        all |= *first;
        sets = rest;
    }
    all
}

/// The hooks of the states with these numbers.
pub(crate) const fn union_of(sets: &[HookSet], mut states: &[usize]) -> HookSet {
    let mut all = 0;
    while let [state, rest @ ..] = states {
        if *state < sets.len() {
            all |= sets[*state];
        }
        states = rest;
    }
    all
}

/// What a hook may take beside the context.
pub struct Call<M: Machine> {
    pub change: Change<M>,
    pub time: Timing,
}

/// What the derive knows of a state with no machine or context.
pub trait Declared: CharacterState {
    /// A tuple that says, for each hook's method, whether it is `Listed` or `Unlisted`.
    type Listing;

    const DECLARED: HookSet = 0;

    /// Never called. It compiles only if the state lists every method that is named like a hook.
    fn every_hook_is_listed() {}
}

impl Declared for () {
    type Listing = ();
}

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
    type Entry: super::Entry;

    /// The hooks that the state has. A machine skips the kinds that none of its states has.
    const LISTED: HookSet = Self::DECLARED;
    /// Whether its `update` returns a `Flow`.
    const MAY_FINISH: bool = false;

    /// Asks `CAN_ENTER`, `CAN_STAY` or `CAN_EXIT`.
    #[inline(always)]
    fn ask<const GUARD: HookSet>(&self, _: &C, _: &Call<M>) -> bool {
        true
    }

    /// Runs `ON_ENTER`, `ON_EXIT` or `UPDATE`, and says whether the state has finished.
    #[inline(always)]
    fn run<const HOOK: HookSet>(&mut self, _: &mut C, _: &Call<M>) -> bool {
        false
    }
}

#[diagnostic::do_not_recommend]
impl<C: ?Sized, M: Machine> Hooks<C, M> for () {
    type Entry = CatchAll;
}

/// What `update` may return.
pub trait Finishes {
    const MAY_FINISH: bool;

    fn finishes(self) -> bool;
}

impl Finishes for () {
    const MAY_FINISH: bool = false;

    #[inline(always)]
    fn finishes(self) -> bool {
        false
    }
}

impl Finishes for Flow {
    const MAY_FINISH: bool = true;

    #[inline(always)]
    fn finishes(self) -> bool {
        matches!(self, Self::Finish)
    }
}

/// Takes a call of `update` that is never made, to see what it returns.
pub const fn may_finish<S, C: ?Sized, R: Finishes>(_: fn(&mut S, &mut C) -> R) -> bool {
    R::MAY_FINISH
}

/// A number that a leaf reports: its priority, an `i32`, or its speed multiplier, an `f32`.
pub trait Reading {
    const ZERO: Self;

    fn of(state: &impl CharacterState) -> Self;
}

impl Reading for i32 {
    const ZERO: Self = 0;

    #[inline(always)]
    fn of(state: &impl CharacterState) -> Self {
        state.priority()
    }
}

impl Reading for f32 {
    const ZERO: Self = 0.0;

    #[inline(always)]
    fn of(state: &impl CharacterState) -> Self {
        state.movement_speed_multiplier()
    }
}

/// Calls [`CharacterState`] on a type that should be a state.
///
/// If it is not, the calls fall back on [`NotAState`], so that the one error is [`Hooks`]'s.
pub struct State<R>(pub R);

impl<S: CharacterState> State<&S> {
    #[inline(always)]
    pub fn reading<R: Reading>(self) -> R {
        R::of(self.0)
    }
}

impl<S: CharacterState> State<&mut S> {
    #[inline(always)]
    pub fn validate(self) {
        self.0.validate();
    }
}

pub trait NotAState: Sized {
    fn reading<R: Reading>(self) -> R {
        R::ZERO
    }

    fn validate(self) {}
}

impl<R> NotAState for State<R> {}
