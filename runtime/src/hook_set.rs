//! Which hooks a state has, as bits.

pub(crate) type HookSet = u16;

pub const CAN_ENTER: HookSet = 1;
pub const CAN_STAY: HookSet = 1 << 1;
pub const CAN_EXIT: HookSet = 1 << 2;
pub const ON_ENTER: HookSet = 1 << 3;
pub const ON_EXIT: HookSet = 1 << 4;
pub const UPDATE: HookSet = 1 << 5;
pub const PRIORITY: HookSet = 1 << 6;
pub const SPEED: HookSet = 1 << 7;
/// Its `can_enter` says `once`.
pub const ONCE: HookSet = 1 << 8;
/// Its `can_exit` says `never`.
pub const NEVER: HookSet = 1 << 9;
/// One of its hooks takes a `Timing`.
pub const TIME: HookSet = 1 << 10;

/// It has no `can_stay`, so its `can_enter` answers for that.
pub const STAYS_BY_ENTER: HookSet = 1 << 11;

pub const fn union(mut sets: &[HookSet]) -> HookSet {
    let mut all = 0;
    while let [first, rest @ ..] = sets {
        all |= *first;
        sets = rest;
    }
    all
}
