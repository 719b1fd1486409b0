//! What became of one candidate.

use crate::value::impl_plain_value;
use crate::verdict::Answer;
use crate::{Machine, Verdict};

/// One line of an [`Explanation`](crate::Explanation).
pub struct Candidate<M: Machine> {
    pub(super) leaf: M::StateId,
    pub(super) answer: Answer,
}

impl_plain_value!(Candidate { leaf, answer });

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
