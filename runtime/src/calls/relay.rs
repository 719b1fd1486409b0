//! What a machine and its host tell each other during one call, beside the listener's notes.

use core::cell::Cell;

use crate::listener::Listener;
use crate::note::Note;

#[derive(Clone, Copy)]
pub struct Relay<'a, L> {
    outer: L,
    is_frozen: bool,
    /// Each leaf that the host has an arm for, with the mark to set when it is entered.
    news: &'a [(usize, &'a Cell<u8>)],
    /// Set if the event is taken, at any depth.
    taken: Option<&'a Cell<bool>>,
}

impl<'a, L: Listener> Relay<'a, L> {
    #[inline]
    pub fn freezing(outer: L, is_frozen: bool) -> Self {
        if L::LISTENS && is_frozen {
            outer.hear(Note::Frozen);
        }
        Self { outer, is_frozen, news: &[], taken: None }
    }

    #[inline]
    pub fn hearing(
        outer: L,
        news: &'a [(usize, &'a Cell<u8>)],
        taken: Option<&'a Cell<bool>>,
    ) -> Self {
        Self { outer, is_frozen: false, news, taken }
    }
}

impl<L: Listener> Listener for Relay<'_, L> {
    const LISTENS: bool = L::LISTENS;
    const REHEARSES: bool = L::REHEARSES;
    const RELAYS: bool = true;

    #[inline]
    fn hear(self, note: Note) {
        self.outer.hear(note);
    }

    #[inline]
    fn arm(self, index: usize) -> Self {
        Self { outer: self.outer.arm(index), ..self }
    }

    #[inline]
    fn acts(self) {
        self.outer.acts();
    }

    #[inline]
    fn inside(self, machine: &'static str) -> Self {
        Self { outer: self.outer.inside(machine), news: &[], ..self }
    }

    #[inline]
    fn is_frozen(self) -> bool {
        self.is_frozen || self.outer.is_frozen()
    }

    #[inline]
    fn enters(self, leaf: usize) {
        self.news.iter().filter(|&&(wanted, _)| wanted == leaf).for_each(|(_, mark)| mark.set(1));
        self.outer.enters(leaf);
    }

    #[inline]
    fn takes_event(self) {
        self.taken.into_iter().for_each(|taken| taken.set(true));
        self.outer.takes_event();
    }
}
