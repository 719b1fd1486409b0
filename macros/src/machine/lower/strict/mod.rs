//! `strict`: the mistakes to look for, each as a question that the compiler can answer.

mod endings;
mod graph;
mod homes;
mod timers;

use std::collections::HashMap;

use proc_macro2::{Ident, Span};
use syn::spanned::Spanned;

use self::graph::{Footing, GOAL, Gate, Graph};
use self::homes::Homes;
use super::types::Types;
use crate::machine::ast::{Manner, MultiKind};
use crate::machine::leaf_set::LeafSet;
use crate::machine::model::{Action, Arm, Change, LeafIndex, Machine, Named, State, Trigger};

pub(crate) struct Analysis {
    pub(crate) node_count: usize,
    pub(crate) edges: Vec<[usize; 4]>,
    /// What can be known of each state's hooks, by its number.
    pub(crate) knowledge: Vec<Knowledge>,
    pub(crate) findings: Vec<Finding>,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Knowledge {
    NoHooks,
    Everything,
    /// The context is generic, so what `update` returns cannot be named.
    ListedHooks,
    /// The type depends on a parameter.
    Nothing,
}

/// An error, if the compiler finds that its question holds.
pub(crate) struct Finding {
    pub(crate) question: Question,
    /// Each of these would be its cause, and has an error of its own.
    pub(crate) unless: Vec<Question>,
    pub(crate) at: Span,
    pub(crate) message: String,
}

#[derive(Clone, Copy)]
pub(crate) enum Question {
    /// Of a node.
    IsUnreachable(usize),
    IsClosed(usize),
    IsImpossible(usize),
    IsReachable(usize),
    /// The declaration alone shows it.
    Always,
    /// Of a parent, by its number.
    HasIdleSpeed(usize),
    HasIdlePriority(usize),
}

struct Analyser<'a> {
    machine: &'a Machine,
    graph: Graph<'a>,
    homes: Homes,
    steps_before: StepsBefore<'a>,
    findings: Vec<Finding>,
    /// By leaf, the finding that it has no way out.
    dead_ends: HashMap<LeafIndex, usize>,
}

/// For each leaf that is a later step of some sequence: the step before it, and that sequence.
type StepsBefore<'a> = HashMap<LeafIndex, (&'a Ident, &'a Ident)>;

pub(super) fn analyse(machine: &Machine, types: &Types) -> Analysis {
    let mut analyser = Analyser {
        machine,
        graph: Graph::new(machine),
        homes: Homes::of(machine),
        steps_before: steps_before(machine),
        findings: Vec::new(),
        dead_ends: HashMap::new(),
    };
    machine.states.iter().for_each(|state| analyser.state(state));
    let when_done = analyser.requests();
    for (trigger, _, arms) in machine.handlers() {
        arms.iter().for_each(|arm| analyser.arm(trigger, arm, when_done));
        analyser.arms_that_raise_the_dead(trigger, arms);
        if matches!(trigger, Trigger::Tick) {
            analyser.arms_that_shut_others_out(arms);
        }
    }

    let is_concrete =
        machine.header.generics.len() == 0 && types.context_generics.has_only_lifetimes();
    let mut knowledge = vec![Knowledge::NoHooks; machine.states.len()];
    for state in machine.states.iter().filter(|state| !state.ty.is_unit) {
        knowledge[state.number] = match (machine.header.generics.occur_in(&state.ty), is_concrete) {
            (true, _) => Knowledge::Nothing,
            (false, true) => Knowledge::Everything,
            (false, false) => Knowledge::ListedHooks,
        };
    }
    let Analyser { graph: Graph { node_count, edges, .. }, findings, .. } = analyser;
    Analysis { node_count, edges, knowledge, findings }
}

fn steps_before(machine: &Machine) -> StepsBefore<'_> {
    let mut found = HashMap::new();
    for sequence in machine.multis.iter().filter(|multi| multi.kind == MultiKind::Sequence) {
        for (before, step) in sequence.members.iter().zip(sequence.members.iter().skip(1)) {
            if let Named::Leaf(leaf) = step.target.named {
                found.entry(leaf).or_insert((&before.target.word, &sequence.name));
            }
        }
    }
    found
}

