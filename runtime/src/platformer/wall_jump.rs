use super::body::{is_rising, set_horizontal_speed, velocity};
use super::ground::Ground;
use super::math::{finite, make_finite};
use super::wall::faces;
use super::{Character, Clip, Leap, Vec2};
use crate::{CharacterState, Flow};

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
    #[cfg_attr(feature = "serde", state(setting(nested)))]
    pub leap: Leap,
    /// How far from vertical a wall may lean, in degrees. From 0 to 89; 40 by default.
    #[state(default = 40.0, range = 0.0..=89.0)]
    #[cfg_attr(feature = "serde", state(setting))]
    pub angle: f32,
    /// How far away [`Character::probe_wall`] looks, in metres. Not negative; 0.2 by default.
    #[state(default = 0.2, range = 0.0..)]
    #[cfg_attr(feature = "serde", state(setting))]
    pub reach: f32,
}

impl WallJump {
    /// Sees the end of a take-off that another state has cut short. Call it once in every tick.
    ///
    /// Without it, such a jump goes on refusing a wall that the character is rising away from.
    pub fn track(&mut self, character: &impl Character) {
        self.leap.is_leaving_wall = self.is_still_leaving(character);
    }

    /// Forgets the last wall, as for a respawn.
    pub fn reset(&mut self) {
        self.leap.is_leaving_wall = false;
    }

    /// The normals of the walls within reach, with those that it touches first.
    fn walls(&self, character: &impl Character) -> impl Iterator<Item = Vec2> {
        let probed = core::iter::once_with(|| character.probe_wall(finite(self.reach))).flatten();
        character
            .contact_normals()
            .chain(probed)
            .filter(|normal| faces(*normal, normal.x, self.angle))
    }

    /// Whether the wall is, as far as can be told, the one that it is taking off from.
    fn is_leaving(&self, wall: Vec2, character: &impl Character) -> bool {
        self.leap.is_leaving_wall && is_rising(character) && wall.x * velocity(character).x > 0.0
    }

    /// A take-off ends when no wall is in reach, or one that it is not flying away from.
    fn is_still_leaving(&self, character: &impl Character) -> bool {
        self.leap.is_leaving_wall && {
            let mut walls = self.walls(character).peekable();
            walls.peek().is_some() && walls.all(|wall| self.is_leaving(wall, character))
        }
    }

    /// The direction away from a wall that it can jump off: 1 or -1.
    fn away(&self, character: &impl Character) -> Option<f32> {
        let wall = self.walls(character).find(|&wall| !self.is_leaving(wall, character))?;
        Some(if wall.x < 0.0 { -1.0 } else { 1.0 })
    }

    /// In the air, next to a wall that it is not just jumping away from.
    pub fn can_enter(&self, character: &impl Character) -> bool {
        !character.is_grounded() && self.away(character).is_some()
    }

    /// Takes off, and plays [`Clip::WallJump`].
    pub fn on_enter(&mut self, character: &mut impl Character) {
        if let Some(away) = self.away(character) {
            set_horizontal_speed(character, away * self.leap.speed(character));
        }
        self.leap.take_off(Ground::STILL, character);
        self.leap.is_leaving_wall = true;
        character.play(Clip::WallJump);
    }

    /// Rises as a [`Leap`] does.
    pub fn update(&mut self, character: &mut impl Character) -> Flow {
        let is_leaving = self.is_still_leaving(character);
        let flow = self.leap.rise(Ground::STILL, character);
        self.leap.is_leaving_wall = is_leaving && flow == Flow::Continue;
        flow
    }

    /// Validates the leap, and makes each setting finite.
    pub fn on_validate(&mut self) {
        self.leap.validate();
        make_finite([&mut self.reach]);
    }
}
