//! Two states that take no context, and so fit any machine.

use multistate::CharacterState;
use serde::{Deserialize, Serialize};

/// May be entered while it is open.
#[derive(CharacterState, Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[state(can_enter, priority = 2)]
pub(crate) struct Gate {
    pub(crate) open: bool,
}

impl Gate {
    pub(crate) const OPEN: Self = Self { open: true };
    pub(crate) const SHUT: Self = Self { open: false };

    fn can_enter(&self) -> bool {
        self.open
    }
}

/// A catch-all that counts how often it was entered.
#[derive(CharacterState, Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[state(on_enter)]
pub(crate) struct Tally {
    pub(crate) entries: u32,
}

impl Tally {
    fn on_enter(&mut self) {
        self.entries += 1;
    }
}
