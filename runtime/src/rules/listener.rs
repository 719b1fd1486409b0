//! Who hears what the rules do: nobody, an explanation, or a tool.

use crate::__tools::Note;

pub trait Listener: Copy {
    const LISTENS: bool = true;
    /// Whether the call only asks, so that no block or hook runs and nothing is stored.
    const REHEARSES: bool = false;

    fn hear(self, note: Note);
}

/// Nobody. It is what a game's own calls use, and it compiles to nothing.
impl Listener for () {
    const LISTENS: bool = false;

    fn hear(self, _: Note) {}
}

impl Listener for &dyn Fn(Note) {
    fn hear(self, note: Note) {
        self(note);
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Rehearsal<'a>(pub(crate) &'a dyn Fn(Note));

impl Listener for Rehearsal<'_> {
    const REHEARSES: bool = true;

    fn hear(self, note: Note) {
        self.0(note);
    }
}
