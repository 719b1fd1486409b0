//! The calls of the user's code in the present step.
//!
//! The log belongs to the thread, because a machine with no context and a value that is dropped
//! have no other way to reach it.

use std::cell::{Cell, RefCell};

use crate::record::Call;

thread_local! {
    static STEP: Cell<u64> = const { Cell::new(0) };
    static CALLS: RefCell<Vec<Call>> = const { RefCell::new(Vec::new()) };
}

pub(crate) fn begin_step(number: u64) {
    STEP.set(number);
    take();
}

pub(crate) fn step() -> u64 {
    STEP.get()
}

pub(crate) fn write(call: Call) {
    CALLS.with_borrow_mut(|calls| calls.push(call));
}

pub(crate) fn take() -> Vec<Call> {
    CALLS.take()
}

/// Assigns, but logs no drop: a whole machine drops its parts in no promised order.
pub(crate) fn replace_quietly<T>(place: &mut T, value: T) {
    let calls = take();
    *place = value;
    CALLS.set(calls);
}
