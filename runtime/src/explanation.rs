use core::fmt::{self, Display};

use crate::__private::{Array, Chooser, Dispatch, Layout, Reset, Search, Witness};
use crate::value::impl_plain_value;
use crate::{Id, Machine, Refusal, Target};

/// What every candidate of a target would say, from [`explain`](crate::Drive::explain).
///
/// It borrows nothing, so it can be kept and shown later.
///
/// ```
#[doc = include_str!("doc/player.md")]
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
    answers: <M::StateId as Layout>::Answers,
}

impl_plain_value!(Explanation { current, target, result, answers });

/// One line of an [`Explanation`].
pub struct Candidate<M: Machine> {
    leaf: M::StateId,
    verdict: Verdict,
    refused_by: Option<&'static str>,
}

impl_plain_value!(Candidate { leaf, verdict, refused_by });

/// What became of a [`Candidate`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Verdict {
    /// No guard refused, so this is the leaf that would be entered.
    Chosen,
    /// The current leaf, or a parent of it, would not be left for this candidate.
    CannotExit,
    /// The candidate, or a parent of it, would not be entered.
    CannotEnter,
    /// An earlier candidate was chosen.
    NotAsked,
}

/// A candidate's verdict, and the name of the state that refused.
pub type Answer = (Verdict, Option<&'static str>);

impl<M: Machine> Explanation<M> {
    pub(crate) fn new<C: ?Sized>(machine: &M, context: &C, target: M::Target) -> Self
    where
        M: Dispatch<C>,
    {
        let (states, position) = M::parts(machine);
        let mut answers = <M::StateId as Layout>::Answers::filled((Verdict::NotAsked, None));
        let mut recorder = Recorder {
            search: Search::new(target, position, states, context, (Verdict::NotAsked, None)),
            current: position.current(),
            answers: answers.as_mut_slice().iter_mut(),
        };
        let found = M::StateId::choose(target, &mut recorder);
        let result = recorder.search.result(found);
        Self { current: position.current(), target, result, answers }
    }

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

    /// Every candidate, in the order in which they are tried.
    pub fn candidates(&self) -> impl ExactSizeIterator<Item = Candidate<M>> + Clone + use<M> {
        let answers = self.answers;
        self.target.members().iter().enumerate().map(move |(index, &leaf)| {
            let answer = answers.as_slice().get(index).copied();
            let (verdict, refused_by) = answer.unwrap_or((Verdict::NotAsked, None));
            Candidate { leaf, verdict, refused_by }
        })
    }
}

impl<M: Machine> Candidate<M> {
    /// The leaf that was considered.
    pub const fn leaf(&self) -> M::StateId {
        self.leaf
    }

    /// What became of it.
    pub const fn verdict(&self) -> Verdict {
        self.verdict
    }

    /// The name of the state whose guard said no. It may be a parent, which has no id.
    pub const fn refused_by(&self) -> Option<&'static str> {
        self.refused_by
    }
}

impl<M: Machine> Display for Explanation<M> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} from {}: ", self.target, self.current)?;
        match self.result {
            Ok(leaf) => write!(f, "would enter {leaf}")?,
            Err(_) => f.write_str("refused")?,
        }
        let members = self.target.members();
        let digits = members.len().checked_ilog10().unwrap_or(0) as usize + 1;
        let width = members.iter().map(|leaf| leaf.name().chars().count()).max().unwrap_or(0);
        for (number, candidate) in (1..).zip(self.candidates()) {
            write!(f, "\n  {number:digits$}. {:width$}  ", candidate.leaf)?;
            let state = candidate.refused_by.unwrap_or_default();
            match candidate.verdict {
                Verdict::Chosen => f.write_str("yes")?,
                Verdict::CannotExit => write!(f, "no: {state}.can_exit")?,
                Verdict::CannotEnter => write!(f, "no: {state}.can_enter")?,
                Verdict::NotAsked => f.write_str("not asked")?,
            }
        }
        Ok(())
    }
}

/// Listens in on the search that `can_set` makes, so that the two cannot disagree.
struct Recorder<'a, M: Machine, C: ?Sized> {
    search: Search<'a, M, C, Reset, Answer>,
    current: M::StateId,
    answers: core::slice::IterMut<'a, Answer>,
}

impl Witness for Answer {
    fn refused(&mut self, verdict: Verdict, parent: Option<&'static str>) {
        *self = (verdict, parent);
    }
}

impl<M: Dispatch<C>, C: ?Sized> Chooser<M::StateId> for Recorder<'_, M, C> {
    fn leaf(&mut self, leaf: M::StateId) -> bool {
        self.member(leaf, None)
    }

    fn member(&mut self, leaf: M::StateId, watcher: Option<M::Target>) -> bool {
        self.search.witness = (Verdict::CannotEnter, None);
        let chosen = self.search.member(leaf, watcher);
        if let Some(answer) = self.answers.next() {
            let (verdict, parent) = self.search.witness;
            let leaf = if verdict == Verdict::CannotExit { self.current } else { leaf };
            *answer = if chosen {
                (Verdict::Chosen, None)
            } else {
                (verdict, parent.or(Some(leaf.name())))
            };
        }
        chosen
    }
}
