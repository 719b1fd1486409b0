//! The events of the feature `tracing`.

use crate::{Change, Id, Machine, Refusal};

pub(super) fn change<M: Machine>(change: &Change<M>) {
    tracing::debug!(
        target: "multistate",
        machine = M::GRAPH.name(),
        previous = change.previous.map(Id::name),
        next = change.next.name(),
        target = change.target.name(),
        "changed",
    );
}

pub(super) fn refusal<M: Machine>(refusal: &Refusal<M>) {
    tracing::debug!(
        target: "multistate",
        machine = M::GRAPH.name(),
        current = refusal.current.name(),
        target = refusal.target.name(),
        cause = ?refusal.cause,
        "refused",
    );
}
