/// What became of a [`Candidate`](crate::Candidate).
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
    pub(crate) verdict: Verdict,
    pub(crate) refused_by: Option<&'static str>,
    pub(crate) refused_in: Option<&'static str>,
    pub(crate) order: Option<u16>,
    pub(crate) figure_bits: Option<u32>,
}

impl Answer {
    pub(crate) const NOT_ASKED: Self = Self {
        verdict: Verdict::NotAsked,
        refused_by: None,
        refused_in: None,
        order: None,
        figure_bits: None,
    };
}
