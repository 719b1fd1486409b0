use super::body::{delta_time, is_rising, set_vertical_speed, stick, velocity};
use super::math::{at_most, make_finite, product};
use super::wall::faces;
use super::{Character, Clip};
use crate::CharacterState;

/// Slows a fall while the stick pushes against a wall.
///
/// It has no way out of its own: put it in an auto multi, before a catch-all.
#[derive(CharacterState, Clone, Copy, Debug, PartialEq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(default, deny_unknown_fields)
)]
#[state(context = impl Character, can_enter, on_enter, update, on_validate)]
#[state(movement_speed_multiplier = 1.0)]
pub struct WallSlide {
    /// How far from vertical a wall may lean, in degrees. From 0 to 90; 40 by default.
    #[state(default = 40.0, range = 0.0..=90.0)]
    #[cfg_attr(feature = "serde", state(setting))]
    pub angle: f32,
    /// The share of the vertical speed that is lost each second. Not negative; 8 by default.
    #[state(default = 8.0, range = 0.0..)]
    #[cfg_attr(feature = "serde", state(setting))]
    pub friction: f32,
    /// The same while the run button is held. Not negative; 12 by default.
    #[state(default = 12.0, range = 0.0..)]
    #[cfg_attr(feature = "serde", state(setting))]
    pub run_friction: f32,
}

impl WallSlide {
    /// Falling, with the stick pushing against a wall.
    pub fn can_enter(&self, character: &impl Character) -> bool {
        let stick = stick(character);
        !character.is_grounded()
            && !is_rising(character)
            && character.contact_normals().any(|normal| faces(normal, -stick, self.angle))
    }

    /// Plays [`Clip::WallSlide`].
    pub fn on_enter(&mut self, character: &mut impl Character) {
        character.play(Clip::WallSlide);
    }

    /// Applies a tick's friction.
    pub fn update(&mut self, character: &mut impl Character) {
        let friction = if character.wants_run() { self.run_friction } else { self.friction };
        let kept = 1.0 - at_most(product(friction, delta_time(character)), 1.0);
        set_vertical_speed(character, product(velocity(character).y, kept));
    }

    /// Makes each setting finite.
    pub fn on_validate(&mut self) {
        make_finite([&mut self.friction, &mut self.run_friction]);
    }
}
