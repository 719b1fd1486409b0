//! Writes a call's notes down as steps. It follows each machine from where it really stood when the
//! call began, which the page cannot know: the game may have gone past the recorder.

use multistate::__tools::{Fate, Guard, Note};
use multistate::{Cause, Graph, StateInfo};

use super::story::{Figure, Step};

type Name = &'static str;

/// One machine, in the order of a survey.
pub(crate) struct Standing {
    pub(crate) depth: usize,
    pub(crate) field: Option<Name>,
    pub(crate) graph: Graph,
    pub(crate) leaf: Name,
    /// Whether its leaf has been entered and not left.
    pub(crate) is_in_leaf: bool,
    /// The sequence that its candidate would start.
    pub(crate) starting: Option<Name>,
}

pub(crate) struct Scribe<'a> {
    steps: &'a mut Vec<Step>,
    machines: &'a mut [Standing],
    /// The machine that the notes are about.
    at: usize,
}

impl<'a> Scribe<'a> {
    pub(crate) fn new(steps: &'a mut Vec<Step>, machines: &'a mut [Standing]) -> Self {
        Self { steps, machines, at: 0 }
    }

    pub(crate) fn hear(&mut self, note: Note) {
        let Standing { depth, graph, leaf, is_in_leaf, starting, .. } = self.machines[self.at];
        let machine = &mut self.machines[self.at];
        let step = match note {
            Note::Into { machine: name } => {
                let is_it = |it: &Standing| it.depth == depth + 1 && it.field == Some(name);
                self.at += self.machines[self.at..].iter().position(is_it).unwrap_or(0);
                Step::In { name }
            }
            Note::Out => {
                let around = &self.machines[..self.at];
                self.at = around.iter().rposition(|it| it.depth < depth).unwrap_or(0);
                // In most ticks nothing happens in an inner machine.
                if self.steps.pop_if(|last| matches!(last, Step::In { .. })).is_some() {
                    return;
                }
                Step::Out
            }
            Note::ArmMatched(index) => {
                let passed = passed_over(graph, index, leaf);
                self.steps.extend(passed.map(|index| Step::Passed { index, leaf }));
                Step::Arm { index, leaf }
            }
            Note::ArmActed(index) => Step::Acted { index },
            Note::AlreadyCurrent { target } => Step::Already { target },
            Note::Aimed { target } => {
                machine.starting = None;
                Step::Aim { target, leaf }
            }
            Note::Starting { sequence } => return machine.starting = sequence,
            Note::Candidate { leaf } => Step::Candidate { leaf },
            Note::Guard { state, guard, answer } => {
                Step::Guard { state, hook: hook(guard), answer }
            }
            // An active state with a cooldown refuses even when that is at 0.
            Note::CoolingDown { state } if is_in_leaf && is_within(graph, leaf, state) => {
                Step::Reentry { state }
            }
            Note::CoolingDown { state } => Step::Cooling { state },
            Note::Figure { multi, member, figure } => {
                Step::Figure { multi, member, value: Figure(figure) }
            }
            Note::Drew { member, .. } => Step::Draw { member },
            Note::DrewDuration { state, time, .. } => Step::Duration { state, time },
            Note::Changed { previous, next, target } => {
                (machine.leaf, machine.is_in_leaf, machine.starting) = (next, true, None);
                Step::Changed { from: previous, to: next, target, sequence: starting }
            }
            Note::Refused { target, cause } => Step::Refused { target, cause: reason(cause) },
            Note::Stayed => Step::Stayed,
            Note::Stopped { leaf } => {
                machine.is_in_leaf = false;
                Step::Stopped { leaf }
            }
            Note::Finished => Step::Finished,
            Note::Done => Step::Done,
            Note::Buffer { event, fate } => Step::Buffer { event, fate: word(fate) },
            Note::Scaled(step) => Step::Scaled { step },
            Note::ClockEdge { .. } | Note::ClockBeat { .. } | Note::ClockRead | Note::Frozen => {
                return;
            }
        };
        self.steps.push(step);
    }
}

/// The arms that were tried before this one, and did not hold. For an event or news the first that
/// holds decides. In the other blocks an arm can be skipped, so nothing is said of them.
fn passed_over(graph: Graph, matched: usize, leaf: Name) -> impl Iterator<Item = usize> {
    let arms = graph.arms();
    let trigger = arms[matched].trigger();
    let earlier = if matches!(trigger, "tick" | "finish" | "enter" | "exit") { 0 } else { matched };
    (0..earlier).filter(move |&index| {
        let pattern = arms[index].pattern();
        let covers = |name: &Name| match state(graph, name) {
            Some(_) => is_within(graph, leaf, name),
            None => leads_to(graph, name, leaf),
        };
        arms[index].trigger() == trigger && (pattern.is_empty() || pattern.iter().any(covers))
    })
}

fn state(graph: Graph, name: &str) -> Option<&'static StateInfo> {
    graph.states().iter().find(|state| state.name() == name)
}

fn is_within(graph: Graph, leaf: Name, outer: Name) -> bool {
    std::iter::successors(Some(leaf), |name| state(graph, name)?.parent()).any(|it| it == outer)
}

/// As a member of a multi, a parent stands for its default only.
fn leads_to(graph: Graph, target: Name, leaf: Name) -> bool {
    let multi = graph.multis().iter().find(|multi| multi.name() == target);
    let members = multi.into_iter().flat_map(|multi| multi.members().iter().copied());
    let default = state(graph, target).and_then(StateInfo::default_target);
    target == leaf || members.chain(default).any(|member| leads_to(graph, member, leaf))
}

fn hook(guard: Guard) -> Name {
    match guard {
        Guard::CanEnter => "can_enter",
        Guard::CanStay => "can_stay",
        Guard::CanExit => "can_exit",
    }
}

fn reason(cause: Cause) -> Name {
    match cause {
        Cause::CannotExit => "exit",
        Cause::CannotEnter => "entry",
        Cause::NoMember => "members",
        Cause::NeedsData => "data",
        _ => "other",
    }
}

fn word(fate: Fate) -> Name {
    match fate {
        Fate::Kept { .. } => "kept",
        Fate::Retried => "retried",
        Fate::Spent => "spent",
        Fate::Replaced => "replaced",
        Fate::Expired => "expired",
        Fate::Dropped => "dropped",
    }
}
