//! Best multis and random multis, whose members are tried in an order that their figures decide.

use super::choosing::{Route, table};
use super::search::Search;
use super::{Listener, dice};
use crate::__private::{
    Array, Dice, Dispatch, FiguresOf, Layout, Place, Summarised, includes, multi_at,
};
use crate::__tools::Note;
use crate::{Id, MultiKind};

/// Infinity counts as the largest number. NaN stays NaN.
#[inline(always)]
fn capped(figure: f32) -> f32 {
    if figure > f32::MAX { f32::MAX } else { figure }
}

/// The bits of one multi's scores or weights, in the written order. One that is out, or has been
/// tried, has 0.
type Figures<M> = FiguresOf<<M as crate::Machine>::StateId>;

impl<M: Dispatch<C>, C: ?Sized, L: Listener, const IS_WATCHER: bool>
    Search<'_, M, C, L, IS_WATCHER>
{
    /// Tries the members from the highest score down, and ties in the written order.
    #[inline(always)]
    pub(super) fn find_best<const MULTI: usize>(&mut self, route: Route<M::StateId>) -> bool {
        let mut buffer = self.read_figures::<MULTI>();
        let scores = Self::of_this_multi::<MULTI>(&mut buffer);
        // A negative margin can sink the holder to 0 and below, where it is still in.
        let mut sunk = None;
        if let Some(holder) = self.holder::<MULTI>(scores, route)
            && let Some(margin) = M::margin_of_multi(self.states, MULTI, self.context)
            && !margin.is_nan()
        {
            update_figure(scores, holder, |score| {
                sunk = (score + margin <= 0.0).then_some(holder);
                capped(score + margin)
            });
        }
        while let Some(member) = highest(scores).or_else(|| sunk.take()) {
            if M::StateId::choose_entry::<MULTI>(self, member, route) {
                return true;
            }
            update_figure(scores, member, |_| 0.0);
        }
        false
    }

    /// Draws a member in proportion to the weights, and again among the rest while they refuse.
    #[inline(always)]
    pub(super) fn find_at_random<const MULTI: usize>(&mut self, route: Route<M::StateId>) -> bool {
        let mut buffer = self.read_figures::<MULTI>();
        let weights = Self::of_this_multi::<MULTI>(&mut buffer);
        let mut holder = self.holder::<MULTI>(weights, route);
        while let Some(member) = holder.take().or_else(|| self.draw::<MULTI>(weights)) {
            if M::StateId::choose_entry::<MULTI>(self, member, route) {
                return true;
            }
            update_figure(weights, member, |_| 0.0);
        }
        false
    }

    #[inline(always)]
    fn draw<const MULTI: usize>(&mut self, weights: &[u32]) -> Option<usize> {
        let weights = weights.iter().map(|&bits| f64::from(f32::from_bits(bits)));
        let total: f64 = weights.clone().sum();
        if total == 0.0 {
            return None;
        }
        let (dice, fraction) = dice::draw(self.dice.read());
        self.dice = Dice::showing(dice);
        // The first whose running sum is above the draw or, if rounding leaves none, the last.
        let (mut sum, mut drawn) = (0.0, 0);
        for (member, weight) in weights.enumerate() {
            if weight > 0.0 && sum <= fraction * total {
                drawn = member;
            }
            sum += weight;
        }
        let member = || table::<M::StateId, MULTI>().entries[drawn].name();
        note!(self.listener, Note::Drew { multi: M::Target::ALL[MULTI].name(), member: member() });
        Some(drawn)
    }

    #[inline(always)]
    fn read_figures<const MULTI: usize>(&self) -> Figures<M> {
        let (mut buffer, mut index) = (Figures::<M>::filled(0), 0);
        let (multi, figures) = (const { M::Target::ALL[MULTI] }, buffer.as_mut_slice());
        let members = table::<M::StateId, MULTI>().entries;
        each!(member in members, at most table::<M::StateId, MULTI>().entries.len() => {
            let figure = match M::figure_of_member(self.states, MULTI, index, self.context) {
                Some(written) => capped(written),
                None => 1.0,
            };
            note!(self.listener, Note::Figure {
                multi: multi.name(),
                member: member.name(),
                figure: figure.clamp(f32::MIN, f32::MAX),
            });
            figures[index] = if figure > 0.0 { figure } else { 0.0 }.to_bits();
            index += 1;
        });
        buffer
    }

    /// When a watcher chooses again, the member that holds the current leaf, unless it is out. Nothing
    /// in a sequence that is about to start does.
    #[inline(always)]
    fn holder<const MULTI: usize>(
        &self,
        figures: &[u32],
        route: Route<M::StateId>,
    ) -> Option<usize> {
        if IS_WATCHER && !route.starts_sequence {
            let (members, mut index) = (table::<M::StateId, MULTI>().entries, 0);
            each!(member in members, at most table::<M::StateId, MULTI>().entries.len() => {
                if holds(self.position.place, *member) {
                    return if f32::from_bits(figures[index]) > 0.0 { Some(index) } else { None };
                }
                index += 1;
            });
        }
        None
    }

    #[inline(always)]
    fn of_this_multi<const MULTI: usize>(buffer: &mut Figures<M>) -> &mut [u32] {
        &mut buffer.as_mut_slice()[..const { table::<M::StateId, MULTI>().entries.len() }]
    }
}

/// While a sequence is followed only that holds the current leaf, and no other sequence ever does.
#[inline(always)]
fn holds<I: Layout>(place: Place<I>, target: I::Target) -> bool {
    match (multi_at::<I>(target.index()), place.following()) {
        (_, None) if !I::SUMMARY.has_sequences => includes(target, place.leaf),
        (None, following) => following.is_none() && target.index() == place.leaf.index(),
        (Some(multi), following) if multi.kind == MultiKind::Sequence => following == Some(target),
        (Some(multi), _) if !multi.entries.is_empty() => any_holds(place, multi.entries),
        (Some(_), following) => following.is_none() && includes(target, place.leaf),
    }
}

fn any_holds<I: Layout>(place: Place<I>, entries: &[I::Target]) -> bool {
    entries.iter().any(|&entry| holds(place, entry))
}

/// The first member with the highest score.
#[inline(always)]
fn highest(scores: &[u32]) -> Option<usize> {
    let (mut best, mut highest) = (0, 0.0);
    for (member, &bits) in scores.iter().enumerate() {
        if f32::from_bits(bits) > highest {
            (best, highest) = (member, f32::from_bits(bits));
        }
    }
    (highest > 0.0).then_some(best)
}

/// Changes one member's figure. With no index into them, a few figures can stay in registers.
#[inline(always)]
fn update_figure(figures: &mut [u32], member: usize, mut new: impl FnMut(f32) -> f32) {
    for (index, bits) in figures.iter_mut().enumerate() {
        if index == member {
            *bits = new(f32::from_bits(*bits)).to_bits();
        }
    }
}
