//! What a save has that the declaration has no place for, or lacks.

use core::fmt::{self, Arguments, Display, Write};

use serde::de;

/// The start of some text, kept with no allocator.
#[derive(Clone, Copy)]
pub(super) struct Text {
    bytes: [u8; Self::ROOM],
    length: usize,
}

impl Text {
    const ROOM: usize = 200;

    pub(super) fn of(text: impl Display) -> Self {
        let mut kept = Self { bytes: [0; Self::ROOM], length: 0 };
        // It fails only once it is full.
        _ = write!(kept, "{text}");
        kept
    }

    pub(super) fn as_str(&self) -> &str {
        core::str::from_utf8(&self.bytes[..self.length]).unwrap_or_default()
    }
}

impl Write for Text {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        let room = &mut self.bytes[self.length..];
        let length = (0..=room.len()).rfind(|&end| text.is_char_boundary(end)).unwrap_or(0);
        room[..length].copy_from_slice(&text.as_bytes()[..length]);
        self.length += length;
        if length == text.len() { Ok(()) } else { Err(fmt::Error) }
    }
}

impl Display for Text {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.as_str())
    }
}

/// The first such thing. Whether it is an error depends on the fingerprint, which may come last.
#[derive(Default)]
pub(super) struct Oddity(Option<Text>);

impl Oddity {
    pub(super) fn note(&mut self, message: Arguments<'_>) {
        self.0.get_or_insert_with(|| Text::of(message));
    }

    /// Notes the message if the condition does not hold, and gives the condition back.
    pub(super) fn unless(&mut self, holds: bool, message: Arguments<'_>) -> bool {
        if !holds {
            self.note(message);
        }
        holds
    }

    pub(super) fn refuse<E: de::Error>(&self) -> Result<(), E> {
        self.0.map_or(Ok(()), |message| Err(E::custom(message)))
    }
}
