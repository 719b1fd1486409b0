//! Aseprite's own files.

use std::collections::HashMap;

use aseprite_loader::binary::chunk::Chunk;
use aseprite_loader::binary::chunks::cel::CelContent;
use aseprite_loader::binary::chunks::slice::SliceChunk;
use aseprite_loader::binary::chunks::tags::{self, AnimationDirection};
use aseprite_loader::binary::raw_file::RawFile;

use crate::chunks::{damaged, parse, trimmed};
use crate::frame::Frame;
use crate::pixels::Grid;
use crate::reading::{self, Direction, Slice, Tag};
use crate::{Area, Error, Sheet};

impl Sheet {
    /// Reads an `.aseprite` or `.ase` file. Its cells are those of [`Pixels`](crate::Pixels).
    ///
    /// # Errors
    ///
    /// If it is damaged or too large, or is not such a file. The error names the cause.
    pub fn from_aseprite(file: &[u8], ticks_per_second: u32) -> Result<Self, Error> {
        let file = trimmed(file)?;
        let RawFile { header, frames: raw_frames } = parse(&file)?;
        let grid = Grid::of(&header);
        let (mut frames, mut tags, mut slices) = (Vec::new(), Vec::new(), Vec::new());
        // By frame and layer. A linked cel shares that of the cel that it links to.
        let mut user_data = HashMap::new();
        for (number, raw) in raw_frames.iter().enumerate() {
            let mut frame =
                Frame { millis: raw.duration.into(), cell: grid.cell(number), ..Frame::default() };
            // User data belongs to what comes just before it.
            let mut cel = None;
            for chunk in &raw.chunks {
                let mut text = None;
                match chunk {
                    Chunk::Cel(chunk) => {
                        cel = Some((number, chunk.layer_index));
                        if let CelContent::LinkedCel { frame_position } = chunk.content {
                            text =
                                user_data.get(&(frame_position.into(), chunk.layer_index)).copied();
                        }
                    }
                    Chunk::UserData(data) => text = data.text,
                    Chunk::CelExtra(_) => {}
                    other => {
                        cel = None;
                        match other {
                            Chunk::Tags(chunk) => tags.extend(chunk.tags.iter().map(tag)),
                            Chunk::Slice(chunk) => slices.push(slice(chunk)),
                            _ => {}
                        }
                    }
                }
                if let Some((cel, text)) = cel.zip(text) {
                    user_data.insert(cel, text);
                    reading::add_marker(&mut frame, text);
                }
            }
            frames.push(frame);
        }
        reading::sheet(
            frames,
            tags.into_iter().collect::<Result<_, _>>()?,
            slices,
            ticks_per_second,
        )
    }
}

fn tag(tag: &tags::Tag<'_>) -> Result<Tag, Error> {
    let direction = match tag.animation_direction {
        AnimationDirection::Forward => Direction::Forward,
        AnimationDirection::Reverse => Direction::Reverse,
        AnimationDirection::PingPong => Direction::PingPong,
        AnimationDirection::PingPongReverse => Direction::PingPongReverse,
        AnimationDirection::Unknown(_) => {
            return Err(damaged(format_args!("the tag {:?} has an unknown direction", tag.name)));
        }
    };
    let frames = (*tag.frames.start()).into()..=(*tag.frames.end()).into();
    Ok(Tag { name: tag.name.to_owned(), frames, direction, repeats: tag.animation_repeat.into() })
}

fn slice(slice: &SliceChunk<'_>) -> Slice {
    let keys = slice.slice_keys.iter().map(|key| {
        let pivot = key.pivot.map(|pivot| [pivot.x, pivot.y]);
        (
            key.frame_number as usize,
            Area { x: key.x, y: key.y, width: key.width, height: key.height, pivot },
        )
    });
    Slice { name: slice.name.to_owned(), keys: keys.collect() }
}
