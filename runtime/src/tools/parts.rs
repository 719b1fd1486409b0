//! Takes a machine's hidden fields apart, so that the user's values in them can be saved by
//! reflection, and the rest in the checked format.

use core::num::NonZeroU32;

use serde::de;

pub use crate::storage::layout::Layout;
pub use crate::storage::position::Position;
use crate::storage::slots::Kept;
pub use crate::storage::slots::{Apart, Buffered, Slot, Slots};
pub use crate::storage::stores::Data;

pub const fn leaf<I: Layout, D>(position: &Position<I, D>) -> &I {
    &position.leaf
}

/// All but the field `data`. It is `Serialize` and `Deserialize` if the ids are.
pub fn without_data<I: Layout, D>(position: &Position<I, D>) -> Position<I> {
    position.with(())
}

/// Puts the two together again, if the data fits the leaf.
pub fn with_data<I: Layout, D: Data, E: de::Error>(
    position: Position<I>,
    data: D,
) -> Result<Position<I, D>, E> {
    let position = position.with(data);
    position.check_data().map(|()| position)
}

/// Each kept event, with the time that it has left.
pub fn kept<S: Slots>(slots: &S) -> impl Iterator<Item = (&S::Event, NonZeroU32)> {
    slots.all().iter().flatten().map(|kept| (&kept.event, kept.time_left))
}

/// The slots that hold these events, unless two of them share one.
pub fn keeping<S: Slots, E: de::Error>(
    events: impl IntoIterator<Item = (S::Event, NonZeroU32)>,
) -> Result<S, E> {
    let mut slots = S::EMPTY;
    for (event, time_left) in events {
        let kept = Kept { event, time_left };
        let name = kept.name();
        if let Some(other) = crate::save::keep(&mut slots, kept) {
            crate::save::refuse!("`kept` has both `{other}` and `{name}`, which share a slot");
        }
    }
    Ok(slots)
}
