//! An event: the first arm whose pattern and conditions hold decides.

use super::{Listener, Slots, Turn, buffer};
use crate::__private::{Dispatch, EventOf, Layout};
use crate::Outcome;

#[inline(always)]
pub fn handle<M: Dispatch<C>, C: ?Sized, L: Listener>(
    machine: &mut M,
    event: EventOf<'_, M>,
    context: &mut C,
    listener: L,
) -> Outcome<M> {
    let (states, position, slots) = M::parts_mut(machine);
    if M::StateId::CAN_BE_DONE && position.is_done() {
        return Outcome::Unchanged;
    }
    let turn = &mut Turn::new(position, 0, listener);
    M::route_event(states, turn, slots, context, event);
    if const { M::StateId::CAN_BE_DONE && M::BufferSlots::COUNT > 0 } && turn.position.is_done() {
        buffer::drop_all(slots, listener);
    }
    turn.outcome()
}
