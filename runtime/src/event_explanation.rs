use core::cell::{Cell, RefCell};
use core::fmt::{self, Display};

use crate::explanation::Recorder;
use crate::listener::Told;
use crate::note::Note;
use crate::peek::{Peeked, peek};
use crate::value::impl_plain_value;
use crate::{ArmAction, ArmInfo, Drive, Explanation, Machine, Outcome, Refusal};

/// Says what `handle` would do with an event, and why. It answers "why did this do nothing?".
///
/// It takes what `handle` takes, and runs the same conditions and guards, but no block or hook, and
/// it changes nothing. A machine with no context takes `&mut ()`. If the arm passes the event on,
/// the inner machine is asked in the same way, but what the host would then hear is not foretold.
///
/// ```
#[doc = include_str!("doc/player.md")]
/// player.handle(PlayerEvent::Hit, &mut hero);
///
/// let why = multistate::explain_event(&mut player, PlayerEvent::Hit, &mut hero);
/// assert_eq!(why.outcome(), Outcome::Buffered);
/// assert_eq!(why.to_string(), "Hit in Flinch: would be kept for later, by `Flinch => wait`");
/// assert!(!player.is_buffering());
/// ```
pub fn explain_event<'e, M: Drive<C>, C: ?Sized>(
    machine: &mut M,
    event: impl Into<M::BorrowedEvent<'e>>,
    context: &mut C,
) -> EventExplanation<M> {
    peek(machine, Peeked::Everything);
    let (current, arm, recorder) = (machine.current(), Cell::new(None), RefCell::new(None));
    let depth = Cell::new(0);
    let listener = |note| match note {
        Note::Into { .. } | Note::Out if recorder.borrow().is_none() => {
            depth.set(depth.get() + if note == Note::Out { -1 } else { 1 });
        }
        // An inner machine is trying the event.
        _ if depth.get() > 0 => {}
        Note::ArmMatched(index) => arm.set(M::GRAPH.arms().get(index).copied()),
        Note::Aimed { target } => {
            recorder
                .replace(target.parse().ok().map(|target| (Recorder::new(current, target), None)));
        }
        note => {
            if let Some((recorder, refused)) = &mut *recorder.borrow_mut() {
                recorder.hear(note);
                if let Note::Refused { cause, .. } = note {
                    *refused = Some(Refusal { current, target: recorder.target, cause });
                }
            }
        }
    };
    let outcome = M::__handle(machine, event.into(), context, Told::<true>::new(&listener));
    let entered = outcome.change().map_or(current, |change| change.next());
    let search = recorder
        .into_inner()
        .map(|(recorder, refused)| recorder.finish(refused.map_or(Ok(entered), Err)));
    EventExplanation { current, arm: arm.get(), outcome, search }
}

/// What an event would do, from [`explain_event`]. It borrows nothing.
pub struct EventExplanation<M: Machine> {
    current: M::StateId,
    arm: Option<ArmInfo>,
    outcome: Outcome<M>,
    search: Option<Explanation<M>>,
}

impl_plain_value!(EventExplanation { current, arm, outcome, search });

impl<M: Machine> EventExplanation<M> {
    /// What `handle` would return.
    pub const fn outcome(&self) -> Outcome<M> {
        self.outcome
    }

    /// The arm that would decide. `None` if the machine is done, and so ignores every event.
    pub const fn arm(&self) -> Option<ArmInfo> {
        self.arm
    }

    /// Each candidate's verdict, if the arm has a target that is not already current.
    pub const fn explanation(&self) -> Option<Explanation<M>> {
        self.search
    }
}

impl<M: Machine> Display for EventExplanation<M> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(arm) = self.arm else {
            return write!(f, "the machine is done, in {}, and ignores events", self.current);
        };
        write!(f, "{} in {}: ", arm.trigger(), self.current)?;
        match (self.outcome, arm.action(), arm.target().filter(|_| arm.otherwise().is_none())) {
            (Outcome::Changed(change), ..) => write!(f, "would enter {}", change.next())?,
            (Outcome::Buffered, ..) => f.write_str("would be kept for later")?,
            (Outcome::Refused(_), ..) => f.write_str("would be refused")?,
            (_, _, Some(target)) => write!(f, "{target} is already current")?,
            (_, ArmAction::Finish, _) => f.write_str("would finish the state")?,
            (_, ArmAction::Done, _) => f.write_str("would end the machine's work")?,
            (_, ArmAction::Pass, _) => f.write_str("would be passed on")?,
            _ => f.write_str("no change is asked for")?,
        }
        write!(f, ", by `{arm}`")?;
        self.search.iter().try_for_each(|search| write!(f, "\n{search}"))
    }
}
