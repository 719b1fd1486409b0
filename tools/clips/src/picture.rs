use std::ops::Range;

use crate::frame::Frame;
use crate::{Area, Cell, Clip};

/// What a clip shows in one tick.
///
/// A frame that is shorter than a tick may never be drawn. Its boxes and windows then count in the tick
/// that it would have begun in, so a low tick rate loses no hit.
///
/// ```
#[doc = include_str!("knight.md")]
/// let picture = art.clip("slash").picture(7);
/// assert_eq!((picture.frame(), picture.cell().corner), (3, [96, 0]));
/// assert!(picture.is_in("active") && picture.area("blade").is_some());
/// ```
#[derive(Clone, Debug)]
pub struct Picture<'a> {
    pub(crate) clip: &'a Clip,
    /// The last is the one that is drawn.
    pub(crate) steps: Range<u64>,
}

impl<'a> Picture<'a> {
    /// The frame's number in the file, counted from 0, as an atlas counts them.
    #[must_use]
    pub fn frame(&self) -> usize {
        self.frames().next().map_or(0, |(number, _)| number)
    }

    /// Where to cut it from the image. For a clip that is missing, it is empty.
    #[must_use]
    pub fn cell(&self) -> Cell {
        self.frames().next().map(|(_, frame)| frame.cell).unwrap_or_default()
    }

    /// The box of this name, if it has one.
    #[must_use]
    pub fn area(&self, name: &str) -> Option<Area> {
        self.areas().find_map(|(other, area)| (other == name).then_some(area))
    }

    /// Each of its boxes, with its name. Several may have the same.
    pub fn areas(&self) -> impl Iterator<Item = (&'a str, Area)> + use<'a> {
        self.frames().flat_map(|(_, frame)| &frame.areas).map(|(name, area)| (name.as_str(), *area))
    }

    /// Whether it is in the window of this name, in any pass through it.
    #[must_use]
    pub fn is_in(&self, window: &str) -> bool {
        self.frames().any(|(number, _)| self.clip.has_in_window(window, number))
    }

    /// The one that is drawn, and then any that it has hidden.
    fn frames(&self) -> impl Iterator<Item = (usize, &'a Frame)> + use<'a> {
        let clip = self.clip;
        self.steps.clone().rev().map(move |step| clip.frame_of(step))
    }
}
