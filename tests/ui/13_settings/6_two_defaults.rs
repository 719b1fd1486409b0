//! `#[serde(default)]` on a field that has a default of its own
//!
//! **Cause:** On a field, serde takes the default of the field's type. So a save from before the field
//! was added would load `speed` as 0.
//!
//! **Mend:** Put `#[serde(default)]` on the struct, where it takes each field's own default.

#[derive(multistate::CharacterState, serde::Deserialize)]
struct Dash {
    #[serde(default)]
    #[state(default = 18.0)]
    speed: f32,
    #[serde(default)]
    #[state(default = 0)]
    frames: u32,
}

fn main() {}
