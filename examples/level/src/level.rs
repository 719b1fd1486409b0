//! Where everything stands.

use crate::Vector;

pub const WIDTH: f32 = 30.0;
pub const HEIGHT: f32 = 21.0;
pub const FLOOR: f32 = 1.0;

/// The hill's faces, in degrees from vertical: one on each side of `WallSlide`'s limit of 40.
pub const SHALLOW_LEAN: f32 = 45.0;
pub const STEEP_LEAN: f32 = 35.0;
pub const HILL_LEFT: f32 = 8.0;
pub const HILL_RIGHT: f32 = 9.5;
pub const HILL_TOP: f32 = 5.0;

/// The shaft is more than twice as high as a jump and an air jump together.
pub const SHAFT_LEFT: f32 = 25.8;
pub const SHAFT_RIGHT: f32 = 29.0;
pub const SHAFT_TOP: f32 = 15.0;

/// A convex piece of ground.
pub type Block = [Vector; 4];

#[derive(Clone, Debug)]
pub struct Level {
    pub blocks: Vec<Block>,
    pub hero_start: Vector,
    /// The middle of the enemy's beat.
    pub enemy_start: Vector,
    /// The way that both face at first: 1 or -1.
    pub facing: f32,
    /// The goal.
    pub lantern: Vector,
}

impl Default for Level {
    fn default() -> Self {
        // The outer walls reach far above the view, under a lid.
        let lid = HEIGHT + 3.0;
        let blocks = vec![
            rectangle([0.0, 1.0], [0.0, lid]),
            rectangle([SHAFT_RIGHT, WIDTH], [0.0, lid]),
            rectangle([0.0, WIDTH], [lid, lid + 1.0]),
            hill(),
            rectangle([0.0, WIDTH], [0.0, FLOOR]),
            // The shaft's left wall hangs above the floor, to leave a door.
            rectangle([24.3, SHAFT_LEFT], [3.4, SHAFT_TOP - 0.5]),
            rectangle([20.0, SHAFT_LEFT], [SHAFT_TOP - 1.0, SHAFT_TOP]),
            rectangle([12.5, 15.5], [15.2, 16.0]),
            rectangle([4.0, 7.5], [16.2, 17.0]),
        ];
        Self {
            blocks,
            hero_start: Vector::new(2.3, FLOOR + 0.6),
            enemy_start: Vector::new(18.5, FLOOR + 0.6),
            facing: 1.0,
            lantern: Vector::new(5.2, 18.3),
        }
    }
}

impl Level {
    /// The same level with left and right swapped.
    pub fn mirrored(&self) -> Self {
        let mirror = |point: Vector| Vector::new(-point.x, point.y);
        Self {
            blocks: self.blocks.iter().map(|block| block.map(mirror)).collect(),
            hero_start: mirror(self.hero_start),
            enemy_start: mirror(self.enemy_start),
            facing: -self.facing,
            lantern: mirror(self.lantern),
        }
    }
}

fn rectangle([left, right]: [f32; 2], [bottom, top]: [f32; 2]) -> Block {
    [[left, bottom], [right, bottom], [right, top], [left, top]].map(Vector::from)
}

fn hill() -> Block {
    let run = |lean: f32| (HILL_TOP - FLOOR) * lean.to_radians().tan();
    [
        [HILL_LEFT - run(SHALLOW_LEAN), FLOOR],
        [HILL_RIGHT + run(STEEP_LEAN), FLOOR],
        [HILL_RIGHT, HILL_TOP],
        [HILL_LEFT, HILL_TOP],
    ]
    .map(Vector::from)
}
