//! What each entry of a tree's table is for. The build script shares this file.

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Slot {
    /// The condition of an arm.
    Switch(Purpose),
    /// A `can_enter` or a `can_exit`.
    Guard,
    /// What a block does to the world.
    Effect,
    /// The time of an `after` or an `at`. This and the next two follow their arm's switch.
    Moment,
    Window,
    Period,
    Duration,
    RandomDuration,
    Cooldown,
    Buffer,
    /// A score or a weight.
    Figure,
}

/// Decides how likely an arm is to be switched on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Purpose {
    /// Pauses, hits, death and passing, which planted locks must be found in spite of.
    Staple,
    /// The meant way out of a leaf.
    Ending,
    Entrance,
    Extra,
    /// An arm that would drown out the others if it were often on.
    Rare,
}
