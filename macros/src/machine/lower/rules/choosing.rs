//! Going through a multi's candidates, up to one that is willing.

use super::Rules;
use crate::machine::ast::{Manner, MultiKind};
use crate::machine::leaf_set::LeafSet;
use crate::machine::lower::logic::{
    all, answer, any, by_state, either, not, provided, steps, when,
};
use crate::machine::lower::steps::{
    Aim, Answer, Call, Guard, Has, Note, Routine, Status, Step, StepOf, Steps, Subject, Test,
};
use crate::machine::model::{Action, Entry, MultiIndex, Named};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Purpose {
    Change,
    /// The same for an entry that stands alone, so that `force` asks a leaf nothing.
    Single,
    /// A watcher chooses again: the current leaf is asked only whether it can stay.
    Watch,
}

impl<'a> Rules<'a> {
    pub(super) fn choose(&self, index: MultiIndex, purpose: Purpose) -> Steps<'a> {
        let multi = &self.machine.multis[index];
        let stands_for_a_leaf = multi.parent.is_some()
            && multi.members.iter().all(|default| {
                matches!(self.machine.behind(&default.target).named, Named::Leaf(_))
            });
        // An outer auto multi has the last word, since it notes its watch on the way back.
        let entry = |entry: &'a Entry| {
            let watch = multi.is_auto.then_some(index).or(entry.watcher).map(Step::SetWatcher);
            self.try_entry(
                entry,
                if stands_for_a_leaf { Purpose::Single } else { purpose },
                steps![watch],
            )
        };
        let tries = match multi.kind {
            MultiKind::Ordered => multi.entries.iter().flat_map(entry).collect(),
            MultiKind::Best | MultiKind::Random => {
                let members = multi
                    .entries
                    .iter()
                    .zip(0..)
                    .map(|(each, member)| steps![entry(each), Step::TakeOut(member)]);
                steps![
                    Step::Rank(index),
                    (purpose == Purpose::Watch).then(|| self.favour_holder(index)),
                    Step::ByRank(index, members.collect()),
                ]
            }
            MultiKind::Sequence => steps![
                (purpose == Purpose::Watch).then(|| self.stay_in_sequence(index)),
                Step::Tell(Note::Tries(Some(index))),
                Step::SetStatus(Status::Step(StepOf { sequence: index, index: 0 })),
                multi.entries.first().map(|first| self.try_entry(
                    first,
                    Purpose::Change,
                    Vec::new()
                )),
                Step::SetStatus(Status::Clear),
                Step::Tell(Note::Tries(None)),
            ],
        };
        steps![tries, stands_for_a_leaf.then_some(Step::BlameEntry), answer(false)]
    }

    /// Returns, after the steps `if_chosen`, if the entry has a willing candidate.
    fn try_entry(&self, entry: &'a Entry, purpose: Purpose, if_chosen: Steps<'a>) -> Steps<'a> {
        let won = steps![if_chosen, answer(true)];
        let leaf = match (entry.target.named, purpose) {
            (Named::Multi(multi), Purpose::Watch) => {
                return when(Test::Holds(self.call(Routine::Watch(multi))), won);
            }
            (Named::Multi(multi), _) => {
                return when(Test::Holds(self.call(Routine::Choose(multi))), won);
            }
            (Named::Leaf(leaf), _) => leaf,
            (Named::Parent(_), _) => return Vec::new(),
        };
        let exit_guards =
            if purpose == Purpose::Watch { Has::CanExitUnderWatch } else { Has::CanExit };
        let exit_refuses = match self.has_exit_guards(exit_guards) {
            never @ Test::Always(false) => never,
            possible => all([possible, not(Test::Holds(self.call(Routine::MayLeave)))]),
        };
        let is_forced = provided(purpose == Purpose::Single, || Test::Is(Manner::Force));
        let is_current = provided(purpose == Purpose::Watch, || {
            Test::In(Subject::Current, self.machine.leaf(leaf))
        });
        steps![
            Step::Do(Call { aim: Some(self.aim(&entry.target)), ..self.call(Routine::Consider) }),
            either(
                is_current,
                when(self.may_stay(leaf), steps![Step::Stay, answer(true)]),
                when(all([not(exit_refuses), any([is_forced, self.may_enter(leaf)])]), won),
            ),
        ]
    }

    /// For a watcher, the current leaf stands in for the sequence that it is in. A sequence that has
    /// begun, and will go on by itself, is not asked again whether it may begin.
    fn stay_in_sequence(&self, sequence: MultiIndex) -> Steps<'a> {
        let own = &self.machine.multis[sequence].leaves;
        let may_stay = by_state(self.machine, Subject::Current, |state, inner| {
            if state.ty.is_unit || own.within(&state.leaves).is_empty() {
                return inner;
            }
            let guards_the_start = if state.is_leaf {
                Test::IsInStep(StepOf { sequence, index: 0 })
            } else {
                Test::Always(true)
            };
            let is_excused =
                all([Test::StaysByEnter(state), guards_the_start, self.goes_on_alone()]);
            all([any([is_excused, Test::Ask(Guard::Stay, state)]), inner])
        });
        let stay = steps![
            Step::Do(Call { aim: Some(Aim::CurrentLeaf), ..self.call(Routine::Consider) }),
            when(may_stay, Step::Stay),
            Step::Return(Answer::Whether(Test::Stays)),
        ];
        when(Test::Following(Some(sequence)), stay)
    }

    /// Whether a sequence is followed, and its step can finish with no event.
    fn goes_on_alone(&self) -> Test<'a> {
        provided(self.storage.status.step != 0, || {
            all([not(Test::Following(None)), Test::Holds(self.call(Routine::FinishesAlone))])
        })
    }

    pub(super) fn finishes_alone(&self) -> Steps<'a> {
        let tick_arms = self.machine.on_tick.iter().flat_map(|item| &item.body);
        let by_arms = LeafSet::union(
            tick_arms
                .filter(|arm| matches!(arm.action.last(), Action::Finish(..)))
                .map(|arm| &arm.reach),
        );
        let needs_help = by_state(self.machine, Subject::Current, |state, inner| {
            let finishes = any([
                Test::Always(
                    state.traits.lasts.is_some() || state.is_leaf && by_arms.contains(state.number),
                ),
                provided(!state.ty.is_unit, || Test::UpdateMayFinish(state)),
                self.machines_can_be_done(state),
            ]);
            all([not(finishes), inner])
        });
        steps![Step::Return(Answer::Whether(not(needs_help)))]
    }

    /// The member that holds the current leaf is favoured, unless its own figure takes it out. That
    /// does not take out a sequence that will go on by itself.
    fn favour_holder(&self, index: MultiIndex) -> Steps<'a> {
        let favour = |(member, entry): (usize, &Entry)| {
            let is_in = any([Test::IsRanked(member), self.goes_on_alone()]);
            when(self.holds(entry.target.named), when(is_in, Step::Favour(index, member)))
        };
        self.machine.multis[index].entries.iter().enumerate().flat_map(favour).collect()
    }

    /// While a sequence is followed only that holds the current leaf, and no other sequence ever does.
    fn holds(&self, member: Named) -> Test<'a> {
        let (mut leaves, mut sequences, mut pending) = (Vec::new(), Vec::new(), vec![member]);
        while let Some(named) = pending.pop() {
            match named {
                Named::Multi(multi) if self.machine.multis[multi].kind == MultiKind::Sequence => {
                    sequences.push(Test::Following(Some(multi)));
                }
                Named::Multi(multi) => {
                    pending.extend(
                        self.machine.multis[multi].entries.iter().map(|entry| entry.target.named),
                    );
                }
                Named::Leaf(leaf) => leaves.push(leaf),
                Named::Parent(_) => {}
            }
        }
        let follows_none =
            not(provided(self.storage.status.step != 0, || not(Test::Following(None))));
        let is_in_leaf =
            provided(!leaves.is_empty(), || Test::InAny(LeafSet::of(leaves).iter().collect()));
        any(sequences.into_iter().chain([all([follows_none, is_in_leaf])]))
    }

    /// Tries the step after the one in the search's status, with its sequence as the target and the watch kept.
    pub(super) fn choose_next_step(&self) -> Steps<'a> {
        let cases = self.storage.steps.iter().filter(|step| step.index > 0).map(|&next| {
            let sequence = &self.machine.multis[next.sequence];
            let steps = steps![
                Step::SetTarget(Aim::Multi(next.sequence, &sequence.name)),
                Step::Tell(Note::Aimed { by_search: true }),
                Step::SetStatus(Status::Step(next)),
                self.try_entry(
                    &sequence.entries[next.index],
                    Purpose::Single,
                    steps![Step::RestoreWatch]
                ),
            ];
            (StepOf { index: next.index - 1, ..next }, steps)
        });
        steps![Step::RememberWatch, Step::ByPlaceInSequence(cases.collect()), answer(false)]
    }
}
