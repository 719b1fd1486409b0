//! Data that lives only while its leaf is current.

use crate::storage::layout::Layout;
use crate::storage::position::Position;
use crate::storage::stores::Data;

/// Gives the data of the leaf that is being left to `code`.
///
/// A leaf cannot be current without its data, so if `code` panics the machine stands in its default.
#[inline]
pub fn hand_over<I: Layout, D: Data>(position: &mut Position<I, D>, code: impl FnOnce(D) -> D) {
    struct Retreat<'a, I: Layout, D: Data>(Option<&'a mut Position<I, D>>);

    impl<I: Layout, D: Data> Drop for Retreat<'_, I, D> {
        fn drop(&mut self) {
            if let Some(position) = &mut self.0 {
                position.stand_at(I::DEFAULT);
            }
        }
    }

    let old = core::mem::replace(&mut position.data, D::NONE);
    let mut retreat = Retreat(old.owner().map(|_| &mut *position));
    let new = code(old);
    retreat.0 = None;
    drop(retreat);
    position.data = new;
}

/// For the arm of a `match` on the data that the pattern's leaves rule out.
#[cold]
pub fn data_is_missing() -> ! {
    unreachable!("a leaf is never current without its data")
}

/// Drops data that no pattern binds, before the arm's code runs.
#[inline(always)]
pub fn discard<D>(_: D) {}
