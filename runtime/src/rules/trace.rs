//! The events of the feature `tracing`.
//!
//! Flattened JSON has a `target` of tracing's own, so `requested` repeats ours under a free name.

use crate::{Change, Id, Machine, Refusal};

pub(super) fn change<M: Machine>(change: &Change<M>) {
    tracing::debug!(
        target: "multistate",
        machine = M::GRAPH.name(),
        previous = change.previous.map(Id::name),
        next = change.next.name(),
        target = change.target.name(),
        requested = change.target.name(),
        "changed",
    );
}

pub(super) fn refusal<M: Machine>(refusal: &Refusal<M>) {
    tracing::debug!(
        target: "multistate",
        machine = M::GRAPH.name(),
        current = refusal.current.name(),
        target = refusal.target.name(),
        requested = refusal.target.name(),
        cause = ?refusal.cause,
        "refused",
    );
}

pub(super) fn stop<M: Machine>(leaf: M::StateId) {
    tracing::debug!(target: "multistate", machine = M::GRAPH.name(), current = leaf.name(), "stopped");
}

pub(super) fn done<M: Machine>(leaf: M::StateId) {
    tracing::debug!(target: "multistate", machine = M::GRAPH.name(), current = leaf.name(), "done");
}
