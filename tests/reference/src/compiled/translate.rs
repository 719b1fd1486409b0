//! Between the library's types and the test's own. Names carry the numbers: `S3`, `M0`, `r1`.

use multistate::{Candidate, Id, Machine};

use crate::declaration::{InnerId, MultiId, StateId, Target};
use crate::record::{
    Cause, Change, Line, Outcome, Refusal, Refuser, Timing, Verdict, Weighed, counted,
};

fn number(name: &str) -> usize {
    name[1..].parse().expect("a name is a letter and a number")
}

pub(super) fn leaf(id: impl Id) -> StateId {
    StateId(number(id.name()))
}

pub(super) fn target<M: Machine>(id: M::Target) -> Target {
    let name = id.name();
    if name.starts_with('M') {
        Target::Multi(MultiId(number(name)))
    } else if name.parse::<M::StateId>().is_ok() {
        Target::Leaf(leaf(id))
    } else {
        Target::Parent(StateId(number(name)))
    }
}

pub(super) fn real_target<M: Machine>(target: Target) -> M::Target {
    format!("{target:?}").parse().expect("the machine has every target that was declared")
}

pub(super) fn preview<M: Machine>(
    result: Result<M::StateId, multistate::Refusal<M>>,
) -> Result<StateId, Refusal> {
    result.map(leaf).map_err(Into::into)
}

pub(super) fn line<M: Machine>(candidate: Candidate<M>) -> Line {
    let inside = candidate.refused_in().map(|name| InnerId(number(name)));
    let refused_by = candidate.refused_by().map(|name| StateId(number(name)));
    let verdict = match (candidate.verdict(), refused_by) {
        (multistate::Verdict::Chosen, None) => Verdict::Chosen,
        (multistate::Verdict::CannotExit, Some(state)) => {
            Verdict::CannotExit(Refuser { state, inside })
        }
        (multistate::Verdict::CannotEnter, Some(state)) => Verdict::CannotEnter(state),
        (multistate::Verdict::CoolingDown, Some(state)) => Verdict::CoolingDown(state),
        (multistate::Verdict::NoScore, None) => Verdict::NoScore,
        (multistate::Verdict::NotAsked, None) => Verdict::NotAsked,
        _ => panic!("the rules have no verdict like {candidate:?}"),
    };
    let figure = candidate.figure().map(counted);
    Line { leaf: leaf(candidate.leaf()), verdict, order: candidate.tried_before(), figure }
}

pub(super) fn weighed<M: Machine>(read: multistate::Figure<M>) -> Weighed {
    let (multi, member, figure) = (read.multi(), read.member(), read.value());
    Weighed { multi: target::<M>(multi), member: target::<M>(member), figure: counted(figure) }
}

impl<M: Machine> From<multistate::Change<M>> for Change {
    fn from(change: multistate::Change<M>) -> Self {
        Self {
            previous: change.previous().map(leaf),
            next: leaf(change.next()),
            target: target::<M>(change.target()),
            next_priority: change.next_priority(),
            is_stop: change.is_stop(),
        }
    }
}

impl From<multistate::Timing> for Timing {
    fn from(time: multistate::Timing) -> Self {
        Self { elapsed: time.elapsed(), step: time.step() }
    }
}

impl<M: Machine> From<multistate::Refusal<M>> for Refusal {
    fn from(refusal: multistate::Refusal<M>) -> Self {
        let cause = match refusal.cause() {
            multistate::Cause::CannotExit => Cause::CannotExit,
            multistate::Cause::CannotEnter => Cause::CannotEnter,
            multistate::Cause::NoMember => Cause::NoMember,
            multistate::Cause::NeedsData => Cause::NeedsData,
            other => panic!("the rules have no cause like {other:?}"),
        };
        Self { current: leaf(refusal.current()), target: target::<M>(refusal.target()), cause }
    }
}

impl<M: Machine> From<multistate::Outcome<M>> for Outcome {
    fn from(outcome: multistate::Outcome<M>) -> Self {
        match outcome {
            multistate::Outcome::Changed(change) => Self::Changed(change.into()),
            multistate::Outcome::Unchanged => Self::Unchanged,
            multistate::Outcome::Buffered => Self::Buffered,
            multistate::Outcome::Refused(refusal) => Self::Refused(refusal.into()),
        }
    }
}
