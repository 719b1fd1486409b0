//! Every number that a machine stores, in a fixed order, for the checker to read and to set.

use core::num::NonZeroU32;

use super::layout::Layout;
use super::marks::{Mark, Marks};
use super::position::Position;
use super::slots::{Buffered, Slots};
use super::stores::{Array, Bits, Clock, Cooldowns, Dice};

/// One of a machine's clocks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ClockId {
    Leaf,
    /// By its index in the layout's `CLOCKED`.
    Parent(u16),
    /// The time since the machine's start.
    Age,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Counter {
    /// The index of the current leaf. Each machine's numbers begin with it. It cannot be set.
    Leaf,
    /// Another part of where the machine stands. It cannot be set.
    Fixed,
    /// With the time that it has run past `u32::MAX`, if that is kept.
    Clock(ClockId),
    /// The first value of that clock that the arms have yet to see.
    Unseen(ClockId),
    Cooldown(&'static str),
    /// The time left in a slot. Setting it neither fills nor empties the slot.
    Kept,
    Dice,
}

/// Takes a number, and gives the one to store in its place.
pub type Exchange<'a> = &'a dyn Fn(Counter, u64) -> u64;

pub(crate) fn exchange<I: Layout, D, S: Slots>(
    position: &mut Position<I, D>,
    slots: &mut S,
    exchange: Exchange<'_>,
) {
    let fixed = |value: u64| _ = exchange(Counter::Fixed, value);
    exchange(Counter::Leaf, position.leaf.index() as u64);
    fixed(position.status.unpack().into());
    for place in position.history.as_slice() {
        fixed(place.map_or(0, |place| {
            (place.leaf.index() as u64 + 1) << 32 | u64::from(place.status.unpack())
        }));
    }
    for &has_started in position.started.as_slice() {
        fixed(has_started.into());
    }

    let marks = &mut position.marks;
    if I::Clock::EXISTS {
        position.clock =
            Clock::showing(clock(ClockId::Leaf, position.clock.read(), marks, exchange));
    }
    for (parent, time) in (0..).zip(position.clocks.as_mut_slice()) {
        *time = clock(ClockId::Parent(parent), *time, marks, exchange);
    }
    for (index, &(_, mark)) in I::Marks::ALL.iter().enumerate() {
        let value = marks.get(index);
        match mark {
            Mark::Overtime(ClockId::Age) => {
                marks.set(index, exchange(Counter::Clock(ClockId::Age), value));
            }
            Mark::Overtime(_) => {}
            Mark::Unseen(clock) => _ = marks.set(index, exchange(Counter::Unseen(clock), value)),
            _ => fixed(value),
        }
    }

    for (index, &[state, _]) in I::Cooldowns::STATES.iter().enumerate() {
        let left = position.cooldowns.of(index);
        *left = exchange(Counter::Cooldown(state), (*left).into()) as u32;
    }
    for slot in slots.all_mut() {
        fixed(slot.as_ref().map_or(0, |kept| S::Event::number(&kept.event) as u64 + 1));
        let left =
            exchange(Counter::Kept, slot.as_ref().map_or(0, |kept| kept.time_left.get().into()));
        if let Some(kept) = slot {
            kept.time_left = NonZeroU32::new(left as u32).unwrap_or(NonZeroU32::MIN);
        }
    }
    if I::Dice::EXISTS {
        position.dice = Dice::showing(exchange(Counter::Dice, position.dice.read()));
    }
}

fn clock<K: Marks>(id: ClockId, time: u32, marks: &mut K, exchange: Exchange<'_>) -> u32 {
    let overtime = K::ALL.iter().position(|&(_, mark)| mark == Mark::Overtime(id));
    let whole = overtime.map_or(0, |index| marks.get(index)).saturating_add(time.into());
    let whole = exchange(Counter::Clock(id), whole);
    let time = whole.try_into().unwrap_or(u32::MAX);
    if let Some(index) = overtime {
        marks.set(index, whole - u64::from(time));
    }
    time
}
