//! The bridge between the library's states and this game's physics.

use multistate::platformer::{Character, Clip, Vec2};

use crate::clock::STEP;
use crate::game::Blow;
use crate::input::Input;
use crate::physics::{Body, GRAVITY, Physics};
use crate::{Cue, Vector};

/// What the hero's states see. The machine stores no context, so this borrows for one step only.
pub struct HeroContext<'a> {
    pub body: &'a mut Body,
    pub physics: &'a Physics,
    pub input: Input,
    pub facing: f32,
    pub cues: &'a mut Vec<Cue>,
    /// What `Attack` has dealt in this step.
    pub blow: Option<Blow>,
}

impl Character for HeroContext<'_> {
    fn movement(&self) -> Vec2 {
        [self.input.stick, 0.0].into()
    }

    fn wants_run(&self) -> bool {
        self.input.holds_run
    }

    fn holds_jump(&self) -> bool {
        self.input.holds_jump
    }

    fn is_grounded(&self) -> bool {
        self.body.is_grounded()
    }

    fn velocity(&self) -> Vec2 {
        to_mint(self.body.velocity)
    }

    fn set_velocity(&mut self, velocity: Vec2) {
        self.body.velocity = Vector::new(velocity.x, velocity.y);
    }

    fn contact_normals(&self) -> impl Iterator<Item = Vec2> {
        self.body.normals().map(to_mint)
    }

    fn gravity(&self) -> f32 {
        GRAVITY
    }

    fn delta_time(&self) -> f32 {
        STEP
    }

    fn play(&mut self, clip: Clip) {
        self.cues.push(Cue::Played(clip));
    }

    fn probe_wall(&self, reach: f32) -> Option<Vec2> {
        self.physics.probe_wall(self.body, reach).map(to_mint)
    }

    fn strike(&mut self, damage: f32, force: f32) {
        self.blow = Some(Blow {
            centre: self.body.position() + Vector::X * self.facing * 0.9,
            half_size: Vector::new(1.0, 0.7),
            damage,
            push: Vector::new(self.facing * force, 3.0),
        });
    }
}

pub fn to_mint(vector: Vector) -> Vec2 {
    vector.to_array().into()
}
