/// A 2D vector. Most maths crates convert to and from it, and so do arrays.
pub type Vec2 = mint::Vector2<f32>;

/// What the states need of a body, its input and its world.
///
/// A number that is NaN or infinite counts as 0, and a normal with one in it as no surface.
pub trait Character {
    /// The stick, with each axis in `-1.0..=1.0`.
    fn movement(&self) -> Vec2;

    /// Whether the run button is held.
    fn wants_run(&self) -> bool;

    /// Whether the jump button is held.
    fn holds_jump(&self) -> bool;

    /// Whether the body stands on something.
    ///
    /// It must be true in the first tick after the ground has stopped a fall. If your engine's
    /// contacts lag a step, ask it afresh, or [`Land`](super::Land) will miss the impact.
    fn is_grounded(&self) -> bool;

    /// In metres per second, in the world's frame.
    fn velocity(&self) -> Vec2;

    /// Replaces the velocity. The next call of [`velocity`](Self::velocity) must return it.
    fn set_velocity(&mut self, velocity: Vec2);

    /// The normal of each surface that the body touches, pointing at the body. Any length will do.
    ///
    /// They tell a wall, and the slope of the ground.
    fn contact_normals(&self) -> impl Iterator<Item = Vec2>;

    /// The downward acceleration, as a positive number. Your physics applies it.
    fn gravity(&self) -> f32;

    /// The length of a tick, in seconds.
    fn delta_time(&self) -> f32;

    /// The velocity of what the body stands on, or last stood on.
    ///
    /// Jumps from the ground, landings and steering are relative to it. It is zero by default.
    fn ground_velocity(&self) -> Vec2 {
        [0.0, 0.0].into()
    }

    /// Starts an animation.
    fn play(&mut self, clip: Clip) {
        let _ = clip;
    }

    /// The normal of the nearest surface at most `reach` to the left or right of the body.
    ///
    /// Without it, a wall jump needs contact with the wall.
    fn probe_wall(&self, reach: f32) -> Option<Vec2> {
        let _ = reach;
        None
    }

    /// Hits whatever is in front of the character.
    fn strike(&mut self, damage: f32, force: f32) {
        let _ = (damage, force);
    }
}

/// An animation that a state asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Clip {
    /// Standing still.
    Idle,
    /// Moving on the ground.
    Walk,
    /// Moving on the ground with the run button held.
    Run,
    /// In the air, and not jumping.
    Fall,
    /// A jump from the ground.
    Jump,
    /// A jump in the air.
    AirJump,
    /// A jump off a wall.
    WallJump,
    /// Sliding down a wall.
    WallSlide,
    /// A hard landing.
    Land,
    /// One swing of a combo, counted from 0.
    Attack(u8),
    /// Being hit.
    Flinch,
    /// Dying.
    Die,
}
