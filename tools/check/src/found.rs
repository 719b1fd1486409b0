//! The answer of a check.

use std::collections::BTreeSet;

use multistate::{ArmInfo, Drive, Id, Machine};

use crate::coverage::{self, Goal};
use crate::gap::Gap;
use crate::search::Findings;
use crate::{Explorer, Trace};

/// What [`run`](Explorer::run) or [`walk`](Explorer::walk) found. Its `Display` is the report.
///
/// The traces of `run` are shortest ones, up to its [`exact_limit`](Explorer::exact_limit). Any others
/// are only as short as it came upon.
#[must_use = "call `assert_ok`, or ask what was found"]
pub struct Found<M: Machine> {
    broken: Option<Trace>,
    stuck: Option<Trace>,
    unreached: Vec<M::StateId>,
    idle_arms: Vec<ArmInfo>,
    cases: Vec<(Goal, Trace)>,
    /// The goals that were not met, in inner machines too, with their names.
    pub(crate) missed: Vec<(Goal, String)>,
    /// Those of them that an outline has met.
    pub(crate) unconfirmed: BTreeSet<Goal>,
    pub(crate) gaps: BTreeSet<Gap>,
    pub(crate) walks: Option<usize>,
    situations: usize,
}

impl<M: Machine> Found<M> {
    pub(crate) fn new<C>(explorer: &Explorer<'_, M, C>, findings: Findings) -> Self
    where
        M: Drive<C>,
    {
        let model = &explorer.model;
        let mut found = Self {
            broken: findings.broken.map(|route| model.tell(&route.moves()).0),
            stuck: findings.trap.map(|trap| model.tell_trap(&trap)),
            unreached: Vec::new(),
            idle_arms: Vec::new(),
            cases: Vec::new(),
            missed: Vec::new(),
            unconfirmed: findings.unconfirmed,
            gaps: findings.gaps,
            walks: findings.walks,
            situations: findings.situations,
        };
        // The ways that the traces are made from, and the one in the making, have the other half.
        let mut room = Some(explorer.memory / 2);
        for goal in coverage::all(&model.machines) {
            if let Some(route) = findings.coverage.get(&goal) {
                let trace = room.map(|_| model.tell_goal(goal, &route.moves()));
                room = room
                    .zip(trace.as_ref())
                    .and_then(|(room, trace)| room.checked_sub(trace.bytes()));
                match trace.filter(|_| room.is_some()) {
                    Some(trace) => found.cases.push((goal, trace)),
                    None => _ = found.gaps.insert(Gap::Memory),
                }
                continue;
            }
            found.missed.push((goal, goal.name(&model.machines)));
            match goal {
                Goal::Leaf(0, leaf) => found.unreached.extend(leaf.parse::<M::StateId>()),
                Goal::Arm(0, arm) => found.idle_arms.push(M::GRAPH.arms()[arm]),
                _ => {}
            }
        }
        found
    }

    /// A way to break an `always`, or to a panic.
    pub fn broken(&self) -> Option<&Trace> {
        self.broken.as_ref()
    }

    /// A way into a situation from which no moves lead home: to a default, `done` or a `final` leaf.
    ///
    /// Being struck is no way there. An inner machine is held to the same, unless it can be stopped.
    /// Nothing is called stuck for want of looking, nor if it can lead to a panic.
    pub fn stuck(&self) -> Option<&Trace> {
        self.stuck.as_ref()
    }

    /// The leaves that were never current. The report also lists those of inner machines.
    pub fn unreached(&self) -> &[M::StateId] {
        &self.unreached
    }

    /// The arms that never acted. The report also lists those of inner machines.
    pub fn idle_arms(&self) -> &[ArmInfo] {
        &self.idle_arms
    }

    /// Whether the search is sure of its answer. If not, the report says why. Walks never do.
    pub fn is_complete(&self) -> bool {
        self.gaps.is_empty() && self.walks.is_none()
    }

    /// How many different situations the search met, or how many moves the walks made.
    pub fn situations(&self) -> usize {
        self.situations
    }

    /// A way to make this leaf current.
    pub fn way_to(&self, leaf: M::StateId) -> Option<&Trace> {
        self.case(Goal::Leaf(0, leaf.name()))
    }

    /// A way to make the arm with this index in `GRAPH.arms()` act.
    pub fn way_to_arm(&self, arm: usize) -> Option<&Trace> {
        self.case(Goal::Arm(0, arm))
    }

    /// A way to each leaf and each arm that has one, in inner machines too, as test cases.
    ///
    /// ```
    #[doc = include_str!("door.md")]
    /// let found = explore(door, room).events([DoorEvent::Push]).run();
    /// let stories: Vec<String> = found.cases().map(ToString::to_string).collect();
    /// assert!(stories[4].ends_with(r#".replay(["Push", "tick x3"])"#));
    /// ```
    pub fn cases(&self) -> impl Iterator<Item = &Trace> {
        self.cases.iter().map(|(_, trace)| trace)
    }

    /// Ends a test.
    ///
    /// # Panics
    ///
    /// With the report, if anything is broken or stuck, or if a search was not complete.
    #[track_caller]
    pub fn assert_ok(&self) {
        assert!(self.broken.is_none() && self.stuck.is_none() && self.gaps.is_empty(), "{self}");
    }

    fn case(&self, wanted: Goal) -> Option<&Trace> {
        self.cases.iter().find(|(goal, _)| *goal == wanted).map(|(_, trace)| trace)
    }
}
