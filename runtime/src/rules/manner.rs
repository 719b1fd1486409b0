//! What a change asks for, and how.

use crate::__private::{Data, Layout, Place, Position};
use crate::Target;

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

impl Manner {
    #[inline(always)]
    pub(super) const fn asks_exit(self) -> bool {
        matches!(self, Self::Set | Self::Reset)
    }
}

/// A manner, and whether the rules are inlined into the arm that uses it.
pub trait How: Copy {
    const IS_INLINED: bool;

    fn manner(self) -> Manner;
}

impl How for Manner {
    const IS_INLINED: bool = true;

    #[inline(always)]
    fn manner(self) -> Manner {
        self
    }
}

/// For the arms of a large machine that are past its budget for inlining.
#[derive(Clone, Copy)]
pub struct Outlined(pub Manner);

impl How for Outlined {
    const IS_INLINED: bool = false;

    #[inline(always)]
    fn manner(self) -> Manner {
        self.0
    }
}

/// Where a change is meant to lead.
#[derive(Clone, Copy)]
pub struct Goal<I: Layout> {
    pub(super) target: I::Target,
    /// The watch and sequence that `resume` brings back.
    pub(super) resumed: Option<I::Status>,
}

impl<I: Layout> Goal<I> {
    #[inline(always)]
    pub(super) const fn target(target: I::Target) -> Self {
        Self { target, resumed: None }
    }

    #[inline(always)]
    pub(super) fn place(place: Place<I>) -> Self {
        Self { target: place.leaf.into(), resumed: Some(place.status) }
    }
}

/// What an arm may aim at.
pub trait Aim<I: Layout>: Copy {
    fn goal<D: Data>(self, position: &Position<I, D>) -> Goal<I>;
}

impl<I: Layout<Target = T>, T: Target> Aim<I> for T {
    #[inline(always)]
    fn goal<D: Data>(self, _: &Position<I, D>) -> Goal<I> {
        Goal::target(self)
    }
}

/// The last leaf of the parent with this index in `RESUMED`.
#[derive(Clone, Copy)]
pub struct Resume(pub usize);

impl<I: Layout> Aim<I> for Resume {
    #[inline(always)]
    fn goal<D: Data>(self, position: &Position<I, D>) -> Goal<I> {
        Goal::place(position.last_in(self.0))
    }
}
