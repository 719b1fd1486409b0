//! What a machine does over many ticks, in one line.

use multistate::Drive;

/// The leaf after each of so many ticks, with repeats counted: `Dash*3 Stand*2`.
pub(crate) fn timeline<M: Drive<C>, C>(machine: &mut M, context: &mut C, ticks: u32) -> String {
    let tick = |_| {
        machine.tick(context);
        machine.current()
    };
    let leaves: Vec<_> = (0..ticks).map(tick).collect();
    let runs = leaves.chunk_by(PartialEq::eq).map(|run| format!("{}*{}", run[0], run.len()));
    runs.collect::<Vec<_>>().join(" ")
}
