//! Best multis and random multis, whose members are tried in an order that their figures decide.

use super::search::{Route, Search};
use super::{Listener, dice};
use crate::__private::{Array, Dice, Dispatch, FiguresOf, Layout, Multi, includes, multi_at};
use crate::__tools::Note;
use crate::{Id, MultiKind};

/// The members' scores or weights. One that is out, or has been tried, has 0.
struct Figures<I: Layout>(FiguresOf<I>);

impl<I: Layout> Figures<I> {
    /// Each member that is still in, by its place in the list.
    fn remaining(&self) -> impl Iterator<Item = (usize, f32)> {
        let figures = self.0.as_slice().iter().map(|&bits| f32::from_bits(bits));
        figures.enumerate().filter(|&(_, figure)| figure > 0.0)
    }

    fn set(&mut self, member: usize, figure: f32) {
        if let Some(bits) = self.0.as_mut_slice().get_mut(member) {
            *bits = figure.to_bits();
        }
    }
}

/// Infinity counts as the largest number. NaN stays NaN, which is not above 0.
fn finite(figure: f32) -> f32 {
    figure.clamp(f32::MIN, f32::MAX)
}

impl<M: Dispatch<C>, C: ?Sized, L: Listener, const AGAIN: bool> Search<'_, M, C, L, AGAIN> {
    /// Tries the members from the highest score down, and ties in the written order.
    pub(super) fn find_best(
        &mut self,
        target: M::Target,
        multi: &Multi<M::StateId>,
        route: Route<M::StateId>,
    ) -> bool {
        let mut scores = self.read_figures(target, multi);
        let holder = self.holder(multi, &scores, route);
        let margin =
            holder.and_then(|_| M::margin_of_multi(self.states, target.index(), self.context));
        let margin = margin.filter(|margin| !margin.is_nan()).map_or(0.0, finite);
        let with_margin = |(member, score)| {
            (member, if Some(member) == holder { finite(score + margin) } else { score })
        };
        let higher =
            |best: (usize, f32), next: (usize, f32)| if next.1 > best.1 { next } else { best };
        while let Some((member, _)) = scores.remaining().map(with_margin).reduce(higher) {
            if self.try_entry(multi, member, &mut scores, route) {
                return true;
            }
        }
        false
    }

    /// Draws a member in proportion to the weights, and again among the rest while they refuse.
    pub(super) fn find_at_random(
        &mut self,
        target: M::Target,
        multi: &Multi<M::StateId>,
        route: Route<M::StateId>,
    ) -> bool {
        let mut weights = self.read_figures(target, multi);
        if let Some(holder) = self.holder(multi, &weights, route)
            && self.try_entry(multi, holder, &mut weights, route)
        {
            return true;
        }
        while let Some(member) = self.draw(&weights) {
            note!(
                self.listener,
                Note::Drew { multi: target.name(), member: multi.entries[member].name() }
            );
            if self.try_entry(multi, member, &mut weights, route) {
                return true;
            }
        }
        false
    }

    fn draw(&mut self, weights: &Figures<M::StateId>) -> Option<usize> {
        let (last, _) = weights.remaining().last()?;
        let total: f64 = weights.remaining().map(|(_, weight)| f64::from(weight)).sum();
        let (dice, fraction) = dice::draw(self.dice.read());
        self.dice = Dice::showing(dice);
        let mut sum = 0.0;
        let drawn = weights.remaining().find(|&(_, weight)| {
            sum += f64::from(weight);
            sum > fraction * total
        });
        Some(drawn.map_or(last, |(member, _)| member))
    }

    fn try_entry(
        &mut self,
        multi: &Multi<M::StateId>,
        member: usize,
        figures: &mut Figures<M::StateId>,
        route: Route<M::StateId>,
    ) -> bool {
        figures.set(member, 0.0);
        multi.entry(member).is_some_and(|entry| self.find_in(entry, route))
    }

    fn read_figures(&self, target: M::Target, multi: &Multi<M::StateId>) -> Figures<M::StateId> {
        let mut figures = Figures(Array::filled(0));
        for (index, member) in multi.entries.iter().enumerate() {
            let written = M::figure_of_member(self.states, target.index(), index, self.context);
            let figure = written.map_or(1.0, finite);
            note!(
                self.listener,
                Note::Figure { multi: target.name(), member: member.name(), figure }
            );
            figures.set(index, figure);
        }
        figures
    }

    /// When a watcher chooses again, the member that holds the current leaf, unless it is out. Nothing
    /// in a sequence that is about to start does.
    fn holder(
        &self,
        multi: &Multi<M::StateId>,
        figures: &Figures<M::StateId>,
        route: Route<M::StateId>,
    ) -> Option<usize> {
        let mut members = figures
            .remaining()
            .map(|(member, _)| member)
            .filter(|_| AGAIN && !route.starts_sequence);
        members.find(|&member| multi.entry(member).is_some_and(|entry| self.holds(entry)))
    }

    /// While a sequence is followed only that holds the current leaf, and no other sequence ever does.
    fn holds(&self, target: M::Target) -> bool {
        let (leaf, following) = (self.position.place.leaf, self.position.place.following());
        match multi_at::<M::StateId>(target.index()) {
            _ if !includes(target, leaf) => false,
            Some(multi) if multi.kind == MultiKind::Sequence => following == Some(target),
            Some(multi) if !multi.entries.is_empty() => {
                multi.entries.iter().any(|&entry| self.holds(entry))
            }
            _ => following.is_none(),
        }
    }
}
