//! A level, and what it is made from.

use std::future::poll_fn;
use std::rc::Rc;
use std::task::Poll;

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
    /// How far the runner has come.
    pub progress: u32,
}

impl Level {
    const ROOMS: u32 = 3;
    const SCRATCHED_ROOM: u32 = 1;
    const PIT: u32 = 4;
    const LENGTH: u32 = 12;

    /// A level of these assets.
    pub fn new(assets: &Assets) -> Self {
        Self { assets: assets.clone(), progress: 0 }
    }

    /// Reads one room each time that it is polled.
    pub(super) async fn load(self) -> Result<Self, BadRoom> {
        for room in 0..Self::ROOMS {
            if room > 0 {
                next_poll().await;
            }
            if self.assets.is_scratched && room == Self::SCRATCHED_ROOM {
                return Err(BadRoom(room));
            }
        }
        Ok(self)
    }

    pub(super) fn is_over_the_pit(&self) -> bool {
        self.assets.is_hard && self.progress == Self::PIT
    }

    pub(super) fn is_won(&self) -> bool {
        self.progress >= Self::LENGTH
    }
}

/// Stands for a read from a slow disc.
async fn next_poll() {
    let mut has_waited = false;
    poll_fn(|task| {
        if std::mem::replace(&mut has_waited, true) {
            return Poll::Ready(());
        }
        task.waker().wake_by_ref();
        Poll::Pending
    })
    .await;
}
