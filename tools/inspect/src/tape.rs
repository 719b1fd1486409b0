//! Turns one character's calls into lines, each a patch on the one before.

use std::fmt::{self, Debug, Write};
use std::mem;

use multistate::Machine;
use serde::Serialize;

use crate::format::patch::write_patch;
use crate::format::story::{Call, Story};
use crate::format::survey::{Place, Timer, survey};
use crate::format::{rewrite, write};
use crate::store::Line;

/// After this many bytes of patches comes a whole line, so that those before it can be forgotten.
const CHUNK: usize = 8 * 1024;
/// A value that prints more than this is cut, or one large one would push out the whole history.
const LONGEST_TEXT: usize = 64 * 1024;

/// One of the texts of a line, as it is now and as it was in the last line.
#[derive(Default)]
struct Part {
    new: String,
    old: String,
}

/// A part that is written only when its value differs from the last, which is quick to tell.
#[derive(Default)]
struct Typed<T> {
    value: T,
    last: T,
    part: Part,
}

impl<T: PartialEq + Serialize> Typed<T> {
    fn part(&mut self) -> &mut Part {
        if self.value == self.last && !self.part.old.is_empty() {
            self.part.new.clone_from(&self.part.old);
        } else {
            rewrite(&mut self.part.new, &self.value);
        }
        mem::swap(&mut self.value, &mut self.last);
        &mut self.part
    }
}

#[derive(Default)]
pub(crate) struct Tape {
    story: Typed<Story>,
    places: Typed<Vec<Place>>,
    timers: Typed<Vec<Timer>>,
    values: Part,
    shown: Vec<(&'static str, String)>,
    shown_part: Part,
    line: Vec<u8>,
    /// How many more bytes go into this chunk.
    room: usize,
}

impl Tape {
    /// The story of the next line, with no notes yet.
    pub(crate) fn begin(&mut self, call: Call, subject: fmt::Arguments<'_>) -> &mut Story {
        let story = &mut self.story.value;
        story.call = call;
        print(&mut story.subject, subject);
        story.notes.clear();
        story
    }

    /// The story of the line that was ended last.
    pub(crate) fn latest(&self) -> &Story {
        &self.story.last
    }

    pub(crate) fn show(&mut self, name: &'static str, value: &dyn Debug) {
        let at = self.shown.iter().position(|(known, _)| *known == name).unwrap_or_else(|| {
            self.shown.push((name, String::new()));
            self.shown.len() - 1
        });
        print(&mut self.shown[at].1, format_args!("{value:?}"));
    }

    /// Ends the line that [`begin`](Self::begin) began.
    pub(crate) fn end(
        &mut self,
        frame: u64,
        machine: &impl Machine,
        values: Option<&dyn Debug>,
    ) -> Line<'_> {
        self.places.value.clear();
        self.timers.value.clear();
        survey(machine, &mut self.places.value, &mut self.timers.value);
        if let Some(values) = values {
            print(&mut self.values.new, format_args!("{values:?}"));
        }
        self.write_line(frame)
    }

    fn write_line(&mut self, frame: u64) -> Line<'_> {
        rewrite(&mut self.shown_part.new, &self.shown);
        let Self { story, places, timers, values, shown_part, line, room, .. } = self;
        let is_whole = *room == 0;
        line.clear();
        line.push(b'[');
        write(line, &frame);
        for part in [story.part(), places.part(), timers.part(), values, shown_part] {
            line.push(b',');
            if is_whole {
                write(line, &part.new);
            } else {
                write_patch(line, &part.old, &part.new);
            }
            mem::swap(&mut part.old, &mut part.new);
        }
        line.push(b']');
        // Whole lines never take more than a fifth of the memory, however long they are.
        *room = if is_whole { CHUNK.max(4 * line.len()) } else { room.saturating_sub(line.len()) };
        Line { json: line, is_whole }
    }
}

/// Replaces `text` with the user's words, up to [`LONGEST_TEXT`].
pub(crate) fn print(text: &mut String, words: fmt::Arguments<'_>) {
    struct Limited<'a>(&'a mut String);

    impl Write for Limited<'_> {
        fn write_str(&mut self, words: &str) -> fmt::Result {
            let room = LONGEST_TEXT - self.0.len();
            if words.len() <= room {
                self.0.push_str(words);
                return Ok(());
            }
            self.0.push_str(&words[..words.floor_char_boundary(room)]);
            Err(fmt::Error)
        }
    }

    text.clear();
    if Limited(text).write_fmt(words).is_err() {
        text.push('…');
    }
}
