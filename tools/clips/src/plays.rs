use std::borrow::Cow;

use multistate::CharacterState;
use serde::{Deserialize, Serialize};

/// A state that has a clip as its one setting, and no hooks. Give any state of your own a field like it.
///
/// ```
#[doc = include_str!("knight.md")]
/// knight.states_mut().slash = Plays::new("stand");
/// assert_eq!(art.clip(&knight.states().slash.clip).length(), 60);
/// ```
#[derive(CharacterState, Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Plays {
    /// The name of its clip.
    #[state(setting)]
    pub clip: Cow<'static, str>,
}

impl Plays {
    /// One that plays the clip of this name.
    #[must_use]
    pub const fn new(clip: &'static str) -> Self {
        Self { clip: Cow::Borrowed(clip) }
    }
}
