//! Puts moves into words.

use multistate::__tools::{Fate, Guard, Note};
use multistate::{ArmAction, Drive};

use crate::Trace;
use crate::coverage::{self, Goal};
use crate::machines::Machines;
use crate::model::{Fault, Heard, Model, Situation};
use crate::moves::Choice;

impl<M: Drive<C>, C> Model<'_, M, C> {
    /// Makes the moves again. The trace ends at a panic, and names the last move's fault.
    pub(crate) fn tell(&self, moves: &[Choice]) -> (Trace, Situation<M, C>) {
        let (mut situation, mut heard) = (self.source.start(), Heard::default());
        let stances = self.machines.stances(&situation.machine, None);
        let leaves = coverage::met_at_start(&stances).map(|leaf| leaf.name(&self.machines));
        let mut trace = Trace::starting_in(leaves.collect::<Vec<_>>().join(", "));
        let mut fault = self.check_rules(&situation);
        for (index, &choice) in moves.iter().enumerate() {
            fault = self.make(choice, &mut situation, &mut heard);
            let is_in_full = index + 1 == moves.len() && fault.is_some();
            trace.push(
                choice.name(&self.inputs),
                happenings(&self.machines, &heard.notes, is_in_full),
            );
            if let Some(Fault::Panic(_)) = fault {
                break;
            }
        }
        trace.ending = fault.as_ref().map(|fault| format!("Now {fault}.")).unwrap_or_default();
        (trace, situation)
    }

    pub(crate) fn tell_goal(&self, goal: Goal, moves: &[Choice]) -> Trace {
        let verb = if let Goal::Leaf(..) = goal { "is reached" } else { "acts" };
        let (mut trace, _) = self.tell(moves);
        trace.ending = format!("So {} {verb}. {}", goal.name(&self.machines), trace.ending);
        trace.ending.truncate(trace.ending.trim_end().len());
        trace
    }
}

/// What one move did. Unless it is told in full, what most ticks do is left out: lone blocks, and
/// the questions of a watcher that stays.
pub(crate) fn happenings(machines: &Machines, notes: &[(usize, Note)], is_in_full: bool) -> String {
    let (mut phrases, mut search_began) = (Vec::new(), 0);
    for &(number, note) in notes {
        let machine = &machines.all[number];
        match note {
            Note::Aimed { .. } => search_began = phrases.len(),
            Note::Stayed if !is_in_full => phrases.truncate(search_began),
            Note::ArmMatched(arm) => {
                let arm = machine.graph.arms()[arm];
                if is_in_full || (arm.trigger(), arm.action()) != ("tick", ArmAction::Block) {
                    phrases.push(format!("{}`{arm}`", machine.prefix));
                }
            }
            _ => phrases.extend(phrase(note).map(|phrase| format!("{}{phrase}", machine.prefix))),
        }
    }
    phrases.dedup();
    phrases.join("; ")
}

fn phrase(note: Note) -> Option<String> {
    Some(match note {
        Note::Changed { previous: Some(previous), next, .. } => format!("{previous} -> {next}"),
        Note::Changed { previous: None, next, .. } => format!("starts in {next}"),
        Note::Stopped { leaf } => format!("stops in {leaf}"),
        Note::AlreadyCurrent { target } => format!("{target} is already current"),
        Note::Guard { state, guard, answer: false } => {
            let guard = match guard {
                Guard::CanEnter => "can_enter",
                Guard::CanStay => "can_stay",
                Guard::CanExit => "can_exit",
            };
            format!("{state}'s {guard} says no")
        }
        Note::CoolingDown { state } => format!("{state} is cooling down"),
        Note::Figure { member, figure, .. } if figure <= 0.0 || figure.is_nan() => {
            format!("{member} scores {figure}")
        }
        Note::Drew { multi, member, .. } => format!("{multi} draws {member}"),
        Note::DrewDuration { state, time, .. } => format!("{state} will last {time}"),
        Note::Refused { target, .. } => format!("{target} is refused"),
        Note::Finished => "finishes".to_owned(),
        Note::Done => "is done".to_owned(),
        Note::Buffer { event, fate } => match fate {
            Fate::Kept { time } => format!("{event} is kept for {time}"),
            Fate::Retried => format!("{event} is tried again"),
            Fate::Expired => format!("{event} expires"),
            Fate::Replaced | Fate::Dropped => format!("the kept {event} is dropped"),
            Fate::Spent => return None,
        },
        _ => return None,
    })
}
