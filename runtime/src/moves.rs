use crate::Machine;

/// What a `Change` holds, for generated code to fill in.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Move<Leaf, Target> {
    pub previous: Option<Leaf>,
    pub next: Leaf,
    pub target: Target,
    pub next_priority: i32,
    pub is_stop: bool,
}

pub type MoveOf<M> = Move<<M as Machine>::StateId, <M as Machine>::Target>;
