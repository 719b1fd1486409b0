//! The boss's context. It never leaves its flat arena for long, so it needs no physics.

use std::sync::Arc;

use multistate_clips::Sheet;

use crate::Vector;
use crate::level::Arena;

/// Six whole combos.
pub const FULL_HEALTH: f32 = 240.0;
pub const HALF_SIZE: Vector = Vector::new(1.0, 1.1);

/// The boss's body, and what it knows.
#[derive(Clone, Debug)]
pub struct Golem {
    pub arena: Arena,
    pub feet: Vector,
    /// 1 or -1.
    pub facing: f32,
    pub health: f32,
    /// How far to the right the hero is, if alive and up here.
    pub to_hero: Option<f32>,
    /// What the last wind-up decided. The rest of the attack keeps to it.
    pub plan: Plan,
    pub art: Arc<Sheet>,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Plan {
    /// The x at which the golem starts, and that at which it will end.
    pub from: f32,
    pub to: f32,
}

impl Golem {
    pub fn new(arena: Arena, art: Arc<Sheet>) -> Self {
        Self {
            arena,
            feet: arena.home,
            facing: arena.facing(),
            health: FULL_HEALTH,
            to_hero: None,
            plan: Plan::default(),
            art,
        }
    }

    pub fn length_of(&self, clip: &str) -> u32 {
        self.art.clip(clip).length()
    }

    pub fn centre(&self) -> Vector {
        self.feet + Vector::Y * HALF_SIZE.y
    }

    pub fn is_enraged(&self) -> bool {
        self.health <= FULL_HEALTH / 2.0
    }

    pub(super) fn would_be_enraged_by(&self, damage: f32) -> bool {
        !self.is_enraged() && self.health - damage <= FULL_HEALTH / 2.0
    }

    pub(super) fn sees_hero_within(&self, distance: f32) -> bool {
        self.to_hero.is_some_and(|way| way.abs() < distance)
    }

    pub(super) fn face_hero(&mut self) {
        self.facing = self.to_hero.map_or(self.facing, f32::signum);
    }

    /// How far it could go that way before the arena ends.
    pub(super) fn room_toward_hero(&self) -> f32 {
        let side = self.to_hero.map_or(self.facing, f32::signum);
        self.arena.half_width - HALF_SIZE.x - side * (self.feet.x - self.arena.middle)
    }

    /// The x that is `distance` ahead, or as near to it as the arena allows.
    pub(super) fn ahead(&self, distance: f32) -> f32 {
        let room = self.arena.half_width - HALF_SIZE.x;
        let x = self.feet.x + self.facing * distance;
        x.clamp(self.arena.middle - room, self.arena.middle + room)
    }

    /// Moves toward `x` by at most `stride`, and says whether it is there.
    pub(super) fn stride_to(&mut self, x: f32, stride: f32) -> bool {
        self.feet.x = x.clamp(self.feet.x - stride, self.feet.x + stride);
        self.feet.x == x
    }

    pub(super) fn go_home(&mut self) {
        *self = Self::new(self.arena, self.art.clone());
    }
}
