//! What a loaded position must satisfy, for the machine to have been able to reach it.

use serde::de;

use super::fields::refuse;
use super::place::may_stand_in;
use crate::storage::layout::Layout;
use crate::storage::position::Position;
use crate::storage::stores::{Array, Data};

impl<I: Layout, T: Data> Position<I, T> {
    pub(super) fn check_history<E: de::Error>(&mut self) -> Result<(), E> {
        let current = self.place();
        for (parent, last) in I::RESUMED.iter().zip(self.history.as_mut_slice()) {
            let name = parent.name();
            last.take_if(|last| may_stand_in(last.leaf) && !parent.contains(last.leaf));
            let Some(last) = *last else { continue };
            if !parent.contains(last.leaf) {
                refuse!(
                    "the history of `{name}` cannot be `{}`, which is not one of its leaves",
                    last.leaf
                );
            }
            if parent.contains(current.leaf) && last != current && !may_stand_in(current.leaf) {
                refuse!(
                    "`{name}` is active, so its history must be the current leaf `{}` and its watch",
                    current.leaf,
                );
            }
        }
        Ok(())
    }

    /// An active parent whose clock the file lacks has been so for as long as the leaf.
    pub(super) fn check_clocks<E: de::Error>(
        &mut self,
        has_clock: I::Clocks,
        elapsed: u32,
    ) -> Result<(), E> {
        let leaf = self.leaf;
        let clocks = self.clocks.as_mut_slice().iter_mut().zip(has_clock.as_slice());
        for (parent, (clock, &is_saved)) in I::CLOCKED.iter().zip(clocks) {
            let (name, is_active) = (parent.name(), parent.contains(leaf));
            if is_saved == 0 || may_stand_in(leaf) {
                *clock = if is_active { elapsed.max(*clock) } else { 0 };
            } else if is_active && *clock < elapsed {
                refuse!("`{name}` in `clocks` cannot be less than `elapsed`, since it is active");
            } else if !is_active && *clock > 0 {
                refuse!("`{name}` in `clocks` must be 0, since it is not active");
            }
        }
        Ok(())
    }

    pub(crate) fn check_data<E: de::Error>(&self) -> Result<(), E> {
        let leaf = self.leaf;
        match self.data.owner().and_then(I::from_index) {
            None if I::WITH_DATA.contains(&leaf) => {
                refuse!("`{leaf}` holds data, but the save has no `data`")
            }
            Some(owner) if owner != leaf => {
                refuse!("`data` is that of `{owner}`, but the current leaf is `{leaf}`")
            }
            _ => Ok(()),
        }
    }
}
