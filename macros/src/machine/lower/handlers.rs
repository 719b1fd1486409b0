//! How each list of arms becomes a method: how it tests the leaf, and which of its arms are inlined.

use std::collections::HashSet;

use proc_macro2::Ident;

use super::storage::Storage;
use crate::emit::declared;
use crate::machine::ast::{Attributes, Manner};
use crate::machine::leaf_set::LeafSet;
use crate::machine::model::{Action, Arm, Change, LeafIndex, Machine, Named, Trigger};
use crate::machine::naming;

/// An inlined arm brings a `match` on the states for each candidate, for the optimiser to fold. Arms
/// are inlined until those `match`es have this many arms in all, and the rest call one shared copy.
/// So a larger machine never builds faster than a smaller one.
const INLINING_BUDGET: usize = 1024;

/// A pattern with more leaves than this tests its parents and multis by their `in_*` methods, so
/// that its size does not grow with theirs.
const MOST_LEAVES_IN_A_PATTERN: usize = 8;

/// An event that only so many leaves act on is skipped by its leaf, before its own kind is looked at.
/// The leaf is easy for a processor to predict, and the event is not.
const MOST_LEAVES_TO_SORT_BY: usize = 16;

pub(crate) struct Handler<'a> {
    pub(crate) trigger: Trigger<'a>,
    pub(crate) attributes: &'a Attributes,
    /// Its name in snake case, and unlike any other's.
    pub(crate) stem: String,
    pub(crate) arms: Vec<PlannedArm<'a>>,
    pub(crate) is_inlined: bool,
    /// The only leaves in which the event does anything, if it is worth skipping in the others.
    pub(crate) acts_only_in: Option<Vec<LeafIndex>>,
}

pub(crate) struct PlannedArm<'a> {
    pub(crate) arm: &'a Arm,
    /// Its index in `GRAPH`.
    pub(crate) index: usize,
    pub(crate) test: LeafTest,
    /// The index, among those that have a clock, of the parent that it times.
    pub(crate) clock: Option<usize>,
    /// Whether its condition stands in the `match` itself, which builds much faster than a closure.
    pub(crate) has_bare_condition: bool,
    pub(crate) attempt: Option<Attempt>,
}

pub(crate) enum LeafTest {
    Any,
    /// A pattern of these variants. They are the user's own words where there are any.
    Leaves(Vec<Ident>),
    /// Any of these variants, or a leaf for which one of these methods holds.
    Groups {
        leaves: Vec<Ident>,
        methods: Vec<Ident>,
    },
}

/// How an arm with a target asks for its change.
pub(crate) struct Attempt {
    pub(crate) manner: Manner,
    /// The index, among those that have a history, of the parent that it resumes.
    pub(crate) history: Option<usize>,
    pub(crate) is_inlined: bool,
}

pub(super) fn handlers<'a>(machine: &'a Machine, storage: &Storage) -> Vec<Handler<'a>> {
    let (mut stems, mut indices) =
        (HashSet::from(["tick", "finish", "other"].map(String::from)), 0..);
    let mut handlers = Vec::new();
    for (trigger, attributes, arms) in machine.handlers() {
        let stem = match trigger {
            Trigger::Event(event) => {
                let stem = naming::snake_case(&event.name);
                // No snake case starts with a digit.
                if stems.insert(stem.clone()) { stem } else { format!("{}_{stem}", handlers.len()) }
            }
            Trigger::Other => "other".to_owned(),
            Trigger::Tick => "tick".to_owned(),
            Trigger::Finish => "finish".to_owned(),
        };
        let planned = arms.iter().zip(&mut indices).filter(|(arm, _)| !arm.reach.is_empty()).map(
            |(arm, index)| PlannedArm {
                arm,
                index,
                test: leaf_test(machine, arm),
                clock: arm
                    .timed_parent()
                    .and_then(|parent| storage.clocked.binary_search(&parent).ok()),
                has_bare_condition: arm.binding().is_none()
                    && arm.condition.as_ref().is_some_and(|condition| {
                        !condition.may_return && !condition.calls_self_elapsed
                    }),
                attempt: arm.change().map(|change| attempt(trigger, change, storage)),
            },
        );
        handlers.push(Handler {
            trigger,
            attributes,
            stem,
            arms: planned.collect(),
            is_inlined: false,
            acts_only_in: acts_only_in(trigger, arms),
        });
    }
    spend_inlining_budget(machine, &mut handlers);
    handlers
}

