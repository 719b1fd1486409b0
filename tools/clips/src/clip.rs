//! One tag, and the arithmetic between its milliseconds and the game's ticks.

use std::ops::{Range, RangeInclusive};
use std::sync::Arc;

use crate::frame::Frame;
use crate::picture::Picture;

/// The frames of one tag, in the order in which they are played. All times are in the game's ticks.
///
/// Each frame begins at the tick nearest to its true time, counted from the clip's start. So rounding
/// never adds up, in a loop either.
///
/// ```
#[doc = include_str!("knight.md")]
/// let slash = art.clip("slash");
/// assert_eq!((slash.length(), slash.marker("whoosh"), slash.window("active")), (18, 6, 6..9));
/// assert_eq!([5, 6, 9, 1_000].map(|tick| slash.picture(tick).frame()), [2, 3, 4, 4]);
/// ```
#[derive(Clone, Debug, Default)]
pub struct Clip {
    pub(crate) frames: Arc<[Frame]>,
    /// Each frame that is played, with the millisecond at which it ends.
    pub(crate) steps: Vec<(usize, u64)>,
    pub(crate) loops: bool,
    pub(crate) windows: Vec<(String, RangeInclusive<usize>)>,
    pub(crate) ticks_per_second: u32,
}

impl Clip {
    /// For `lasts(..)`: the time to its end, or for one that loops that of one round.
    #[must_use]
    pub fn length(&self) -> u32 {
        self.tick_of(self.millis()).max((!self.steps.is_empty()).into())
    }

    /// Whether it starts again at its end. If not, it holds its last frame.
    #[must_use]
    pub fn loops(&self) -> bool {
        self.loops
    }

    /// For `at(..)`: when the first frame with this user data begins. If none has it, that is never.
    #[must_use]
    pub fn marker(&self, name: &str) -> u32 {
        let has_it =
            |&(frame, _): &(usize, u64)| self.frames[frame].markers.iter().any(|it| it == name);
        self.steps.iter().position(has_it).map_or(u32::MAX, |step| self.start_of(step as u64))
    }

    /// Each marker whose frame begins in these ticks, for those that come again, as footsteps do.
    ///
    /// ```
    #[doc = include_str!("knight.md")]
    /// assert_eq!(Vec::from_iter(art.clip("slash").markers(5..7)), ["whoosh"]);
    /// ```
    pub fn markers(&self, ticks: Range<u32>) -> impl Iterator<Item = &str> {
        let steps =
            self.steps_begun_before(ticks.start.into())..self.steps_begun_before(ticks.end.into());
        steps.flat_map(|step| &self.frame_of(step).1.markers).map(String::as_str)
    }

    /// For `during(..)`: the first pass through the tag of this name inside it. That takes at least
    /// one tick. If there is no such tag, it is empty.
    #[must_use]
    pub fn window(&self, name: &str) -> Range<u32> {
        let is_in = |&(frame, _): &(usize, u64)| self.has_in_window(name, frame);
        let Some(first) = self.steps.iter().position(is_in) else { return 0..0 };
        let count = self.steps[first..].iter().take_while(|step| is_in(step)).count();
        let start = self.start_of(first as u64);
        start..self.tick_of(self.steps[first + count - 1].1).max(start.saturating_add(1))
    }

    /// What it shows in the tick with this number, counted from 0.
    #[must_use]
    pub fn picture(&self, tick: u32) -> Picture<'_> {
        let (before, end) =
            (self.steps_begun_before(tick.into()), self.steps_begun_before(u64::from(tick) + 1));
        Picture { clip: self, steps: before.min(end.saturating_sub(1))..end }
    }

    pub(crate) fn has_in_window(&self, name: &str, frame: usize) -> bool {
        self.windows.iter().any(|(window, frames)| window == name && frames.contains(&frame))
    }

    /// The frame of a step, counted on through the rounds of a loop, and its number.
    pub(crate) fn frame_of(&self, step: u64) -> (usize, &Frame) {
        let (frame, _) = self.steps[(step % self.steps.len() as u64) as usize];
        (frame, &self.frames[frame])
    }

    pub(crate) fn played(&self) -> impl Iterator<Item = &Frame> {
        self.steps.iter().map(|&(frame, _)| &self.frames[frame])
    }

    fn millis(&self) -> u64 {
        self.steps.last().map_or(0, |&(_, end)| end)
    }

    fn tick_of(&self, millis: u64) -> u32 {
        let ticks = (u128::from(millis) * u128::from(self.ticks_per_second) + 500) / 1_000;
        ticks.try_into().unwrap_or(u32::MAX)
    }

    /// In the first round. A last frame that is too short for a tick of its own shares the one before.
    fn start_of(&self, step: u64) -> u32 {
        let millis = step.checked_sub(1).map_or(0, |before| self.steps[before as usize].1);
        let tick = self.tick_of(millis);
        if self.loops { tick } else { tick.min(self.length() - 1) }
    }

    /// The other way round: how many steps begin in the ticks below this one.
    fn steps_begun_before(&self, tick: u64) -> u64 {
        let count = self.steps.len() as u64;
        if tick == 0 || count == 0 {
            return 0;
        }
        if !self.loops && tick >= self.length().into() {
            return count;
        }
        let last_milli = (tick * 1_000 - 501) / u64::from(self.ticks_per_second);
        let (rounds, rest) = (last_milli / self.millis(), last_milli % self.millis());
        rounds * count + self.steps.partition_point(|&(_, end)| end <= rest) as u64 + 1
    }
}
