//! A level, and what it is made from.

use std::rc::Rc;

/// What outlives every level.
#[derive(Clone, Debug, Default)]
pub struct Assets {
    tiles: Rc<Vec<u8>>,
    /// Whether a load fails, at the level's second room.
    pub is_scratched: bool,
    /// Whether a level has a pit.
    pub is_hard: bool,
}

impl Assets {
    /// How many levels exist, going by who shares the tiles.
    pub fn levels_in_memory(&self) -> usize {
        Rc::strong_count(&self.tiles) - 1
    }
}

/// The number of a room that could not be read, counted from 0.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BadRoom(pub u32);

/// A row of rooms to run through.
#[derive(Clone, Debug)]
pub struct Level {
    assets: Assets,
    rooms: u32,
    /// How far the runner has come.
    pub progress: u32,
}

impl Level {
    const ROOMS: u32 = 3;
    const SCRATCHED_ROOM: u32 = 1;
    const PIT: u32 = 4;
    const LENGTH: u32 = 12;

    pub(super) fn new(assets: &Assets) -> Self {
        Self { assets: assets.clone(), rooms: 0, progress: 0 }
    }

    /// The next room, if it cannot be read.
    pub(super) fn unreadable_room(&self) -> Option<BadRoom> {
        (self.assets.is_scratched && self.rooms == Self::SCRATCHED_ROOM)
            .then_some(BadRoom(self.rooms))
    }

    pub(super) fn load_a_room(&mut self) {
        self.rooms += 1;
    }

    pub(super) fn is_loaded(&self) -> bool {
        self.rooms == Self::ROOMS
    }

    pub(super) fn is_over_the_pit(&self) -> bool {
        self.assets.is_hard && self.progress == Self::PIT
    }

    pub(super) fn is_won(&self) -> bool {
        self.progress >= Self::LENGTH
    }
}
