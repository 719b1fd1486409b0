//! A `setting` that lacks its shape
//!
//! **Cause:** A setting is a named field of a struct. Its only other form is `setting(nested)`.
//!
//! **Mend:** As each message says.

use multistate::CharacterState;

#[derive(CharacterState)]
struct Dash(#[state(setting)] f32);

#[derive(CharacterState)]
struct Roll {
    #[state(setting(flatten))]
    speed: f32,
}

#[derive(CharacterState)]
#[state(setting)]
struct Slide;

fn main() {}
