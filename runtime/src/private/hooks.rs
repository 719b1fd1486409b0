//! How a machine reaches one state.

use super::CatchAll;
use crate::{Change, CharacterState, Flow, Machine};

/// A set of hooks, as bits. As a const parameter it selects one, at no cost even when unoptimised.
pub type HookSet = u8;

pub const CAN_ENTER: HookSet = 1;
pub const CAN_STAY: HookSet = 1 << 1;
pub const CAN_EXIT: HookSet = 1 << 2;
pub const ON_ENTER: HookSet = 1 << 3;
pub const ON_EXIT: HookSet = 1 << 4;
pub const UPDATE: HookSet = 1 << 5;
pub const PRIORITY: HookSet = 1 << 6;

pub const fn union(mut sets: &[HookSet]) -> HookSet {
    let mut all = 0;
    while let [first, rest @ ..] = sets {
        all |= *first;
        sets = rest;
    }
    all
}

/// A state's hooks, for the context `C` in the machine `M`. The derive implements it.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a state that fits `{M}`",
    label = "not a state for this machine, whose context is `{C}`",
    note = "a state needs `#[derive(CharacterState)]`; one with no hooks can be written `Name: ()`",
    note = "its `context = ..` and `machine = ..`, if it has them, must be this machine's"
)]
pub trait Hooks<C: ?Sized, M: Machine>: CharacterState {
    /// `Guarded` or `CatchAll`.
    type Entry: super::Entry;

    /// The hooks that the state has. A machine skips the kinds that none of its states has.
    const LISTED: HookSet = 0;

    /// Asks `CAN_ENTER`, `CAN_STAY` or `CAN_EXIT`.
    #[inline(always)]
    fn ask<const GUARD: HookSet>(&self, _: &C, _: &Change<M>) -> bool {
        true
    }

    /// Runs `ON_ENTER` or `ON_EXIT`.
    #[inline(always)]
    fn run<const HOOK: HookSet>(&mut self, _: &mut C, _: &Change<M>) {}

    /// Runs `update`, and says whether the state has finished.
    #[inline(always)]
    fn step(&mut self, _: &mut C) -> bool {
        false
    }
}

#[diagnostic::do_not_recommend]
impl<C: ?Sized, M: Machine> Hooks<C, M> for () {
    type Entry = CatchAll;
}

/// What `update` may return.
pub trait Finishes {
    fn finishes(self) -> bool;
}

impl Finishes for () {
    #[inline(always)]
    fn finishes(self) -> bool {
        false
    }
}

impl Finishes for Flow {
    #[inline(always)]
    fn finishes(self) -> bool {
        matches!(self, Self::Finish)
    }
}

/// Calls [`CharacterState`] on a type that should be a state.
///
/// If it is not, the calls fall back on [`NotAState`], so that the one error is [`Hooks`]'s.
pub struct State<R>(pub R);

impl<S: CharacterState> State<&S> {
    #[inline(always)]
    pub fn priority(self) -> i32 {
        self.0.priority()
    }

    #[inline(always)]
    pub fn speed(self) -> f32 {
        self.0.movement_speed_multiplier()
    }
}

impl<S: CharacterState> State<&mut S> {
    #[inline(always)]
    pub fn validate(self) {
        self.0.validate();
    }
}

pub trait NotAState: Sized {
    fn priority(self) -> i32 {
        0
    }

    fn speed(self) -> f32 {
        0.0
    }

    fn validate(self) {}
}

impl<R> NotAState for State<R> {}
