//! Going through a multi's candidates, up to one that is willing.

use super::Rules;
use crate::machine::ast::MultiKind;
use crate::machine::leaf_set::LeafSet;
use crate::machine::lower::logic::{
    all, answer, any, by_state, either, not, provided, steps, when,
};
use crate::machine::lower::steps::{
    Aim, Answer, Call, Guard, Has, Note, Routine, Status, Step, StepOf, Steps, Subject, Test,
};
use crate::machine::model::{Entry, MultiIndex, Named};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Purpose {
    Change,
    /// A watcher chooses again: the current leaf is asked only whether it can stay.
    Watch,
}

impl<'a> Rules<'a> {
    pub(super) fn choose(&self, index: MultiIndex, purpose: Purpose) -> Steps<'a> {
        let multi = &self.machine.multis[index];
        // An outer auto multi has the last word, since it notes its watch on the way back.
        let entry = |entry: &'a Entry| {
            self.try_entry(entry, purpose, multi.is_auto.then_some(index).or(entry.watcher))
        };
        let tries = match multi.kind {
            MultiKind::Ordered => multi.entries.iter().flat_map(entry).collect(),
            MultiKind::Best | MultiKind::Random => steps![
                Step::Rank(index),
                (purpose == Purpose::Watch).then(|| self.favour_holder(index)),
                Step::ByRank(
                    index,
                    multi
                        .entries
                        .iter()
                        .zip(0..)
                        .map(|(each, member)| steps![entry(each), Step::TakeOut(member)])
                        .collect()
                ),
            ],
            MultiKind::Sequence => steps![
                (purpose == Purpose::Watch).then(|| self.stay_in_sequence(index)),
                self.try_step(StepOf { sequence: index, index: 0 }),
                Step::SetStatus(Status::Clear),
            ],
        };
        steps![tries, answer(false)]
    }

    /// Returns if the entry has a willing candidate.
    fn try_entry(
        &self,
        entry: &'a Entry,
        purpose: Purpose,
        watcher: Option<MultiIndex>,
    ) -> Steps<'a> {
        let won = steps![watcher.map(Step::SetWatcher), answer(true)];
        let leaf = match (entry.target.named, purpose) {
            (Named::Multi(multi), Purpose::Change) => {
                return when(Test::Holds(self.call(Routine::Choose(multi))), won);
            }
            (Named::Multi(multi), Purpose::Watch) => {
                return when(Test::Holds(self.call(Routine::Watch(multi))), won);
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
        let is_current = provided(purpose == Purpose::Watch, || {
            Test::In(Subject::Current, self.machine.leaf(leaf))
        });
        steps![
            Step::Do(Call { leaf: Some(&entry.target.word), ..self.call(Routine::Consider) }),
            either(
                is_current,
                when(self.may_stay(leaf), steps![Step::Stay, answer(true)]),
                when(all([not(exit_refuses), self.may_enter(leaf)]), won),
            ),
        ]
    }

    fn try_step(&self, step: StepOf) -> Steps<'a> {
        let entry = self.machine.multis[step.sequence].entries.get(step.index);
        steps![
            Step::SetStatus(Status::Step(step)),
            entry.map(|entry| self.try_entry(entry, Purpose::Change, None))
        ]
    }

    /// For a watcher, the current leaf stands in for the sequence that it is in.
    fn stay_in_sequence(&self, sequence: MultiIndex) -> Steps<'a> {
        let own = &self.machine.multis[sequence].leaves;
        let may_stay = by_state(self.machine, Subject::Current, |state, inner| {
            let is_asked = !state.ty.is_unit && !own.within(&state.leaves).is_empty();
            all([if is_asked { Test::Ask(Guard::Stay, state) } else { Test::Always(true) }, inner])
        });
        let stay = steps![
            Step::RecallCurrent,
            Step::Do(self.call(Routine::Consider)),
            when(may_stay, Step::Stay),
            Step::Return(Answer::Whether(Test::Stays)),
        ];
        when(Test::Following(Some(sequence)), stay)
    }

    /// The member that holds the current leaf is favoured, unless its own figure takes it out.
    fn favour_holder(&self, index: MultiIndex) -> Steps<'a> {
        let multi = &self.machine.multis[index];
        if multi.kind == MultiKind::Best && multi.margin.is_none() {
            return Vec::new();
        }
        let favour = |(member, entry): (usize, &Entry)| {
            when(
                all([self.holds(entry.target.named), Test::IsRanked(member)]),
                Step::Favour(index, member),
            )
        };
        multi.entries.iter().enumerate().flat_map(favour).collect()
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

    /// Tries the step after the one in the search's status, with its sequence as the target.
    pub(super) fn choose_next_step(&self) -> Steps<'a> {
        let cases = self.storage.steps.iter().filter(|step| step.index > 0).map(|&next| {
            let sequence = Aim::Multi(next.sequence, &self.machine.multis[next.sequence].name);
            let steps = steps![
                Step::SetTarget(sequence),
                Step::Tell(Note::Aimed { by_search: true }),
                self.try_step(next)
            ];
            (StepOf { index: next.index - 1, ..next }, steps)
        });
        steps![Step::ByStep(cases.collect()), answer(false)]
    }
}
