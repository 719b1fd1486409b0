//! How fast the ground comes up under a character.

use super::body::{ground_velocity, is_direction, velocity};
use super::math::{at_least, finite, product};
use super::{Character, Vec2};

/// In metres up for each metre along: 50°. Beside a floor, anything steeper is a wall.
const STEEPEST_BESIDE_A_FLOOR: f32 = 1.192;
/// About 63°.
const STEEPEST_TO_STAND_ON: f32 = 2.0;

/// What a jump is measured from. Both speeds are upward.
#[derive(Clone, Copy)]
pub(super) struct Ground {
    /// The ground's own speed.
    pub(super) lift: f32,
    /// What running up its slope adds. Running down takes nothing away, or a jump might not rise.
    pub(super) climb: f32,
}

impl Ground {
    /// For a jump that pushes off no ground.
    pub(super) const STILL: Self = Self { lift: 0.0, climb: 0.0 };

    /// What the character stands on, or last stood on.
    pub(super) fn under(character: &impl Character) -> Self {
        let own = ground_velocity(character);
        let speed = velocity(character).x - own.x;
        let climb = |steepest: f32| {
            let slopes = slopes(character).filter(|slope| slope.abs() <= steepest);
            slopes.map(|slope| product(slope, speed)).reduce(at_least)
        };
        let climb = climb(STEEPEST_BESIDE_A_FLOOR).or_else(|| climb(STEEPEST_TO_STAND_ON));
        Self { lift: own.y, climb: at_least(climb.unwrap_or(0.0), 0.0) }
    }

    pub(super) fn rise(self) -> f32 {
        finite(self.lift + self.climb)
    }

    /// Whether the character is going up faster than this ground.
    pub(super) fn is_outrun_by(self, character: &impl Character) -> bool {
        velocity(character).y > self.rise()
    }
}

/// Of each surface underfoot, rising to the right.
fn slopes(character: &impl Character) -> impl Iterator<Item = f32> {
    let is_underfoot =
        |normal: &Vec2| is_direction(normal) && normal.y > 0.0 && character.is_grounded();
    character.contact_normals().filter(is_underfoot).map(|normal| -normal.x / normal.y)
}
