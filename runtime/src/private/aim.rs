//! What a change can aim at. The less is left open, the less work there is when unoptimised.

use super::{Chooser, Layout, Place};
use crate::Target;

pub trait Aim<I: Layout>: Copy {
    /// Whether the aim is one leaf, other than the current one.
    const IS_ELSEWHERE: bool = false;
    /// Whether [`place`](Self::place) overrides the watch that the search would give.
    const BRINGS_WATCH: bool = false;

    fn target(self) -> I::Target;

    /// Offers the candidates, and says whether one was taken.
    fn offer(self, chooser: &mut impl Chooser<I>) -> bool;

    /// Where an aim that is one leaf leads.
    #[inline(always)]
    fn place(self) -> Place<I> {
        Place::FIRST
    }
}

impl<I: Layout<Target = T>, T: Target> Aim<I> for T {
    #[inline(always)]
    fn target(self) -> T {
        self
    }

    #[inline(always)]
    fn offer(self, chooser: &mut impl Chooser<I>) -> bool {
        I::choose(self, chooser)
    }
}

/// The leaf with this index, in an arm whose pattern rules out that it is current.
#[derive(Clone, Copy)]
pub struct Elsewhere<const LEAF: usize>;

impl<I: Layout, const LEAF: usize> Aim<I> for Elsewhere<LEAF> {
    const IS_ELSEWHERE: bool = true;

    #[inline(always)]
    fn target(self) -> I::Target {
        const { <I::Target as crate::Id>::ALL[LEAF] }
    }

    #[inline(always)]
    fn offer(self, chooser: &mut impl Chooser<I>) -> bool {
        chooser.leaf(const { I::ALL[LEAF] })
    }

    #[inline(always)]
    fn place(self) -> Place<I> {
        const { Place { leaf: I::ALL[LEAF], status: Place::<I>::UNWATCHED } }
    }
}

/// The place that a parent resumes.
impl<I: Layout> Aim<I> for Place<I> {
    const BRINGS_WATCH: bool = true;

    #[inline(always)]
    fn target(self) -> I::Target {
        self.leaf.into()
    }

    #[inline(always)]
    fn offer(self, chooser: &mut impl Chooser<I>) -> bool {
        chooser.leaf(self.leaf)
    }

    #[inline(always)]
    fn place(self) -> Self {
        self
    }
}
