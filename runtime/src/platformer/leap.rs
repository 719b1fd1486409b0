use super::Character;
use super::body::{advance, delta_time, gravity, ground_velocity, set_vertical_speed, velocity};
use super::ground::Ground;
use super::math::{at_least, at_most, finite, make_finite, product};
use crate::{CharacterState, Flow};

/// The rise that every jump shares. By itself it is a catch-all that plays no clip.
///
/// On entry the vertical speed becomes `inheritance * speed + sqrt(2 * gravity * height)`, but a
/// fall takes away at most half of the second part. From the ground, both speeds are relative to
/// it: to a lift, and to a slope of up to 63° that the character is running up.
///
/// It finishes at the top, or on landing. If the ground never lets go, it finishes once the top is
/// overdue, and with no gravity at once. It reads the jump button itself, so a buffered tap gives a short hop.
#[derive(CharacterState, Clone, Copy, Debug, PartialEq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(from = "Saved", into = "Saved")
)]
#[state(context = impl Character, on_enter, update, on_validate, movement_speed_multiplier = 1.0)]
pub struct Leap {
    /// The height of a tap, in metres. Not negative; 1 by default.
    #[state(default = 1.0, range = 0.0..)]
    #[cfg_attr(feature = "serde", state(setting))]
    pub height: f32,
    /// The share of the vertical speed that carries into the jump. From 0 to 1; 0.25 by default.
    #[state(default = 0.25, range = 0.0..=1.0)]
    #[cfg_attr(feature = "serde", state(setting))]
    pub inheritance: f32,
    /// Added while the button stays held, in m/s². Not negative; 40 by default.
    #[state(default = 40.0, range = 0.0..)]
    #[cfg_attr(feature = "serde", state(setting))]
    pub hold_acceleration: f32,
    /// How long holding helps, in seconds. Not negative; 0.15 by default.
    #[state(default = 0.15, range = 0.0..)]
    #[cfg_attr(feature = "serde", state(setting))]
    pub hold_time: f32,
    /// Since the take-off. It stops when it no longer matters, so that a checker's search ends.
    elapsed: f32,
    is_released: bool,
    has_left_ground: bool,
    /// A note of `WallJump`'s.
    pub(super) is_leaving_wall: bool,
}

/// A [`Leap`] in a save, which has `is_leaving_wall` as the sign of `held_for`.
#[cfg(feature = "serde")]
#[derive(serde::Serialize, serde::Deserialize)]
#[serde(rename = "Leap", default, deny_unknown_fields)]
struct Saved {
    height: f32,
    inheritance: f32,
    hold_acceleration: f32,
    hold_time: f32,
    held_for: f32,
    is_released: bool,
    has_left_ground: bool,
}

#[cfg(feature = "serde")]
impl Default for Saved {
    fn default() -> Self {
        Leap::default().into()
    }
}

#[cfg(feature = "serde")]
impl From<Leap> for Saved {
    fn from(leap: Leap) -> Self {
        let Leap {
            height,
            inheritance,
            hold_acceleration,
            hold_time,
            is_released,
            has_left_ground,
            ..
        } = leap;
        let held_for = if leap.is_leaving_wall { -leap.elapsed } else { leap.elapsed };
        Self {
            height,
            inheritance,
            hold_acceleration,
            hold_time,
            held_for,
            is_released,
            has_left_ground,
        }
    }
}

#[cfg(feature = "serde")]
impl From<Saved> for Leap {
    fn from(saved: Saved) -> Self {
        let Saved {
            height,
            inheritance,
            hold_acceleration,
            hold_time,
            held_for,
            is_released,
            has_left_ground,
        } = saved;
        Self {
            height,
            inheritance,
            hold_acceleration,
            hold_time,
            is_released,
            has_left_ground,
            elapsed: held_for.abs(),
            is_leaving_wall: held_for.is_sign_negative(),
        }
    }
}

impl Leap {
    /// Whether it has been seen in the air since it took off.
    pub fn has_left_ground(&self) -> bool {
        self.has_left_ground
    }

    /// Whether the button has been let go since it took off.
    pub fn is_released(&self) -> bool {
        self.is_released
    }

    /// Takes off.
    pub fn on_enter(&mut self, character: &mut impl Character) {
        let ground = if character.is_grounded() { Ground::under(character) } else { Ground::STILL };
        self.take_off(ground, character);
    }

    /// Pushes while the button is held, and finishes at the top.
    pub fn update(&mut self, character: &mut impl Character) -> Flow {
        // It may have begun in the air or on a lift, so it waits for the later of the two tops.
        let lift = at_most(ground_velocity(character).y, 0.0);
        self.rise(Ground { lift, climb: 0.0 }, character)
    }

    /// Makes each setting finite.
    pub fn on_validate(&mut self) {
        make_finite([&mut self.height, &mut self.hold_acceleration, &mut self.hold_time]);
    }

    /// The speed that rises by `height`.
    pub(super) fn speed(&self, character: &impl Character) -> f32 {
        libm::sqrtf(at_least(product(product(2.0, gravity(character)), self.height), 0.0))
    }

    /// Whether gravity can have left it any speed after `time`, with a full hold and some inherited.
    pub(super) fn may_still_rise(&self, time: f32, character: &impl Character) -> bool {
        let most = 1.5 * self.speed(character) + product(self.hold_acceleration, self.hold_time);
        let gravity = gravity(character);
        gravity > 0.0 && product(gravity, time) < most
    }

    pub(super) fn take_off(&mut self, ground: Ground, character: &mut impl Character) {
        (self.elapsed, self.is_released, self.has_left_ground) = (0.0, false, false);
        self.is_leaving_wall = false;
        let (speed, before) = (self.speed(character), finite(velocity(character).y - ground.lift));
        // A controller that snaps to a slope reports no climb, which is no reason to jump lower.
        let spare = if before > 0.0 { at_least(before - ground.climb, 0.0) } else { before };
        let inherited = at_least(product(self.inheritance, spare), -0.5 * speed);
        set_vertical_speed(character, ground.rise() + finite(inherited + speed));
    }

    pub(super) fn rise(&mut self, ground: Ground, character: &mut impl Character) -> Flow {
        self.is_leaving_wall = false;
        let is_grounded = character.is_grounded();
        self.has_left_ground |= !is_grounded;
        let has_landed =
            is_grounded && (self.has_left_ground || !self.may_still_rise(self.elapsed, character));
        if has_landed || gravity(character) <= 0.0 || !ground.is_outrun_by(character) {
            return Flow::Finish;
        }
        self.is_released |= !character.holds_jump();
        let is_pushed = !self.is_released && self.elapsed < self.hold_time;
        if is_pushed {
            // The last tick counts in part, so that the height does not depend on the tick rate.
            let time = at_most(delta_time(character), self.hold_time - self.elapsed);
            let push = product(self.hold_acceleration, time);
            set_vertical_speed(character, velocity(character).y + push);
        }
        if is_pushed || is_grounded {
            advance(&mut self.elapsed, character);
        }
        Flow::Continue
    }
}
