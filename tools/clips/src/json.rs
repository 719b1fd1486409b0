//! Aseprite's JSON export, with its frames as an array or as a hash.

use std::fmt;

use serde::Deserialize;
use serde::de::{Deserializer, IgnoredAny, MapAccess, SeqAccess, Visitor};

use crate::frame::Frame;
use crate::reading::{self, Direction, Slice, Tag};
use crate::{Area, Cell, Error, Sheet};

impl Sheet {
    /// Reads the data of an exported sprite sheet. Export it with its tags, layers and slices.
    ///
    /// # Errors
    ///
    /// If it is damaged or too large, or is not such a file. The error names the cause.
    pub fn from_json(file: &[u8], ticks_per_second: u32) -> Result<Self, Error> {
        reading::check_size(file)?;
        let text = str::from_utf8(file).ok().filter(|text| !text.contains('\0'));
        let text = text.ok_or_else(|| Error("the file is not text in UTF-8; save it as UTF-8, or read it as an `.aseprite` file".to_owned()))?;
        let Export { frames: Frames(frames), meta } =
            serde_json::from_str(text.trim_start_matches('\u{feff}')).map_err(|error| {
                Error(format!("the file is not a whole JSON export from Aseprite: {error}"))
            })?;

        let mut frames: Vec<_> =
            frames.into_iter().map(ExportedFrame::read).collect::<Result<_, _>>()?;
        for Cel { frame, data } in meta.layers.into_iter().flat_map(|layer| layer.cels) {
            let marked = frames.get_mut(frame).ok_or_else(|| Error(format!("a cel is in frame {frame}, which the file lacks; an export must have every frame")))?;
            reading::add_marker(marked, &data);
        }
        let tags = meta.frame_tags.into_iter().map(ExportedTag::read).collect::<Result<_, _>>()?;
        reading::sheet(
            frames,
            tags,
            meta.slices.into_iter().map(ExportedSlice::read).collect(),
            ticks_per_second,
        )
    }
}

#[derive(Deserialize)]
struct Export {
    frames: Frames,
    meta: Meta,
}

#[derive(Deserialize, Default)]
#[serde(default, rename_all = "camelCase")]
struct Meta {
    frame_tags: Vec<ExportedTag>,
    layers: Vec<Layer>,
    slices: Vec<ExportedSlice>,
}

/// In the file's order. A hash's keys are names such as `knight 10.aseprite`, which do not sort.
struct Frames(Vec<ExportedFrame>);

impl<'de> Deserialize<'de> for Frames {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(Self(Vec::new()))
    }
}

impl<'de> Visitor<'de> for Frames {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an array or a hash of frames")
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut frames: A) -> Result<Self, A::Error> {
        while let Some(frame) = frames.next_element()? {
            self.0.push(frame);
        }
        Ok(self)
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut frames: A) -> Result<Self, A::Error> {
        while let Some((IgnoredAny, frame)) = frames.next_entry()? {
            self.0.push(frame);
        }
        Ok(self)
    }
}

#[derive(Deserialize)]
struct Rect<T> {
    x: T,
    y: T,
    w: u32,
    h: u32,
}

#[derive(Deserialize)]
struct Size {
    w: u32,
    h: u32,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct ExportedFrame {
    frame: Rect<u32>,
    #[serde(default)]
    rotated: bool,
    sprite_source_size: Option<Rect<u32>>,
    source_size: Option<Size>,
    duration: u32,
}

impl ExportedFrame {
    fn read(self) -> Result<Frame, Error> {
        if self.rotated {
            return Err(Error(
                "a frame is rotated in the image; pack the sheet with no rotation".to_owned(),
            ));
        }
        let Rect { x, y, w, h } = self.frame;
        let cell = Cell {
            corner: [x, y],
            size: [w, h],
            offset: self.sprite_source_size.map_or([0, 0], |trimmed| [trimmed.x, trimmed.y]),
            canvas: self.source_size.map_or([w, h], |canvas| [canvas.w, canvas.h]),
        };
        Ok(Frame { millis: self.duration, cell, ..Frame::default() })
    }
}

#[derive(Deserialize)]
struct ExportedTag {
    name: String,
    from: usize,
    to: usize,
    direction: String,
    /// Aseprite writes this number as a string.
    repeat: Option<serde_json::Value>,
}

impl ExportedTag {
    fn read(self) -> Result<Tag, Error> {
        const DIRECTIONS: [(&str, Direction); 4] = [
            ("forward", Direction::Forward),
            ("reverse", Direction::Reverse),
            ("pingpong", Direction::PingPong),
            ("pingpong_reverse", Direction::PingPongReverse),
        ];
        let Self { name, from, to, direction, repeat } = self;
        let Some((_, direction)) = DIRECTIONS.into_iter().find(|&(word, _)| word == direction)
        else {
            let hint = crate::error::nearest(&direction, DIRECTIONS.map(|(word, _)| word));
            return Err(Error(format!(
                "the tag {name:?} has the unknown direction {direction:?}{hint}"
            )));
        };
        let repeats = repeat.map_or(Ok(0), |count| {
            let digits = count.as_str().map_or_else(|| count.to_string(), str::to_owned);
            digits.parse().map_err(|_| {
                Error(format!("the tag {name:?} repeats {count} times, which is not a count"))
            })
        })?;
        Ok(Tag { name, frames: from..=to, direction, repeats })
    }
}

#[derive(Deserialize)]
struct Layer {
    #[serde(default)]
    cels: Vec<Cel>,
}

#[derive(Deserialize)]
struct Cel {
    frame: usize,
    #[serde(default)]
    data: String,
}

#[derive(Deserialize)]
struct ExportedSlice {
    name: String,
    keys: Vec<Key>,
}

#[derive(Deserialize)]
struct Key {
    frame: usize,
    bounds: Rect<i32>,
    pivot: Option<Point>,
}

#[derive(Deserialize)]
struct Point {
    x: i32,
    y: i32,
}

impl ExportedSlice {
    fn read(self) -> Slice {
        let key = |Key { frame, bounds: Rect { x, y, w, h }, pivot }| {
            (
                frame,
                Area {
                    x,
                    y,
                    width: w,
                    height: h,
                    pivot: pivot.map(|pivot: Point| [pivot.x, pivot.y]),
                },
            )
        };
        Slice { name: self.name, keys: self.keys.into_iter().map(key).collect() }
    }
}
