//! What a change can aim at: a target, or the place that a parent resumes.

use super::{Chooser, Layout, Place};
use crate::Target;

pub trait Aim<I: Layout>: Copy {
    fn target(self) -> I::Target;

    /// Offers the candidates, and says whether one was taken.
    fn offer(self, chooser: &mut impl Chooser<I>) -> bool;

    /// Where the change leads, given the place that was chosen.
    #[inline(always)]
    fn destination(self, chosen: Place<I>) -> Place<I> {
        chosen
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

impl<I: Layout> Aim<I> for Place<I> {
    #[inline(always)]
    fn target(self) -> I::Target {
        self.leaf.into()
    }

    #[inline(always)]
    fn offer(self, chooser: &mut impl Chooser<I>) -> bool {
        chooser.leaf(self.leaf)
    }

    #[inline(always)]
    fn destination(self, _: Self) -> Self {
        self
    }
}
