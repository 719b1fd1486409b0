//! Why a target would be entered or refused, and why an event would do what it does.

mod candidate;
mod figure;
mod recorder;

use core::fmt::{self, Display};

pub use candidate::Candidate;
pub use figure::Figure;
pub(crate) use recorder::Recorder;

use crate::storage::layout::Layout;
use crate::storage::multi::{each_candidate, includes, multi_at};
use crate::storage::stores::Array;
use crate::value::impl_plain_value;
use crate::verdict::Answer;
use crate::{Id, Machine, MultiKind, Refusal, Target, Verdict};

type AnswersOf<M> = <<M as Machine>::__Layout as Layout>::Answers;
type FiguresOf<M> = <<M as Machine>::__Layout as Layout>::Figures;

/// Whether the member has this leaf, with the sequence that it would start, among its candidates.
/// `sequence` is the one that the member is the first step of.
fn leads_to<M: Machine>(
    member: M::Target,
    sequence: Option<M::Target>,
    candidate: (M::Target, Option<M::Target>),
) -> bool {
    let mut is_found = false;
    each_candidate::<M::__Layout>(member, sequence, &mut |leaf, starts| {
        is_found |= (leaf, starts) == candidate
    });
    is_found
}

/// What every candidate of a target would say, from [`explain`](crate::Drive::explain).
///
/// It borrows nothing, so it can be kept and shown later.
///
/// ```
#[doc = include_str!("../doc/player.md")]
/// let explanation = player.explain(PlayerTarget::Idle, &hero);
/// assert_eq!(explanation.result(), Ok(PlayerStateId::Locomotion));
///
/// let first = explanation.candidates().next().unwrap();
/// assert_eq!((first.verdict(), first.refused_by()), (Verdict::CannotEnter, Some("WallSlide")));
///
/// assert_eq!(explanation.to_string(), "\
/// Idle from Locomotion: would enter Locomotion
///   1. WallSlide   no: WallSlide.can_enter
///   2. Locomotion  yes");
/// ```
pub struct Explanation<M: Machine> {
    current: M::StateId,
    target: M::Target,
    result: Result<M::StateId, Refusal<M>>,
    answers: AnswersOf<M>,
    /// Each figure that was read: the indices of its multi and its member, and its bits.
    figures: [FiguresOf<M>; 3],
}

impl_plain_value!(Explanation { current, target, result, answers, figures });

impl<M: Machine> Explanation<M> {
    /// The leaf that was current.
    pub const fn current(&self) -> M::StateId {
        self.current
    }

    /// What was asked about.
    pub const fn target(&self) -> M::Target {
        self.target
    }

    /// What [`can_set`](crate::Drive::can_set) would have returned.
    ///
    /// # Errors
    ///
    /// The refusal, if no candidate was chosen.
    pub const fn result(&self) -> Result<M::StateId, Refusal<M>> {
        self.result
    }

    /// Every candidate, in the written order.
    pub fn candidates(&self) -> impl ExactSizeIterator<Item = Candidate<M>> + Clone + use<M> {
        let answers = self.answers;
        self.target.members().iter().enumerate().map(move |(index, &leaf)| {
            let answer = answers.as_slice().get(index).copied().unwrap_or(Answer::NOT_ASKED);
            Candidate { leaf, answer }
        })
    }

    /// Each score and weight that was read, in that order.
    pub fn figures(&self) -> impl Iterator<Item = Figure<M>> + Clone + use<M> {
        let figures = self.figures;
        (0..FiguresOf::<M>::LENGTH).map_while(move |index| {
            let [multi, member, bits] = figures.map(|column| column.as_slice()[index]);
            let target = |index: u32| M::Target::from_index(index as usize);
            Some(Figure { multi: target(multi)?, member: target(member)?, bits })
        })
    }

    /// What stands after a candidate's verdict if a figure decided when it was tried.
    fn write_figures(
        &self,
        place: usize,
        candidate: Candidate<M>,
        f: &mut fmt::Formatter<'_>,
    ) -> fmt::Result {
        let (mut sequence, mut places) = (None, 0..);
        each_candidate::<M::__Layout>(self.target, None, &mut |_, starts| {
            sequence = if places.next() == Some(place) { starts } else { sequence };
        });
        let mut figures = self.figures().filter(|figure| {
            let around =
                sequence.filter(|&sequence| includes::<M::__Layout>(sequence, figure.multi));
            leads_to::<M>(figure.member, around, (candidate.leaf.into(), sequence))
        });
        let mut separator = "  (";
        figures.try_for_each(|Figure { multi, member, bits }| {
            let figure = f32::from_bits(bits);
            let kind = multi_at::<M::__Layout>(multi.index()).map(|multi| multi.kind);
            let verb = if kind == Some(MultiKind::Best) { "scores" } else { "weighs" };
            write!(f, "{}{member} {verb} {figure}", core::mem::replace(&mut separator, ", "))
        })?;
        match candidate.tried_before() {
            _ if separator != ", " => Ok(()),
            Some(order) => write!(f, "; try {})", order + 1),
            None => f.write_str(")"),
        }
    }
}

impl<M: Machine> Display for Explanation<M> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} from {}: ", self.target, self.current)?;
        match self.result {
            Ok(leaf) => write!(f, "would enter {leaf}")?,
            Err(refusal) if refusal.cause == crate::Cause::NeedsData => {
                f.write_str("refused, since only an arm can give it its data")?;
            }
            Err(_) => f.write_str("refused")?,
        }
        let members = self.target.members();
        let digits = members.len().checked_ilog10().unwrap_or(0) as usize + 1;
        let width = members.iter().map(|leaf| leaf.name().chars().count()).max().unwrap_or(0);
        for (number, candidate) in (1..).zip(self.candidates()) {
            write!(f, "\n  {number:digits$}. {:width$}  ", candidate.leaf)?;
            let state = candidate.refused_by().unwrap_or_default();
            match (candidate.verdict(), candidate.refused_in()) {
                (Verdict::Chosen, _) => f.write_str("yes")?,
                (Verdict::CannotExit, None) => write!(f, "no: {state}.can_exit")?,
                (Verdict::CannotExit, Some(inner)) => {
                    write!(f, "no: {state}.can_exit, in {inner}")?
                }
                (Verdict::CannotEnter, _) => write!(f, "no: {state}.can_enter")?,
                (Verdict::CoolingDown, _) => write!(f, "no: {state} is cooling down")?,
                (Verdict::NoScore, _) => f.write_str("no: not above 0")?,
                (Verdict::NotAsked, _) => f.write_str("not asked")?,
            }
            self.write_figures(number - 1, candidate, f)?;
        }
        Ok(())
    }
}
