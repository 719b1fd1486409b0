//! The bridge between the library's states and this game's physics.

use multistate::platformer::{Character, Clip, Vec2};
use multistate_clips::Sheet;

use super::HALF_SIZE;
use super::moves::{Climber, PullUp};
use crate::clock::STEP;
use crate::input::Input;
use crate::level::Level;
use crate::physics::{Body, GRAVITY, Physics};
use crate::{Cue, Vector};

/// Wide enough that a hero who steps off the top is over the balcony by then.
const LADDER_REACH: f32 = 0.65;
/// High enough that the fastest fall cannot pass it in one step.
const LEDGE_REACH: Vector = Vector::new(0.2, 0.3);

/// What the hero's states see. The machine stores no context, so this borrows for one step only.
pub struct HeroContext<'a> {
    pub body: &'a mut Body,
    pub level: &'a Level,
    pub physics: &'a Physics,
    pub input: Input,
    pub facing: f32,
    pub cues: &'a mut Vec<Cue>,
    pub art: &'a Sheet,
}

impl Character for HeroContext<'_> {
    fn movement(&self) -> Vec2 {
        [self.input.stick, self.input.climb].into()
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

    fn ground_velocity(&self) -> Vec2 {
        to_mint(self.body.ground_velocity())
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
}

impl Climber for HeroContext<'_> {
    fn art(&self) -> &Sheet {
        self.art
    }

    fn facing(&self) -> f32 {
        self.facing
    }

    fn face(&mut self, facing: f32) {
        self.facing = facing;
    }

    fn glide(&mut self, x: f32, y: f32) {
        (self.body.velocity, self.body.is_weightless) = (Vector::new(x, y), true);
    }

    fn ladder(&self) -> Option<Vec2> {
        let way = Vector::new(self.level.ladder.x, self.level.ladder.top) - self.body.feet(1.0);
        (way.x.abs() < LADDER_REACH && way.y > -0.1).then(|| to_mint(way))
    }

    fn ledge(&self) -> Option<(Vec2, f32)> {
        self.level.ledges.iter().find_map(|ledge| {
            let hands = Vector::new(ledge.facing * HALF_SIZE.x, PullUp::HAND_HEIGHT);
            let way = ledge.corner - (self.body.feet(1.0) + hands);
            way.abs().cmplt(LEDGE_REACH).all().then(|| (to_mint(way), ledge.facing))
        })
    }
}

pub fn to_mint(vector: Vector) -> Vec2 {
    vector.to_array().into()
}