impl Analyser<'_> {
    fn ask(&mut self, question: Question, at: Span, message: String) {
        self.findings.push(Finding { question, unless: Vec::new(), at, message });
    }

    fn state(&mut self, state: &State) {
        let (name, at) = (&state.name, state.name.span());
        if state.is_leaf {
            let node = self.graph.leaf(Footing::Current, state.number);
            let message = match self.steps_before.get(&state.number) {
                Some((step, sequence)) => format!(
                    "nothing can enter `{name}`; it follows `{step}` in `{sequence}`, so see that \
                     `{step}` can be entered and can finish, by `lasts`, say"
                ),
                None => format!(
                    "nothing can enter `{name}`; add an arm that leads to it, or if code asks for \
                     it, list it: `strict({name});`"
                ),
            };
            self.ask(Question::IsUnreachable(node), at, message);
            let message = format!(
                "no route leads from `{name}` to the default, to `done` or to a `final` leaf, and being struck \
                 by a `_` arm is none; add a way out that names it, or mark it `final`"
            );
            self.dead_ends.insert(state.leaves.start, self.findings.len());
            self.ask(Question::IsClosed(node), at, message);
        } else if !state.ty.is_unit {
            let idle = |what| {
                format!(
                    "the parent `{name}` has a `{what}`, but only leaves report one; move it \
                     to the leaves"
                )
            };
            self.ask(Question::HasIdleSpeed(state.number), at, idle("movement_speed_multiplier"));
            self.ask(Question::HasIdlePriority(state.number), at, idle("priority"));
        }
    }

    /// Adds what code asks for. Returns the node for a machine that is done, which no guard holds back.
    fn requests(&mut self) -> usize {
        let (when_done, everywhere) =
            (self.graph.node(), LeafSet::of_run(0..self.machine.leaves.len()));
        self.graph.join(when_done, GOAL);
        for (manner, target) in self.machine.strict.iter().flat_map(|item| &item.body) {
            let is_blow = *manner == Manner::Force && !self.homes.defaults.contains(&target.named);
            let gate = if is_blow { Gate::OnlyAsWayIn } else { Gate::Open };
            let request = self.graph.change(&everywhere, Some(*manner), target.named, gate);
            self.graph.join(when_done, request);
        }
        when_done
    }

    fn arm(&mut self, trigger: Trigger, arm: &Arm, when_done: usize) {
        let is_on_finish = matches!(trigger, Trigger::Finish);
        if let Some((at, message)) = timers::out_of_reach(self.machine, arm) {
            self.ask(Question::Always, at, message);
        }
        if is_on_finish {
            let finished = self.graph.node();
            self.graph.join_leaves(Footing::Finished, &arm.reach, finished);
            let message = "this arm never runs, since no state that it matches can finish; give one a `lasts`, an \
                           `update` that returns `Flow`, or an arm that says `finish`";
            self.ask(Question::IsImpossible(finished), arm.pattern.span(), message.to_owned());
        }
        if let Action::Done { .. } = arm.action.last() {
            let footing = if is_on_finish { Footing::Finished } else { Footing::Current };
            self.graph.join_leaves(footing, &arm.reach, when_done);
        }
        let Some(change @ Change { manner, target, .. }) = arm.change() else { return };
        // A state that finishes has not been struck, and in news `_` names the host.
        let sweeps =
            arm.names.is_empty() && (trigger.is_event() || matches!(trigger, Trigger::Tick));
        let gate = if sweeps {
            self.homes.gate_of_sweep(self.machine, *manner, target.named)
        } else {
            Gate::Open
        };
        let node =
            self.graph.change(&arm.reach, (!is_on_finish).then_some(*manner), target.named, gate);
        if is_on_finish || !manner.asks_exit() {
            return;
        }
        let (name, at) = (&target.word, target.word.span());
        if !self.may_be_current(arm, change) {
            let message = format!(
                "this arm is always refused, since each state that it matches is `can_exit(never)` and cannot \
                 finish; write `cancel {name}` or `force {name}`, or say `finish`"
            );
            self.ask(Question::IsImpossible(node), at, message);
            for leaf in arm.reach.iter().filter(|_| !sweeps) {
                self.findings[self.dead_ends[&leaf]].unless.push(Question::IsImpossible(node));
            }
        } else if let Named::Leaf(leaf) = target.named
            && arm.reach.len() == 1
            && arm.has_code()
        {
            let finished = self.graph.leaf(Footing::Finished, leaf);
            let message = format!(
                "this arm's code never runs, since `{name}` is already current whenever it matches; write \
                 `reset {name}` to re-enter it, or a lone block to stay"
            );
            self.ask(Question::IsImpossible(finished), at, message);
        }
    }

    /// Whether the arm may find its target already current, and so not be refused.
    fn may_be_current(&self, arm: &Arm, change: &Change) -> bool {
        if let Named::Multi(multi) = change.target.named
            && let Some(parent) = self.machine.multis[multi].parent
        {
            return change.manner == Manner::Set
                && !arm.reach.within(&self.machine.states[parent].leaves).is_empty();
        }
        let can_be_current = match change.target.named {
            Named::Multi(multi) => {
                self.machine.multis[multi].is_auto
                    || self.machine.multis[multi].kind == MultiKind::Sequence
            }
            Named::Leaf(_) | Named::Parent(_) => true,
        };
        let leaves = self.machine.leaves_of(change.target.named);
        change.manner == Manner::Set
            && can_be_current
            && leaves.runs().any(|run| !arm.reach.within(&run).is_empty())
    }

    /// The arms of `on tick` stop at one whose target is already current.
    fn arms_that_shut_others_out(&mut self, arms: &[Arm]) {
        let mut later = LeafSet::default();
        for arm in arms.iter().rev().filter(|arm| !arm.is_timed_block()) {
            if let Action::Change(change) = &arm.action
                && let Change { manner: Manner::Set, target, .. } = &**change
                && let Named::Leaf(leaf) = target.named
                && !arm.is_conditional()
                && arm.reach.contains(leaf)
                && later.contains(leaf)
            {
                // The one way on is for the leaf to finish, and then refuse to be re-entered.
                let (gets_past, finished) =
                    (self.graph.node(), self.graph.leaf(Footing::Finished, leaf));
                for state in self.machine.chain(leaf) {
                    let is_cooling = state.is_leaf && state.traits.cooldown.is_some();
                    self.graph.join_if(
                        finished,
                        gets_past,
                        if is_cooling { Gate::Open } else { Gate::MayRefuseEntry(state.number) },
                    );
                }
                let name = &target.word;
                let message = format!(
                    "in `{name}` this arm finds its target already current, which ends `on tick`, so the later \
                     arm for `{name}` never runs; take `{name}` out of this pattern"
                );
                self.ask(Question::IsImpossible(gets_past), name.span(), message);
            }
            later.add(&arm.reach);
        }
    }
}
