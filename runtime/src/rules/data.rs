//! Data that lives only while its leaf is current.

use super::{Block, Turn};
use crate::__private::{Data, DataOf, Layout, PositionOf};
use crate::{Id, Machine};

/// Whether the target is a leaf that only an arm can enter, since the arm makes its data.
#[inline(always)]
pub(crate) fn is_needed_by<I: Layout>(target: I::Target) -> bool {
    (const { !I::WITH_DATA.is_empty() })
        && I::WITH_DATA.iter().any(|leaf| leaf.index() == target.index())
}

/// Gives the data of the leaf that is being left to `code`.
///
/// A leaf cannot be current without its data, so if `code` panics the machine stands in its default.
#[inline(always)]
pub(super) fn hand_over<M: Machine, T>(
    position: &mut PositionOf<M>,
    code: impl FnOnce(DataOf<M>) -> T,
) -> T {
    struct Retreat<'a, M: Machine>(Option<&'a mut PositionOf<M>>);

    impl<M: Machine> Drop for Retreat<'_, M> {
        fn drop(&mut self) {
            if let Some(position) = &mut self.0 {
                position.stand_at(M::DEFAULT);
            }
        }
    }

    let data = core::mem::replace(&mut position.data, Data::NONE);
    let mut retreat = Retreat::<M>(data.owner().map(|_| position));
    let result = code(data);
    retreat.0 = None;
    result
}

#[inline(always)]
pub const fn data<'a, M: Machine, L>(turn: &'a Turn<'_, M, L>) -> &'a DataOf<M> {
    &turn.position.data
}

#[inline(always)]
pub const fn data_mut<'a, M: Machine, L>(turn: &'a mut Turn<'_, M, L>) -> &'a mut DataOf<M> {
    &mut turn.position.data
}

/// For the arm of a `match` on the data that the pattern's leaves rule out.
#[cold]
pub fn data_is_missing() -> ! {
    unreachable!("a leaf is never current without its data")
}

pub struct DataBlock<F>(F);

/// A block or `Leaf(EXPR)` that takes the old leaf's data, or makes the new one's.
#[inline(always)]
pub const fn data_block<S, C: ?Sized, D, F: FnOnce(&mut S, &mut C, D) -> D>(
    block: F,
) -> DataBlock<F> {
    DataBlock(block)
}

impl<M: Machine, C: ?Sized, F> Block<M, C> for DataBlock<F>
where
    F: FnOnce(&mut M::States, &mut C, DataOf<M>) -> DataOf<M>,
{
    #[inline(always)]
    fn run(self, states: &mut M::States, context: &mut C, data: DataOf<M>) -> DataOf<M> {
        self.0(states, context, data)
    }
}

/// Drops data that no pattern binds, before the arm's code runs.
#[inline(always)]
pub fn discard<D>(_: D) {}
