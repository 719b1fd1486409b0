//! The analysis behind `strict`, which the compiler runs, since only it knows the states' hooks.
//!
//! The macro draws the declaration as a graph whose edges may depend on one hook of one state. Three
//! searches of that graph, each linear in its size, answer every question.

use crate::hook_set::{CAN_ENTER, CAN_EXIT, HookSet, NEVER, PRIORITY, SPEED, UPDATE};

/// The state may finish by itself: by its `update`, or because its machines are done.
const FINISHES: HookSet = 1 << 15;

/// A state whose type is not known. It may do anything, and is never the cause of an error.
pub const UNKNOWN: HookSet = CAN_ENTER | CAN_EXIT | FINISHES;

pub const fn facts(hooks: HookSet, may_finish: bool) -> HookSet {
    if may_finish { hooks | FINISHES } else { hooks }
}

/// Where the context is generic, what `update` returns is not known.
pub const fn facts_in_any_context(hooks: HookSet) -> HookSet {
    facts(hooks, hooks & UPDATE != 0)
}

/// The node that every route begins at.
const START: usize = 0;
/// The node that each home leads to.
const GOAL: usize = 1;
/// A node that leads to every leaf.
const ANYWHERE: usize = 2;

/// Its two ends; then what it needs of a state, as in `is_open`; and that state's number.
pub type Edge = [u32; 4];

const fn is_open([.., needs, state]: Edge, is_backward: bool, facts: &[HookSet]) -> bool {
    match needs {
        0 => true,
        1 => facts[state as usize] & NEVER == 0,
        2 => facts[state as usize] & FINISHES != 0,
        3 => facts[state as usize] & CAN_ENTER != 0,
        // `resume` leads only to leaves that were reached some other way.
        4 => is_backward,
        // A blow enters its target, but is no way home.
        _ => !is_backward,
    }
}

/// What the searches found out about each node.
pub struct Routes<const NODES: usize> {
    from_start: [bool; NODES],
    to_goal: [bool; NODES],
    from_anywhere: [bool; NODES],
}

impl<const NODES: usize> Routes<NODES> {
    pub const fn new<const EDGES: usize>(edges: &[Edge; EDGES], facts: &[HookSet]) -> Self {
        Self {
            from_start: search(START, 0, edges, facts),
            to_goal: search(GOAL, 1, edges, facts),
            from_anywhere: search(ANYWHERE, 0, edges, facts),
        }
    }

    pub const fn is_reachable(&self, node: usize) -> bool {
        self.from_start[node]
    }

    pub const fn is_unreachable(&self, node: usize) -> bool {
        !self.from_start[node]
    }

    /// A leaf that cannot be reached has its error already.
    pub const fn is_closed(&self, node: usize) -> bool {
        self.from_start[node] && !self.to_goal[node]
    }

    /// Whether it could not happen even if every leaf could be current.
    pub const fn is_impossible(&self, node: usize) -> bool {
        !self.from_anywhere[node]
    }
}

/// The nodes that `origin` leads to, going along each open edge from its end with the index `from`.
const fn search<const NODES: usize, const EDGES: usize>(
    origin: usize,
    from: usize,
    edges: &[Edge; EDGES],
    facts: &[HookSet],
) -> [bool; NODES] {
    // Each node's edges as a linked list, since there is no allocator.
    let (mut first, mut next) = ([EDGES; NODES], [EDGES; EDGES]);
    let mut edge = 0;
    while edge < EDGES {
        if is_open(edges[edge], from == 1, facts) {
            let node = edges[edge][from] as usize;
            (next[edge], first[node]) = (first[node], edge);
        }
        edge += 1;
    }

    let (mut is_found, mut pending, mut count) = ([false; NODES], [origin; NODES], 1);
    is_found[origin] = true;
    while count > 0 {
        count -= 1;
        let mut edge = first[pending[count]];
        while edge < EDGES {
            let node = edges[edge][1 - from] as usize;
            if !is_found[node] {
                (is_found[node], pending[count]) = (true, node);
                count += 1;
            }
            edge = next[edge];
        }
    }
    is_found
}

pub const fn has_idle_speed(parent: HookSet) -> bool {
    parent & SPEED != 0
}

/// A parent's own `can_exit` may read its priority.
pub const fn has_idle_priority(parent: HookSet) -> bool {
    parent & PRIORITY != 0 && parent & CAN_EXIT == 0
}
