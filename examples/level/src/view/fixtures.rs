//! What is fixed to the rock or runs along it: the ladder, the ledges and the platforms.

use multistate_level::level::{FLOOR, Ladder};
use multistate_level::platform::HALF_SIZE;
use multistate_level::{Game, Vector};

use super::canvas::{Pen, disc, line};
use super::palette;

pub fn draw(game: &Game, blend: f32) {
    draw_ladder(game.level.ladder);
    for ledge in &game.level.ledges {
        let inward = Vector::X * ledge.facing;
        line(ledge.corner, ledge.corner + inward * 0.4, 0.2, palette::GOLD);
        line(ledge.corner, ledge.corner - Vector::Y * 0.3, 0.2, palette::GOLD);
        disc(ledge.corner, 0.1, palette::GOLD);
    }
    for platform in [&game.level.ferry, &game.level.lift] {
        let [from, to] = platform.ends.map(|top| top - Vector::Y * HALF_SIZE.y);
        line(from, to, 0.07, palette::SLICK);
        disc(from, 0.13, palette::SLICK);
        disc(to, 0.13, palette::SLICK);

        let pen = Pen { origin: game.top_of(platform, blend), scale: Vector::ONE, lean: 0.0 };
        pen.rounded_box([0.0, -HALF_SIZE.y], HALF_SIZE.into(), 0.12, palette::WOOD);
        pen.rounded_box([0.0, 0.0], [HALF_SIZE.x, 0.07], 0.06, palette::MOSS);
        disc(pen.place([0.0, -0.23]), 0.1, palette::ROCK);
    }
}

fn draw_ladder(Ladder { x, top }: Ladder) {
    const RUNG_GAP: f32 = 0.45;
    // High enough for the hands of one whose feet are at the top.
    let end = top + 1.1;
    for side in [-0.32, 0.32] {
        line(Vector::new(x + side, FLOOR), Vector::new(x + side, end), 0.09, palette::WOOD);
    }
    for rung in 1..=((end - FLOOR) / RUNG_GAP) as u8 {
        let y = FLOOR + f32::from(rung) * RUNG_GAP - 0.1;
        line(Vector::new(x - 0.32, y), Vector::new(x + 0.32, y), 0.07, palette::WOOD);
    }
}
