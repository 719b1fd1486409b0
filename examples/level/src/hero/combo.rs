//! Three swings in a row. Their clips say how long they are, and when and where they hurt.

use multistate::CharacterState;

/// The parent of the swings.
#[derive(CharacterState, Clone, Debug, Default, PartialEq)]
pub struct Combo {
    /// Attack was pressed again in this swing.
    pub is_queued: bool,
    /// One swing lands once.
    pub has_landed: bool,
}

#[derive(CharacterState, Clone, Debug, PartialEq)]
#[state(can_exit(higher_priority), priority = 1)]
pub struct Swing {
    /// Its tag in the sprite sheet.
    #[state(setting)]
    pub clip: String,
    /// The beetle has 30.
    #[state(setting, range = 0.0..=100.0)]
    pub damage: f32,
    /// The speed of the knockback, in m/s.
    #[state(setting, range = 0.0..=30.0)]
    pub force: f32,
}

impl Swing {
    pub(super) fn new(clip: &str, damage: f32, force: f32) -> Self {
        Self { clip: clip.to_owned(), damage, force }
    }
}
