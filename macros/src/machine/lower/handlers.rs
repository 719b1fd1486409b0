//! Each list of arms: the name of its function, and how each arm tests the leaf.

use std::collections::HashSet;

use proc_macro2::Ident;

use super::routine::{HandlerIndex, Routine};
use super::storage::Storage;
use crate::emit::declared;
use crate::machine::ast::Attributes;
use crate::machine::leaf_set::LeafSet;
use crate::machine::model::{Arm, Machine, Named, Trigger};
use crate::machine::naming;
use crate::syntax::words;

/// A pattern with more leaves than this tests its parents and multis by their `in_*` methods, so
/// that its size does not grow with theirs.
const MOST_LEAVES_IN_A_PATTERN: usize = 8;

pub(crate) struct Handler<'a> {
    pub(crate) trigger: Trigger<'a>,
    pub(crate) attributes: &'a Attributes,
    /// Its name in snake case, and unlike any other's.
    pub(crate) stem: String,
    pub(crate) arms: Vec<PlannedArm<'a>>,
    /// Where the event is kept, if it has a buffer.
    pub(crate) slot: Option<usize>,
}

impl Handler<'_> {
    /// The routine that `handle` calls for it, if it is an event's.
    pub(crate) fn entry(&self, index: HandlerIndex) -> Option<Routine> {
        let routine = if self.slot.is_some() { Routine::Keep } else { Routine::Arms };
        self.trigger.is_event().then(|| routine(index))
    }
}

pub(crate) struct PlannedArm<'a> {
    pub(crate) arm: &'a Arm,
    /// Its index in `GRAPH`.
    pub(crate) index: usize,
    pub(crate) test: LeafTest,
    /// The leaves for which its block runs as the state finishes.
    pub(crate) early: LeafSet,
    /// Whether its condition stands in the `match` itself, which builds much faster than a closure.
    pub(crate) has_bare_condition: bool,
    /// Whether its code uses what its condition binds, and so stands inside the `match` too.
    pub(crate) binds: bool,
}

impl PlannedArm<'_> {
    pub(crate) fn always_matches(&self) -> bool {
        matches!(self.test, LeafTest::Any) && !self.arm.is_conditional()
    }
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

pub(super) fn handlers<'a>(machine: &'a Machine, storage: &Storage) -> Vec<Handler<'a>> {
    let (mut stems, mut indices) =
        (HashSet::from(["tick", "finish", "enter", "exit", "other"].map(String::from)), 0..);
    let mut slots = storage.buffered.iter().map(|&(_, slot)| slot);
    let mut handlers = Vec::new();
    for (trigger, attributes, arms) in machine.handlers() {
        // No snake case starts with a digit.
        let mut unique = |stem: String| {
            if stems.insert(stem.clone()) { stem } else { format!("{}_{stem}", handlers.len()) }
        };
        let stem = match trigger {
            Trigger::Event(event) => unique(naming::snake_case(&event.name)),
            Trigger::News(news) => {
                unique(format!("{}_{}", words::text(&news.machine), naming::snake_case(&news.word)))
            }
            Trigger::Other => "other".to_owned(),
            Trigger::Tick => "tick".to_owned(),
            Trigger::Finish => "finish".to_owned(),
            Trigger::Enter => "enter".to_owned(),
            Trigger::Exit => "exit".to_owned(),
        };
        let mut taken = LeafSet::default();
        let planned = arms
            .iter()
            .zip(&mut indices)
            .filter(|(arm, _)| trigger.is_hook() || !arm.reach.is_empty())
            .map(|(arm, index)| PlannedArm {
                arm,
                index,
                test: leaf_test(machine, trigger, arm),
                early: early_leaves(trigger, arm, &mut taken),
                binds: arm.lets().any(|binding| arm.uses(binding)),
                has_bare_condition: arm.binding().is_none()
                    && arm.condition.as_ref().is_some_and(|condition| {
                        !condition.may_return && !condition.calls_machine_method
                    }),
            });
        handlers.push(Handler {
            trigger,
            attributes,
            stem,
            arms: planned.collect(),
            slot: matches!(trigger, Trigger::Event(event) if event.buffer.is_some())
                .then(|| slots.next())
                .flatten(),
        });
    }
    handlers
}

/// `taken` has the leaves that the arms before it may lead away from.
fn early_leaves(trigger: Trigger, arm: &Arm, taken: &mut LeafSet) -> LeafSet {
    match trigger {
        Trigger::Finish if arm.is_lone_block() => return arm.reach.without(taken),
        Trigger::Finish => taken.add(&arm.reach),
        _ => {}
    }
    LeafSet::default()
}

fn leaf_test(machine: &Machine, trigger: Trigger, arm: &Arm) -> LeafTest {
    if arm.names.is_empty() {
        return LeafTest::Any;
    }
    let (mut seen, mut leaves, mut methods) = (HashSet::new(), Vec::new(), Vec::new());
    for (alternative, named) in &arm.names {
        match *named {
            Named::Leaf(leaf) => leaves.extend(
                (arm.reach.contains(leaf) && seen.insert(leaf)).then(|| alternative.name.clone()),
            ),
            Named::Parent(_) if trigger.is_hook() => {}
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
