//! The way through multis that hold a best multi, a random multi or a sequence.
//!
//! Here a multi's index among the targets is the const parameter `MULTI`, and the generated
//! `Layout::choose_entry` says which leaf or multi each entry is. So there is no recursion at run
//! time, and each multi's table folds away.

use super::Listener;
use super::search::Search;
use crate::__private::{Dispatch, Layout, Multi, Place};
use crate::{Id, MultiKind};

/// Goes on to a leaf or a multi, and says whether it found a willing candidate there.
pub trait Chooser<I: Layout> {
    fn leaf(&mut self, leaf: I, route: Route<I>) -> bool;
    fn multi<const MULTI: usize>(&mut self, route: Route<I>) -> bool;
}

/// The way from a target to one of its candidates.
#[derive(Clone, Copy)]
pub struct Route<I: Layout> {
    /// The outermost auto multi on it.
    pub(super) watcher: Option<I::Target>,
    pub(super) sequence: Option<I::Target>,
    /// Whether the sequence starts here, as against going on to its next step.
    pub(super) starts_sequence: bool,
}

impl<I: Layout> Route<I> {
    pub const DIRECT: Self = Self { watcher: None, sequence: None, starts_sequence: false };

    /// The way on to one entry of a multi.
    #[inline(always)]
    fn through<const MULTI: usize>(mut self, entry: usize) -> Self {
        if self.watcher.is_none() {
            self.watcher = table::<I, MULTI>().watcher(const { I::Target::ALL[MULTI] }, entry);
        }
        self
    }
}

#[inline(always)]
pub(super) const fn table<I: Layout, const MULTI: usize>() -> &'static Multi<I> {
    const { &I::MULTIS[MULTI - I::ALL.len()] }
}

impl<M: Dispatch<C>, C: ?Sized, L: Listener, const IS_WATCHER: bool> Chooser<M::StateId>
    for Search<'_, M, C, L, IS_WATCHER>
{
    #[cfg_attr(not(debug_assertions), inline(always))]
    #[cfg_attr(debug_assertions, inline)]
    fn leaf(&mut self, leaf: M::StateId, route: Route<M::StateId>) -> bool {
        self.status = Place::new(leaf, route.watcher, route.sequence).status;
        self.starting = if route.starts_sequence { route.sequence } else { None };
        self.try_member(leaf)
    }

    // Only a hint, or the build time would grow steeply with the depth of the multis.
    #[inline]
    fn multi<const MULTI: usize>(&mut self, route: Route<M::StateId>) -> bool {
        match const { table::<M::StateId, MULTI>().kind } {
            MultiKind::Ordered => self.find_in_order::<MULTI>(route),
            MultiKind::Best => self.find_best::<MULTI>(route.through::<MULTI>(0)),
            MultiKind::Random => self.find_at_random::<MULTI>(route.through::<MULTI>(0)),
            MultiKind::Sequence => self.find_in_sequence::<MULTI>(route),
        }
    }
}

impl<M: Dispatch<C>, C: ?Sized, L: Listener, const IS_WATCHER: bool>
    Search<'_, M, C, L, IS_WATCHER>
{
    #[inline(always)]
    fn find_in_order<const MULTI: usize>(&mut self, route: Route<M::StateId>) -> bool {
        let mut entry = 0;
        while entry < const { table::<M::StateId, MULTI>().entry_count() } {
            if M::StateId::choose_entry::<MULTI>(self, entry, route.through::<MULTI>(entry)) {
                return true;
            }
            entry += 1;
        }
        false
    }
}
