//! Where everything stands.

use crate::Vector;
use crate::platform::Platform;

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
/// Also the height of the deck beside it, and of the arena.
pub const SHAFT_TOP: f32 = 15.0;
pub const DECK_LEFT: f32 = 23.6;
pub const ARENA_RIGHT: f32 = 19.4;
/// The boss comes no nearer to the edge, so that there is room to get behind it.
pub const PORCH_LEFT: f32 = 16.4;

/// The other way up: a ladder to the balcony, the ferry, a gap to the pier, and the lift.
pub const BALCONY_RIGHT: f32 = 5.0;
pub const BALCONY_TOP: f32 = 9.0;
pub const PIER_LEFT: f32 = 17.8;
pub const PIER_TOP: f32 = 11.0;

/// A convex piece of ground.
pub type Block = [Vector; 4];

#[derive(Clone, Debug)]
pub struct Level {
    pub blocks: Vec<Block>,
    pub ferry: Platform,
    pub lift: Platform,
    pub ladder: Ladder,
    pub ledges: Vec<Ledge>,
    pub hero_start: Vector,
    /// The middle of the enemy's beat.
    pub enemy_start: Vector,
    /// The way that both face at first: 1 or -1.
    pub facing: f32,
    pub arena: Arena,
    /// The goal.
    pub lantern: Vector,
}

/// It stands on the floor.
#[derive(Clone, Copy, Debug)]
pub struct Ladder {
    pub x: f32,
    /// The highest that a climber's feet go.
    pub top: f32,
}

/// A corner that can be hung from.
#[derive(Clone, Copy, Debug)]
pub struct Ledge {
    pub corner: Vector,
    /// The way that one faces to hold it: 1 or -1.
    pub facing: f32,
}

/// The floor that the boss keeps to.
#[derive(Clone, Copy, Debug)]
pub struct Arena {
    pub middle: f32,
    pub half_width: f32,
    /// Where the boss's feet are at first.
    pub home: Vector,
}

impl Arena {
    /// The way that the boss faces at home.
    pub fn facing(&self) -> f32 {
        (self.middle - self.home.x).signum()
    }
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
            rectangle([DECK_LEFT, SHAFT_LEFT], [SHAFT_TOP - 1.0, SHAFT_TOP]),
            rectangle([2.4, BALCONY_RIGHT], [BALCONY_TOP - 0.8, BALCONY_TOP]),
            rectangle([PIER_LEFT, ARENA_RIGHT], [PIER_TOP - 2.2, PIER_TOP]),
            rectangle([0.0, ARENA_RIGHT], [SHAFT_TOP - 1.0, SHAFT_TOP]),
        ];
        let ledges = [
            (BALCONY_RIGHT, BALCONY_TOP, -1.0),
            (PIER_LEFT, PIER_TOP, 1.0),
            (ARENA_RIGHT, SHAFT_TOP, -1.0),
            (DECK_LEFT, SHAFT_TOP, 1.0),
        ];
        Self {
            blocks,
            ferry: Platform::new([6.3, BALCONY_TOP], [10.3, BALCONY_TOP], 90, 40),
            lift: Platform::new([20.7, PIER_TOP], [20.7, SHAFT_TOP], 90, 50),
            ladder: Ladder { x: 1.7, top: BALCONY_TOP + 0.05 },
            ledges: ledges.map(|(x, y, facing)| Ledge { corner: Vector::new(x, y), facing }).into(),
            hero_start: Vector::new(2.3, FLOOR + 0.6),
            enemy_start: Vector::new(18.5, FLOOR + 0.6),
            facing: 1.0,
            arena: Arena {
                middle: PORCH_LEFT.midpoint(1.0),
                half_width: (PORCH_LEFT - 1.0) / 2.0,
                home: Vector::new(7.0, SHAFT_TOP),
            },
            lantern: Vector::new(3.0, SHAFT_TOP + 1.3),
        }
    }
}

impl Level {
    /// The same level with left and right swapped.
    pub fn mirrored(&self) -> Self {
        let mirror = |point: Vector| Vector::new(-point.x, point.y);
        let platform =
            |platform: Platform| Platform { ends: platform.ends.map(mirror), ..platform };
        let ledge = |ledge: &Ledge| Ledge { corner: mirror(ledge.corner), facing: -ledge.facing };
        Self {
            blocks: self.blocks.iter().map(|block| block.map(mirror)).collect(),
            ferry: platform(self.ferry),
            lift: platform(self.lift),
            ladder: Ladder { x: -self.ladder.x, ..self.ladder },
            ledges: self.ledges.iter().map(ledge).collect(),
            hero_start: mirror(self.hero_start),
            enemy_start: mirror(self.enemy_start),
            facing: -self.facing,
            arena: Arena {
                middle: -self.arena.middle,
                home: mirror(self.arena.home),
                ..self.arena
            },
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
