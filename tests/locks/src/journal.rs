//! What the machines' own blocks tell brute force about a move. It is no part of a situation.

use std::cell::RefCell;

use multistate::{Change, Id, Machine, Target};

use crate::blueprint::Name;

#[derive(Clone, Copy, Debug)]
pub(crate) enum Record {
    /// The state that hosts this machine's inner ones is being left. A `Changed` ends that change.
    HostLeft {
        machine: usize,
    },
    /// A `_` arm of an event or of `on tick` is making a change. It insists if it says `force`, `cancel` or `reset`.
    Wildcard {
        machine: usize,
        insists: bool,
    },
    /// The leaf is no candidate of the target if it is a later step of a sequence.
    Changed {
        machine: usize,
        target: Name,
        leaf: Name,
        is_candidate: bool,
    },
    Done {
        machine: usize,
    },
}

thread_local! {
    /// `None` unless brute force is listening, so that the checker's runs leave nothing behind.
    static RECORDS: RefCell<Option<Vec<Record>>> = const { RefCell::new(None) };
}

pub(crate) fn during(action: impl FnOnce()) -> Vec<Record> {
    RECORDS.set(Some(Vec::new()));
    action();
    RECORDS.take().expect("it was set above")
}

fn write(record: Record) {
    RECORDS.with_borrow_mut(|records| records.iter_mut().for_each(|records| records.push(record)));
}

pub(crate) fn host_left(machine: usize) {
    write(Record::HostLeft { machine });
}

pub(crate) fn wildcard(machine: usize, insists: bool) {
    write(Record::Wildcard { machine, insists });
}

pub(crate) fn done(machine: usize) {
    write(Record::Done { machine });
}

pub(crate) fn changed<M: Machine>(machine: usize, change: Change<M>) {
    let (target, leaf) = (change.target(), change.next());
    let is_candidate = target.members().contains(&leaf);
    write(Record::Changed { machine, target: target.name(), leaf: leaf.name(), is_candidate });
}
