//! A graph of everything that events and ticks might do, for the runtime's `strict` to search.
//!
//! An edge means "this may lead to that". Where unsure there is an edge, so that a missing route is
//! a real one. An arm is joined to its leaves through a tree of ranges that all arms share, so the
//! graph grows with the declaration and not with leaves times arms.

use std::collections::HashMap;
use std::ops::Range;

use super::homes::Homes;
use crate::machine::ast::{Manner, MultiKind};
use crate::machine::leaf_set::LeafSet;
use crate::machine::model::{Action, LeafIndex, Machine, Named, State, StateIndex};

/// These three have the numbers that the runtime expects.
pub(super) const START: usize = 0;
pub(super) const GOAL: usize = 1;
const ANYWHERE: usize = 2;

/// What an edge needs of a state, by that state's number.
#[derive(Clone, Copy)]
pub(super) enum Gate {
    Open,
    /// It is not `can_exit(never)`.
    MayBeLeft(usize),
    /// Its `update` or its machines may finish it.
    MayFinish(usize),
    MayRefuseEntry(usize),
    /// It counts as a way out of a leaf, but not as a way into one.
    OnlyAsWayOut,
    /// The other way round: being struck is no way out.
    OnlyAsWayIn,
}

/// A situation of one leaf, from which some arms can act.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Footing {
    Current,
    Finished,
    /// Exit guards may let a change by that stays inside this many of its parents.
    MayLeave(usize),
}

#[derive(PartialEq, Eq, Hash)]
enum Node {
    /// Some leaf of the range has that footing.
    Leaves(Footing, Range<LeafIndex>),
    Target(Named),
}

pub(super) struct Graph<'a> {
    machine: &'a Machine,
    /// The leaves that some arm finishes.
    finished_by_arms: LeafSet,
    nodes: HashMap<Node, usize>,
    pub(super) node_count: usize,
    /// The two ends, the kind of gate, and the number of its state.
    pub(super) edges: Vec<[usize; 4]>,
}

impl<'a> Graph<'a> {
    /// All the routes that are not arms.
    pub(super) fn new(machine: &'a Machine) -> Self {
        let finishing =
            machine.arms().filter(|(_, arm)| matches!(arm.action.last(), Action::Finish(..)));
        let finished_by_arms = LeafSet::union(finishing.map(|(_, arm)| &arm.reach));
        let mut graph = Self {
            machine,
            finished_by_arms,
            nodes: HashMap::new(),
            node_count: ANYWHERE + 1,
            edges: Vec::new(),
        };

        let initial = graph.target(machine.initial().named);
        graph.join(START, initial);
        let (default, homes) = (graph.target(machine.default.body.named), Homes::of(machine));
        for &default in &homes.defaults {
            let chosen = graph.target(default);
            graph.join(chosen, GOAL);
        }
        for leaf in 0..machine.leaves.len() {
            let (current, finished) =
                (graph.leaf(Footing::Current, leaf), graph.leaf(Footing::Finished, leaf));
            graph.join(ANYWHERE, current);
            graph.join(finished, default);
            for own in machine.chain(leaf).filter_map(|parent| machine.default_of(parent)) {
                let own = graph.target(own.named);
                graph.join(finished, own);
            }
            if homes.leaves.contains(leaf) {
                graph.join(current, GOAL);
            }
        }
        for (index, multi) in machine.multis.iter().enumerate() {
            if multi.is_auto {
                // A parent's default keeps a watch from outside.
                let around = multi
                    .leaves
                    .iter()
                    .flat_map(|leaf| machine.chain(leaf))
                    .filter(|state| state.target.is_some());
                let watched = LeafSet::of_runs(
                    multi.leaves.runs().chain(around.map(|parent| parent.leaves.clone())),
                );
                graph.change(&watched, Some(Manner::Set), Named::Multi(index), Gate::Open);
            }
            for steps in multi.entries.windows(2).filter(|_| multi.kind == MultiKind::Sequence) {
                let next = graph.target(steps[1].target.named);
                graph.join_leaves(
                    Footing::Finished,
                    &machine.leaves_of(steps[0].target.named),
                    next,
                );
            }
        }
        graph
    }

    pub(super) fn node(&mut self) -> usize {
        self.node_count += 1;
        self.node_count - 1
    }

    pub(super) fn join(&mut self, from: usize, to: usize) {
        self.join_if(from, to, Gate::Open);
    }

    pub(super) fn join_if(&mut self, from: usize, to: usize, gate: Gate) {
        // The numbers are those of `is_open` in the runtime.
        let (kind, state) = match gate {
            Gate::Open => (0, 0),
            Gate::MayBeLeft(state) => (1, state),
            Gate::MayFinish(state) => (2, state),
            Gate::MayRefuseEntry(state) => (3, state),
            Gate::OnlyAsWayOut => (4, 0),
            Gate::OnlyAsWayIn => (5, 0),
        };
        self.edges.push([from, to, kind, state]);
    }

    /// Adds a change from these leaves, and returns the node for its getting past the exit guards.
    /// With no manner, it is one of `on finish`.
    pub(super) fn change(
        &mut self,
        from: &LeafSet,
        manner: Option<Manner>,
        target: Named,
        gate: Gate,
    ) -> usize {
        let (node, to) = (self.departure(from, manner, target), self.target(target));
        self.join_if(node, to, gate);
        node
    }