fn attempt(trigger: Trigger, change: &Change, storage: &Storage) -> Attempt {
    // In `on finish` nothing is already current, and no exit guard is asked: that is `cancel`.
    let is_cancel = matches!(trigger, Trigger::Finish) && change.manner.asks_exit();
    let history = match change.target.named {
        Named::Parent(parent) => storage.resumed.binary_search(&parent).ok(),
        _ => None,
    };
    Attempt {
        manner: if is_cancel { Manner::Cancel } else { change.manner },
        history,
        is_inlined: false,
    }
}

fn leaf_test(machine: &Machine, arm: &Arm) -> LeafTest {
    if arm.names.is_empty() {
        return LeafTest::Any;
    }
    let (mut seen, mut leaves, mut methods) = (HashSet::new(), Vec::new(), Vec::new());
    for (alternative, named) in &arm.names {
        match *named {
            Named::Leaf(leaf) => leaves.extend(
                (arm.reach.contains(leaf) && seen.insert(leaf)).then(|| alternative.name.clone()),
            ),
            _ => methods.push(naming::membership(&alternative.name)),
        }
    }
    // rustc builds a guard once for each alternative of its pattern.
    let most = if arm.is_conditional() { 1 } else { MOST_LEAVES_IN_A_PATTERN };
    if arm.reach.len() > most && (arm.is_conditional() || !methods.is_empty()) {
        return LeafTest::Groups { leaves, methods };
    }
    let others = arm.reach.iter().filter(|leaf| !seen.contains(leaf));
    leaves.extend(others.map(|leaf| declared(&machine.leaf(leaf).name)));
    LeafTest::Leaves(leaves)
}

fn acts_only_in(trigger: Trigger, arms: &[Arm]) -> Option<Vec<LeafIndex>> {
    // Even an arm that ignores a buffered event empties its slot.
    if !matches!(trigger, Trigger::Event(event) if event.buffer.is_none()) {
        return None;
    }
    let ignores = |arm: &Arm| {
        matches!(arm.action, Action::Block(_)) && arm.block().is_none() && !arm.is_conditional()
    };
    let acting: Vec<_> = arms.iter().filter(|arm| !ignores(arm)).collect();
    let leaves = LeafSet::union(acting.iter().map(|arm| &arm.reach));
    let are_named = acting.iter().all(|arm| !arm.names.is_empty());
    (are_named && leaves.len() <= MOST_LEAVES_TO_SORT_BY).then(|| leaves.iter().collect())
}

/// `on tick` runs most often, so it comes first, and the rest in the written order.
fn spend_inlining_budget(machine: &Machine, handlers: &mut [Handler]) {
    let states = machine.states.iter().filter(|state| !state.ty.is_unit).count().max(4);
    let (ticks, others): (Vec<_>, Vec<_>) =
        handlers.iter_mut().partition(|handler| matches!(handler.trigger, Trigger::Tick));
    let mut spent = 0;
    for handler in ticks.into_iter().chain(others) {
        let before = spent;
        handler.is_inlined = spent < INLINING_BUDGET;
        for PlannedArm { arm, attempt, .. } in &mut handler.arms {
            let candidates = match arm.change().map(|change| change.target.named) {
                Some(Named::Multi(multi)) => machine.multis[multi].candidates.len(),
                Some(_) => 1,
                None => 0,
            };
            spent += 1 + candidates * states;
            attempt.iter_mut().for_each(|attempt| attempt.is_inlined = spent <= INLINING_BUDGET);
        }
        // Skipping by leaf inlines the handler once for each leaf that acts.
        let copies = handler.acts_only_in.as_ref().map_or(0, Vec::len) * (spent - before);
        if machine.events.len() > 1 && spent + copies <= INLINING_BUDGET {
            spent += copies;
        } else {
            handler.acts_only_in = None;
        }
    }
}
