//! The states that need a wall.

use super::math::{is_rising, product, set_horizontal_speed, set_vertical_speed};
use super::{Character, Clip, Leap, Vec2};
use crate::{CharacterState, Flow};

/// In radians. Rounding must not push a normal that is exactly on the limit over it.
const TOLERANCE: f32 = 1e-5;

/// Whether `normal` is within `degrees` of the horizontal direction with the sign of `side`.
fn faces(normal: Vec2, side: f32, degrees: f32) -> bool {
    // Folding both axes makes left and right, and up and down, exact mirror images.
    let (along, across) = (normal.x * side.signum(), normal.y.abs());
    side != 0.0
        && (along != 0.0 || across != 0.0)
        && libm::atan2f(across, along) <= degrees.to_radians() + TOLERANCE
}

/// Slows a fall while the stick pushes against a wall.
///
/// It has no way out of its own: put it in an auto multi, before a catch-all.
#[derive(CharacterState, Clone, Copy, Debug, PartialEq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(default, deny_unknown_fields)
)]
#[state(context = impl Character, can_enter, on_enter, update, movement_speed_multiplier = 1.0)]
pub struct WallSlide {
    /// How far from vertical a wall may lean, in degrees. From 0 to 90; 40 by default.
    #[state(default = 40.0, range = 0.0..=90.0)]
    pub angle: f32,
    /// The share of the vertical speed that is lost each second. Not negative; 8 by default.
    #[state(default = 8.0, range = 0.0..)]
    pub friction: f32,
    /// The same while the run button is held. Not negative; 12 by default.
    #[state(default = 12.0, range = 0.0..)]
    pub run_friction: f32,
}

impl WallSlide {
    fn can_enter(&self, character: &impl Character) -> bool {
        let stick = character.movement().x;
        !character.is_grounded()
            && !is_rising(character)
            && character.contact_normals().any(|normal| faces(normal, -stick, self.angle))
    }

    fn on_enter(&mut self, character: &mut impl Character) {
        character.play(Clip::WallSlide);
    }

    fn update(&mut self, character: &mut impl Character) {
        let friction = if character.wants_run() { self.run_friction } else { self.friction };
        let kept = 1.0 - product(friction, character.delta_time()).min(1.0);
        set_vertical_speed(character, product(character.velocity().y, kept));
    }
}

/// A jump off a wall, away from it as fast as upward. It needs no push on the stick.
#[derive(CharacterState, Clone, Copy, Debug, PartialEq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(default, deny_unknown_fields)
)]
#[state(context = impl Character, can_enter, on_enter, update, on_validate)]
#[state(movement_speed_multiplier = 1.0)]
pub struct WallJump {
    /// How it rises.
    pub leap: Leap,
    /// How far from vertical a wall may lean, in degrees. From 0 to 89; 40 by default.
    #[state(default = 40.0, range = 0.0..=89.0)]
    pub angle: f32,
    /// How far away [`Character::probe_wall`] looks, in metres. Not negative; 0.2 by default.
    #[state(default = 0.2, range = 0.0..)]
    pub reach: f32,
}

impl WallJump {
    /// The direction away from a wall within reach: 1 or -1.
    fn away(&self, character: &impl Character) -> Option<f32> {
        let is_wall = |normal: &Vec2| faces(*normal, normal.x, self.angle);
        let touched = character.contact_normals().find(is_wall);
        let wall = touched.or_else(|| character.probe_wall(self.reach).filter(is_wall))?;
        Some(wall.x.signum())
    }

    fn can_enter(&self, character: &impl Character) -> bool {
        !character.is_grounded() && self.away(character).is_some()
    }

    fn on_enter(&mut self, character: &mut impl Character) {
        if let Some(away) = self.away(character) {
            set_horizontal_speed(character, away * self.leap.speed(character));
        }
        self.leap.on_enter(character);
        character.play(Clip::WallJump);
    }

    fn update(&mut self, character: &mut impl Character) -> Flow {
        self.leap.update(character)
    }

    fn on_validate(&mut self) {
        self.leap.validate();
    }
}
