//! Turns one character's calls into lines, each a patch on the one before.

use std::fmt::{self, Debug};
use std::mem;

use multistate::Machine;
use serde::Serialize;

use crate::format::patch::write_patch;
use crate::format::printing::{print, print_value};
use crate::format::scribe::{Scribe, Standing};
use crate::format::story::{Call, Step, Story};
use crate::format::survey::{Place, Timer, differences, survey};
use crate::format::{rewrite, write};
use crate::store::Line;

/// After this many bytes of patches comes a whole line, so that those before it can be forgotten.
const CHUNK: usize = 8 * 1024;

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
    standings: Vec<Standing>,
    values: Part,
    shown: Vec<(&'static str, String)>,
    shown_part: Part,
    line: Vec<u8>,
    /// How many more bytes go into this chunk.
    room: usize,
}

impl Tape {
    /// Begins a line, and gives the scribe for its notes.
    pub(crate) fn begin(
        &mut self,
        machine: &impl Machine,
        call: Call,
        subject: fmt::Arguments<'_>,
    ) -> Scribe<'_> {
        let Self { story: Typed { value: story, .. }, places, timers, standings, .. } = self;
        survey(machine, &mut places.value, &mut timers.value, standings);
        // A start enters its leaf from nowhere.
        standings[0].is_in_leaf = call != Call::Start;
        (story.call, story.panic) = (call, None);
        print(&mut story.subject, subject);
        story.found.clear();
        story
            .found
            .extend(differences((&places.value, &timers.value), (&places.last, &timers.last)));
        story.notes.clear();
        Scribe::new(&mut story.notes, standings)
    }

    /// Adds what the notes of the call that has just run cannot say.
    pub(crate) fn conclude(&mut self, panic: Option<String>) {
        let story = &mut self.story.value;
        let is_scaled = story.call == Call::Tick && self.standings[0].graph.time_scale().is_some();
        if panic.is_some() {
            story.notes.push(Step::Panicked);
        } else if is_scaled && story.notes.is_empty() {
            // Every other tick of such a machine notes its scaled step.
            story.notes.push(Step::Frozen);
        }
        story.panic = panic;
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
        print_value(&mut self.shown[at].1, value);
    }

    /// Ends the line that [`begin`](Self::begin) began.
    pub(crate) fn end(
        &mut self,
        frame: u64,
        machine: &impl Machine,
        values: Option<&dyn Debug>,
    ) -> Line<'_> {
        survey(machine, &mut self.places.value, &mut self.timers.value, &mut self.standings);
        if let Some(values) = values {
            print_value(&mut self.values.new, values);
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
        Line { json: line, is_whole, frame, panic: story.last.panic.as_deref() }
    }
}
