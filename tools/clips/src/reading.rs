//! From what either kind of file says, to a sheet.

use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::ops::RangeInclusive;
use std::sync::Arc;

use crate::frame::Frame;
use crate::{Area, Clip, Error, Sheet};

const LARGEST_FILE: usize = 256 << 20;
const MOST_TAGS: usize = 4_096;
/// Of all the clips together, with their repeats. It bounds the boxes and the windows too.
const MOST_STEPS: usize = 1 << 20;
/// The clip of a file that has no tags.
const WHOLE_FILE: &str = "all";

#[derive(Clone, Copy, Hash)]
pub(crate) enum Direction {
    Forward,
    Reverse,
    PingPong,
    PingPongReverse,
}

#[derive(Hash)]
pub(crate) struct Tag {
    pub(crate) name: String,
    pub(crate) frames: RangeInclusive<usize>,
    pub(crate) direction: Direction,
    /// How many passes it makes, or 0 if it loops.
    pub(crate) repeats: usize,
}

/// Each key holds from its frame up to the next key. An empty box hides the slice.
pub(crate) struct Slice {
    pub(crate) name: String,
    pub(crate) keys: Vec<(usize, Area)>,
}

pub(crate) fn check_size(file: &[u8]) -> Result<(), Error> {
    if file.len() > LARGEST_FILE {
        return Err(too_much("MiB", LARGEST_FILE >> 20));
    }
    Ok(())
}

pub(crate) fn too_much(what: &str, most: usize) -> Error {
    Error(format!("the file is too large: it has more than {most} {what}; split it"))
}

pub(crate) fn add_marker(frame: &mut Frame, text: &str) {
    let name = text.trim();
    if !name.is_empty() && frame.markers.iter().all(|other| other != name) {
        frame.markers.push(name.to_owned());
    }
}

pub(crate) fn sheet(
    mut frames: Vec<Frame>,
    mut tags: Vec<Tag>,
    slices: Vec<Slice>,
    ticks_per_second: u32,
) -> Result<Sheet, Error> {
    if ticks_per_second == 0 {
        return Err(Error("a second must have at least one tick".to_owned()));
    }
    let last =
        frames.len().checked_sub(1).ok_or_else(|| Error("the file has no frames".to_owned()))?;
    if let Some(number) = frames.iter().position(|frame| frame.millis == 0) {
        return Err(Error(format!("frame {number}, counted from 0, has a duration of 0")));
    }
    if tags.is_empty() {
        tags.push(Tag {
            name: WHOLE_FILE.to_owned(),
            frames: 0..=last,
            direction: Direction::Forward,
            repeats: 0,
        });
    }
    check_tags(&tags, last)?;
    add_areas(&mut frames, slices)?;

    let mut digest = DefaultHasher::new();
    (&frames, &tags, ticks_per_second).hash(&mut digest);
    let (frames, mut clips) = (Arc::<[Frame]>::from(frames), BTreeMap::new());
    for tag in named_tags(&tags)? {
        let mut end = 0;
        let steps = order(tag).map(|frame| {
            end += u64::from(frames[frame].millis);
            (frame, end)
        });
        let windows = tags.iter().filter(|inner| !std::ptr::eq(*inner, tag) && lies_in(inner, tag));
        let clip = Clip {
            steps: steps.collect(),
            frames: frames.clone(),
            loops: tag.repeats == 0,
            windows: windows.map(|inner| (inner.name.clone(), inner.frames.clone())).collect(),
            ticks_per_second,
        };
        clips.insert(tag.name.clone(), clip);
    }
    Ok(Sheet { clips, missing: Clip::default(), digest: digest.finish() })
}

fn check_tags(tags: &[Tag], last: usize) -> Result<(), Error> {
    if tags.len() > MOST_TAGS {
        return Err(too_much("tags", MOST_TAGS));
    }
    let mut steps = 0_usize;
    for tag @ Tag { name, frames, repeats, .. } in tags {
        if frames.is_empty() || *frames.end() > last {
            return Err(Error(format!(
                "the tag {name:?} has the frames {frames:?}, but the file has 0..={last}; an export must have every frame"
            )));
        }
        let windows = tags.iter().filter(|inner| lies_in(inner, tag)).count();
        steps = steps
            .saturating_add(frames.clone().count().saturating_mul(*repeats.max(&1)))
            .saturating_add(windows);
    }
    if steps > MOST_STEPS {
        Err(too_much("frames in its tags, with their repeats", MOST_STEPS))
    } else {
        Ok(())
    }
}

fn lies_in(inner: &Tag, outer: &Tag) -> bool {
    outer.frames.contains(inner.frames.start()) && outer.frames.contains(inner.frames.end())
}

/// The tags that are clips. Many may have a window of one name, which then is no clip's.
fn named_tags(tags: &[Tag]) -> Result<Vec<&Tag>, Error> {
    let mut by_name = BTreeMap::<_, Vec<_>>::new();
    for tag in tags {
        by_name.entry(&tag.name).or_default().push(tag);
    }
    let is_outermost =
        |tag: &&Tag| !tags.iter().any(|outer| outer.name != tag.name && lies_in(tag, outer));
    let mut named = Vec::new();
    for (name, mut namesakes) in by_name {
        if namesakes.len() > 1 {
            namesakes.retain(is_outermost);
        }
        if namesakes.len() > 1 {
            return Err(Error(format!(
                "two tags are called {name:?}; rename one, or put it inside the tag that it is a window of"
            )));
        }
        named.extend(namesakes);
    }
    Ok(named)
}

/// The frames in the order of play. Where a ping-pong turns, its end frame is shown once.
fn order(tag: &Tag) -> impl Iterator<Item = usize> {
    let (first, count) = (*tag.frames.start(), tag.frames.clone().count());
    let turns =
        matches!(tag.direction, Direction::PingPong | Direction::PingPongReverse) && count > 1;
    let (round, steps) = match (turns, tag.repeats) {
        (false, repeats) => (count, count * repeats.max(1)),
        (true, 0) => (2 * (count - 1), 2 * (count - 1)),
        (true, passes) => (2 * (count - 1), (count - 1) * passes + 1),
    };
    let is_backward = matches!(tag.direction, Direction::Reverse | Direction::PingPongReverse);
    (0..steps).map(move |step| {
        let along = if step % round < count { step % round } else { round - step % round };
        first + if is_backward { count - 1 - along } else { along }
    })
}

fn add_areas(frames: &mut [Frame], slices: Vec<Slice>) -> Result<(), Error> {
    let mut room = MOST_STEPS;
    for Slice { name, mut keys } in slices {
        keys.sort_by_key(|&(frame, _)| frame);
        let ends = keys.iter().skip(1).map(|&(frame, _)| frame).chain([usize::MAX]);
        for (&(start, area), end) in
            keys.iter().zip(ends).filter(|((_, area), _)| area.width > 0 && area.height > 0)
        {
            for frame in frames.iter_mut().take(end).skip(start) {
                room = room
                    .checked_sub(1 + name.len() / 64)
                    .ok_or_else(|| too_much("boxes", MOST_STEPS))?;
                frame.areas.push((name.clone(), area));
            }
        }
    }
    Ok(())
}