    /// That node alone, which leads nowhere.
    pub(super) fn departure(
        &mut self,
        from: &LeafSet,
        manner: Option<Manner>,
        target: Named,
    ) -> usize {
        let node = self.node();
        match manner {
            None => self.join_leaves(Footing::Finished, from, node),
            Some(manner) if !manner.asks_exit() => self.join_leaves(Footing::Current, from, node),
            Some(_) => {
                self.join_leaves(Footing::MayLeave(0), from, node);
                // A parent's guard is not asked about a candidate inside it.
                let (machine, mut parents) = (self.machine, Vec::<&State>::new());
                if machine.parents().next().is_some() {
                    parents.extend(
                        machine
                            .candidates_of(target)
                            .iter()
                            .flat_map(|leaf| machine.chain(leaf).skip(1)),
                    );
                }
                parents.sort_by_key(|parent| parent.number);
                parents.dedup_by_key(|parent| parent.number);
                for parent in parents {
                    self.join_leaves(
                        Footing::MayLeave(parent.depth + 1),
                        &from.within(&parent.leaves),
                        node,
                    );
                }
            }
        }
        node
    }

    pub(super) fn target(&mut self, target: Named) -> usize {
        if let Named::Leaf(leaf) = target {
            return self.leaf(Footing::Current, leaf);
        }
        self.once(Node::Target(target), |graph, node| {
            if let Named::Parent(parent) = target {
                graph.resume(parent, node);
            }
            for (index, leaf) in graph.machine.candidates_of(target).iter().enumerate() {
                // `resume` leads to a parent's first leaf, or to one that was current before.
                let is_history = index > 0 && matches!(target, Named::Parent(_));
                let current = graph.leaf(Footing::Current, leaf);
                graph.join_if(
                    node,
                    current,
                    if is_history { Gate::OnlyAsWayOut } else { Gate::Open },
                );
            }
        })
    }

    /// `resume` may also lead to a default, or to the step after one that had finished.
    fn resume(&mut self, parent: StateIndex, node: usize) {
        let machine = self.machine;
        let (state, default) =
            (&machine.states[parent], self.target(machine.default_from(Some(parent)).named));
        let sequences = machine.multis.iter().filter(|multi| multi.kind == MultiKind::Sequence);
        let mut inside = sequences
            .filter(|sequence| !sequence.leaves.within(&state.leaves).is_empty())
            .peekable();
        if state.target.is_some() || inside.peek().is_some() {
            self.join(node, default);
        }
        for step in inside.flat_map(|sequence| &sequence.entries) {
            let step = self.target(step.target.named);
            self.join_if(node, step, Gate::OnlyAsWayOut);
        }
    }

    pub(super) fn leaf(&mut self, footing: Footing, leaf: LeafIndex) -> usize {
        self.once(Node::Leaves(footing, leaf..leaf + 1), |graph, node| {
            if footing == Footing::Current {
                return;
            }
            let (current, chain) = (graph.leaf(Footing::Current, leaf), graph.machine.chain(leaf));
            if let Footing::MayLeave(shared) = footing {
                let (finished, depth) =
                    (graph.leaf(Footing::Finished, leaf), graph.machine.leaf(leaf).depth);
                let inner = if shared < depth {
                    graph.leaf(Footing::MayLeave(shared + 1), leaf)
                } else {
                    current
                };
                graph.join(finished, node);
                for asked in chain.filter(|state| state.depth == shared) {
                    graph.join_if(inner, node, Gate::MayBeLeft(asked.number));
                }
            } else if graph.finished_by_arms.contains(leaf)
                || chain.clone().any(|state| state.traits.lasts.is_some())
            {
                graph.join(current, node);
            } else {
                for state in
                    chain.filter(|state| !state.ty.is_unit || !state.traits.runs.is_empty())
                {
                    graph.join_if(current, node, Gate::MayFinish(state.number));
                }
            }
        })
    }

    pub(super) fn join_leaves(&mut self, footing: Footing, leaves: &LeafSet, to: usize) {
        for mut run in leaves.runs() {
            // The largest aligned power of two that fits, again and again.
            while !run.is_empty() {
                let length = 1 << run.len().ilog2().min(run.start.trailing_zeros());
                let from = self.range(footing, run.start..run.start + length);
                self.join(from, to);
                run.start += length;
            }
        }
    }

    fn range(&mut self, footing: Footing, range: Range<LeafIndex>) -> usize {
        if range.len() == 1 {
            return self.leaf(footing, range.start);
        }
        self.once(Node::Leaves(footing, range.clone()), |graph, node| {
            let middle = range.start + range.len() / 2;
            for half in [range.start..middle, middle..range.end] {
                let from = graph.range(footing, half);
                graph.join(from, node);
            }
        })
    }

    /// The number of a node, whose edges `connect` adds when it is first asked for.
    fn once(&mut self, key: Node, connect: impl FnOnce(&mut Self, usize)) -> usize {
        if let Some(&node) = self.nodes.get(&key) {
            return node;
        }
        let node = self.node();
        self.nodes.insert(key, node);
        connect(self, node);
        node
    }
}
