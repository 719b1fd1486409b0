//! Turns the notes of one search into an [`Explanation`].

use super::{AnswersOf, Explanation, FiguresOf, leads_to};
use crate::note::{Guard, Note};
use crate::storage::multi::each_candidate;
use crate::storage::stores::Array;
use crate::verdict::Answer;
use crate::{Id, Machine, Refusal, Verdict};

pub(crate) struct Recorder<M: Machine> {
    current: M::StateId,
    pub(crate) target: M::Target,
    answers: AnswersOf<M>,
    figures: [FiguresOf<M>; 3],
    figure_count: usize,
    /// The place among the target's candidates of the one being asked.
    latest: Option<usize>,
    /// The sequence that it would start.
    sequence: Option<M::Target>,
    tried: u16,
    /// The inner machine that is being asked at each depth.
    inside: [Option<&'static str>; 8],
    depth: usize,
}

impl<M: Machine> Recorder<M> {
    pub(crate) fn new(current: M::StateId, target: M::Target) -> Self {
        Self {
            current,
            target,
            answers: Array::filled(Answer::NOT_ASKED),
            // No target has this index, so it ends the list.
            figures: [Array::filled(u32::MAX); 3],
            figure_count: 0,
            latest: None,
            sequence: None,
            tried: 0,
            inside: [None; 8],
            depth: 0,
        }
    }

    pub(crate) fn hear(&mut self, note: Note) {
        match note {
            Note::Into { machine } => {
                self.depth += 1;
                *self.innermost() = Some(machine);
            }
            Note::Starting { sequence } => {
                self.sequence = sequence.and_then(|name| name.parse().ok())
            }
            Note::Out => self.depth -= 1,
            Note::Candidate { leaf } => {
                self.latest = None;
                let (sequence, mut index) = (self.sequence, 0);
                each_candidate::<M::__Layout>(self.target, None, &mut |own, starts| {
                    if own.name() == leaf && starts == sequence {
                        self.latest = Some(index);
                    }
                    index += 1;
                });
                let order = Some(self.tried);
                self.tried += 1;
                self.amend(|answer| Answer { verdict: Verdict::Chosen, order, ..answer });
            }
            Note::Guard { state, guard: Guard::CanExit, answer: false } => {
                self.refuse(Verdict::CannotExit, state);
            }
            Note::Guard { state, answer: false, .. } => self.refuse(Verdict::CannotEnter, state),
            Note::CoolingDown { state } => self.refuse(Verdict::CoolingDown, state),
            Note::Figure { multi, member, figure } => {
                if let (Ok(multi), Ok(member)) = (multi.parse(), member.parse()) {
                    self.add_figure(multi, member, figure);
                }
            }
            _ => {}
        }
    }

    pub(crate) fn finish(self, result: Result<M::StateId, Refusal<M>>) -> Explanation<M> {
        let Self { current, target, answers, figures, .. } = self;
        Explanation { current, target, result, answers, figures }
    }

    /// Machines that are nested deeper than there is room for share the last place.
    fn innermost(&mut self) -> &mut Option<&'static str> {
        &mut self.inside[self.depth.min(7)]
    }

    fn refuse(&mut self, verdict: Verdict, state: &'static str) {
        let refused_in = *self.innermost();
        self.amend(|answer| Answer { verdict, refused_by: Some(state), refused_in, ..answer });
    }

    fn amend(&mut self, change: impl FnOnce(Answer) -> Answer) {
        if let Some(answer) = self.latest.and_then(|at| self.answers.as_mut_slice().get_mut(at)) {
            *answer = change(*answer);
        }
    }

    fn add_figure(&mut self, multi: M::Target, member: M::Target, figure: f32) {
        let row = [multi.index() as u32, member.index() as u32, figure.to_bits()];
        for (column, cell) in self.figures.iter_mut().zip(row) {
            if let Some(place) = column.as_mut_slice().get_mut(self.figure_count) {
                *place = cell;
            }
        }
        self.figure_count += 1;

        let verdict = if figure > 0.0 { Verdict::NotAsked } else { Verdict::NoScore };
        let mut answers = self.answers.as_mut_slice().iter_mut();
        each_candidate::<M::__Layout>(self.target, None, &mut |leaf, starts| {
            if let Some(answer) =
                answers.next().filter(|_| leads_to::<M>(member, self.sequence, (leaf, starts)))
            {
                *answer = Answer { verdict, figure_bits: Some(figure.to_bits()), ..*answer };
            }
        });
    }
}
