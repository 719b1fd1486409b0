//! The framing of an Aseprite file, which is checked before the loader sees it.

use std::fmt::Display;

use aseprite_loader::binary::raw_file::{RawFile, parse_raw_file};

use crate::{Error, reading};

const FILE_HEADER: usize = 128;
const FRAME_HEADER: usize = 16;
const CHUNK_HEADER: usize = 6;

const PALETTE: [u8; 2] = 0x2019_u16.to_le_bytes();
const USER_DATA: [u8; 2] = 0x2020_u16.to_le_bytes();
const HAS_PROPERTIES: u8 = 4;

/// A copy without what we have no use for and the loader trips on: properties, whose sizes and depth it
/// takes on trust, and the palette of a file that is not indexed, which may have more than 256 colours.
pub(crate) fn trimmed(file: &[u8]) -> Result<Vec<u8>, Error> {
    reading::check_size(file)?;
    if file.get(4..6) != Some(&[0xE0, 0xA5]) {
        let is_pointer = file.starts_with(b"version https://git-lfs");
        let what = if is_pointer {
            "a Git LFS pointer; run `git lfs pull`"
        } else {
            "not an Aseprite file"
        };
        return Err(Error(format!("the file is {what}")));
    }
    let length = size_of_block(file).max(FILE_HEADER);
    let cut_short =
        || Error(format!("the file is cut short: it has {} of its {length} bytes", file.len()));
    let mut copy = file.get(..length).ok_or_else(cut_short)?.to_vec();
    let is_indexed = copy[12] == 8;
    for frame in blocks(&mut copy[FILE_HEADER..], FRAME_HEADER, "frame")? {
        for chunk in blocks(&mut frame[FRAME_HEADER..], CHUNK_HEADER, "chunk")? {
            match [chunk[4], chunk[5]] {
                USER_DATA if chunk.len() > CHUNK_HEADER => chunk[CHUNK_HEADER] &= !HAS_PROPERTIES,
                PALETTE if !is_indexed => chunk[4..CHUNK_HEADER].fill(0),
                _ => {}
            }
        }
    }
    Ok(copy)
}

/// A file, a frame and a chunk each begin with it.
fn size_of_block(block: &[u8]) -> usize {
    block.first_chunk().map_or(0, |&size| u32::from_le_bytes(size) as usize)
}

fn blocks<'b>(
    mut bytes: &'b mut [u8],
    least: usize,
    noun: &str,
) -> Result<Vec<&'b mut [u8]>, Error> {
    let mut blocks = Vec::new();
    while !bytes.is_empty() {
        let size = size_of_block(bytes);
        let block = bytes.split_off_mut(..size).filter(|_| size >= least);
        blocks.push(block.ok_or_else(|| damaged(format_args!("a {noun} has the wrong size")))?);
    }
    Ok(blocks)
}

pub(crate) fn parse(trimmed: &[u8]) -> Result<RawFile<'_>, Error> {
    let raw =
        parse_raw_file(trimmed).map_err(|_| damaged("its header or a chunk cannot be read"))?;
    if raw.frames.len() != usize::from(raw.header.frames) {
        return Err(damaged(format_args!(
            "it has {} frames, but says {}",
            raw.frames.len(),
            raw.header.frames
        )));
    }
    Ok(raw)
}

pub(crate) fn damaged(how: impl Display) -> Error {
    Error(format!("the file is damaged: {how}"))
}
