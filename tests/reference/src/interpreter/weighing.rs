//! The order in which best multis and random multis try their members.

use super::Interpreter;
use super::choosing::{Found, Search, Way};
use crate::coverage::{Rule, saw, saw_if};
use crate::declaration::{Kind, MultiId, Target};
use crate::record::{Verdict, Weighed, counted};

impl Interpreter<'_> {
    pub(super) fn visit_best(
        &self,
        id: MultiId,
        way: Way,
        search: &mut Search<'_>,
    ) -> Option<Found> {
        let mut members = self.members_still_in(id, way, search);
        if let Some(margin) = self.machine.multis[id.0].margin
            && let Some(holder) = self.holder_among(&members, way, search)
        {
            let (score, margin) = (members[holder].1, self.figure(margin, search.world));
            let overtakes = |&(_, other): &(_, f32)| score < other && other < score + margin;
            saw_if(members.iter().any(overtakes), Rule::MarginDecides);
            members[holder].1 += margin;
        }
        // The sort is stable, so ties stay in the written order.
        members.sort_by(|(_, one), (_, other)| other.total_cmp(one));
        saw_if(members.windows(2).any(|pair| pair[0].1 == pair[1].1), Rule::ScoresTie);
        members.into_iter().enumerate().find_map(|(rank, (member, _))| {
            saw_if(rank > 0, Rule::BestMemberRefuses);
            self.visit(member, way, search)
        })
    }

    pub(super) fn visit_random(
        &self,
        id: MultiId,
        way: Way,
        search: &mut Search<'_>,
    ) -> Option<Found> {
        let mut members = self.members_still_in(id, way, search);
        let mut holder = self.holder_among(&members, way, search);
        saw_if(holder.is_some() && members.len() > 1, Rule::HolderGoesFirstWithNoDraw);
        while !members.is_empty() {
            let weights: Vec<_> = members.iter().map(|&(_, weight)| weight).collect();
            let index = holder.take().unwrap_or_else(|| search.dice.draw(&weights));
            if let Some(found) = self.visit(members.remove(index).0, way, search) {
                return Some(found);
            }
            saw_if(members.len() > 1, Rule::DrawsAgain);
        }
        None
    }

    /// Reads every figure, and gives each member that its figure does not take out.
    fn members_still_in(
        &self,
        id: MultiId,
        way: Way,
        search: &mut Search<'_>,
    ) -> Vec<(Target, f32)> {
        let multi = &self.machine.multis[id.0];
        let mut members = Vec::new();
        for (&member, figure) in multi.members.iter().zip(&multi.figures) {
            let figure = figure.map_or(1.0, |figure| self.figure(figure, search.world));
            let candidates = self.machine.candidates(member).into_iter();
            let keys: Vec<_> =
                candidates.map(|one| (one.leaf, way.started().or(one.sequence))).collect();
            let weighed = Weighed { multi: Target::Multi(id), member, figure: counted(figure) };
            search.figures.push((weighed, keys.clone()));
            if figure > 0.0 {
                saw_if(figure.is_infinite(), Rule::InfiniteFigure);
                members.push((member, counted(figure)));
            } else if self.holds_the_leaf(member, way, search) && self.is_under_way() {
                saw(match multi.kind {
                    Kind::Best => Rule::BegunSequenceOutlivesItsScore,
                    _ => Rule::BegunSequenceOutlivesItsWeight,
                });
                members.push((member, 0.0));
            } else {
                saw(if figure.is_nan() { Rule::FigureIsNaN } else { Rule::FigureIsNotPositive });
                search.verdicts.extend(keys.into_iter().map(|key| (key, Verdict::NoScore)));
            }
        }
        saw_if(members.is_empty(), Rule::NoMemberIsLeft);
        members
    }

    /// In step 5, the index of the member that holds the current leaf.
    fn holder_among(
        &self,
        members: &[(Target, f32)],
        way: Way,
        search: &Search<'_>,
    ) -> Option<usize> {
        let holder =
            members.iter().position(|&(member, _)| self.holds_the_leaf(member, way, search));
        saw_if(holder.is_some() && self.current().sequence.is_some(), Rule::SequenceHoldsTheLeaf);
        holder
    }

    fn holds_the_leaf(&self, member: Target, way: Way, search: &Search<'_>) -> bool {
        search.is_watching
            && !way.starts_sequence
            && match self.current().sequence {
                Some(sequence) => self.machine.contains(member, Target::Multi(sequence)),
                None => (self.machine.candidates(member).iter())
                    .any(|candidate| candidate.key() == (self.current().leaf, None)),
            }
    }
}
