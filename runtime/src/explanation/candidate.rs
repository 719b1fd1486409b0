//! What became of one candidate.

use crate::Machine;
use crate::value::impl_plain_value;

/// One line of an [`Explanation`](crate::Explanation).
pub struct Candidate<M: Machine> {
    pub(super) leaf: M::StateId,
    pub(super) answer: Answer,
}

impl_plain_value!(Candidate { leaf, answer });

/// What became of a [`Candidate`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Verdict {
    /// No guard refused, so this is the leaf that would be entered.
    Chosen,
    /// The current leaf, a parent of it or an inner machine would not be left for this candidate.
    CannotExit,
    /// The candidate, or a parent of it, would not be entered.
    CannotEnter,
    /// Another candidate was chosen first.
    NotAsked,
    /// The cooldown of the candidate, or of a parent of it, has not run out.
    CoolingDown,
    /// Its score or weight, or that of the member it is in, is not above 0.
    NoScore,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[doc(hidden)]
pub struct Answer {
    pub(super) verdict: Verdict,
    pub(super) refused_by: Option<&'static str>,
    pub(super) refused_in: Option<&'static str>,
    pub(super) order: Option<u16>,
    pub(super) figure_bits: Option<u32>,
}

impl Answer {
    pub(super) const NOT_ASKED: Self = Self {
        verdict: Verdict::NotAsked,
        refused_by: None,
        refused_in: None,
        order: None,
        figure_bits: None,
    };
}

impl<M: Machine> Candidate<M> {
    /// The leaf that was considered.
    pub const fn leaf(&self) -> M::StateId {
        self.leaf
    }

    /// What became of it.
    pub const fn verdict(&self) -> Verdict {
        self.answer.verdict
    }

    /// The name of the state whose guard or cooldown said no. It may be a parent, which has no id,
    /// or a state of an inner machine.
    pub const fn refused_by(&self) -> Option<&'static str> {
        self.answer.refused_by
    }

    /// If that state is an inner machine's, the name under which its own host runs that machine.
    pub const fn refused_in(&self) -> Option<&'static str> {
        self.answer.refused_in
    }

    /// How many candidates were tried before it, if it was tried.
    pub fn tried_before(&self) -> Option<usize> {
        self.answer.order.map(usize::from)
    }

    /// The score or weight of the innermost member that it is in, if one was read.
    pub fn figure(&self) -> Option<f32> {
        self.answer.figure_bits.map(f32::from_bits)
    }
}
