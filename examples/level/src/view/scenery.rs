//! What stands still: the sky, the ground, the signs and the lantern.

use multistate::platformer::WallSlide;
use multistate_level::level::{self, Block, HEIGHT, WIDTH};
use multistate_level::{Game, Vector};

use super::canvas::{disc, label, line, polygon};
use super::palette::{self, mix};

pub fn draw_backdrop() {
    const BANDS: u8 = 14;
    for band in 0..BANDS {
        let [bottom, top] = [band, band + 1].map(|edge| f32::from(edge) / f32::from(BANDS));
        let corners = [[0.0, bottom], [1.0, bottom], [1.0, top], [0.0, top]];
        let color = mix(palette::SKY_TOP, palette::SKY_BOTTOM, (1.0 - bottom).powi(2) * 1.4);
        polygon(&corners.map(|corner| Vector::from(corner) * Vector::new(WIDTH, HEIGHT)), color);
    }
    for star in 0..40_u8 {
        // Irrational strides scatter the stars evenly, and the same in every frame.
        let star = f32::from(star);
        let across = (star * star * 0.618_034).fract();
        let down = (star * 0.754_878).fract();
        let at = Vector::new(across * WIDTH, HEIGHT - down * 10.0);
        disc(at, 0.045, palette::CREAM.with_alpha(0.7 - 0.6 * down));
    }
    disc(Vector::new(15.8, 6.2), 2.0, mix(palette::SKY_BOTTOM, palette::GOLD, 0.4));

    let far = [[5.0, 8.5], [13.0, 7.0], [21.0, 9.0], [26.0, 7.0]];
    let near = [[2.0, 4.5], [10.0, 3.6], [17.5, 4.4], [25.0, 5.2]];
    for (peaks, color) in [(far, palette::FAR_HILLS), (near, palette::NEAR_HILLS)] {
        for [x, height] in peaks {
            let [left, right] =
                [-1.3_f32, 1.3].map(|side| side.mul_add(height, x).clamp(0.0, WIDTH));
            polygon(&[[left, 0.0], [right, 0.0], [x, height]].map(Vector::from), color);
        }
    }
}

pub fn draw_level(game: &Game) {
    // The edges go first, so that the rock hides those where two blocks join.
    for block in &game.level.blocks {
        draw_edges(block, &game.hero.player.states().wall_slide);
    }
    for block in &game.level.blocks {
        polygon(block, palette::ROCK);
    }
    draw_signs();
    draw_lantern(game);
}

/// Colours each edge by what the hero can do on it.
fn draw_edges(block: &Block, slide: &WallSlide) {
    const THICKNESS: f32 = 0.09;
    for (index, &from) in block.iter().enumerate() {
        let to = block[(index + 1) % block.len()];
        let normal = (from - to).perp().normalize();
        let color = match normal.y.asin().to_degrees() {
            lean if lean.abs() <= slide.angle => palette::GRIP,
            60.0.. => palette::MOSS,
            0.0.. => palette::SLICK,
            _ => continue,
        };
        let is_on_stage = from.x.max(to.x) > 0.0 && from.x.min(to.x) < WIDTH;
        if is_on_stage && from.y.min(to.y) < HEIGHT {
            line(from, to, 2.0 * THICKNESS, color);
            // These round off a floor's corners.
            if color == palette::MOSS && to.x > 0.0 {
                disc(from, THICKNESS, color);
                disc(to, THICKNESS, color);
            }
        }
    }
}

fn draw_signs() {
    let sign = |lines: [&str; 2], x: f32, y: f32, color| {
        label(lines[0], Vector::new(x, y + 0.5), color);
        label(lines[1], Vector::new(x, y), color);
    };
    let [shallow, steep] =
        [level::SHALLOW_LEAN, level::STEEP_LEAN].map(|lean| format!("{lean} deg"));
    sign([&shallow, "no grip"], level::HILL_LEFT - 1.2, 1.6, palette::MUTED);
    sign([&steep, "slides"], level::HILL_RIGHT + 0.7, 1.6, palette::GRIP);
    label("wall-jump up", Vector::new(level::SHAFT_LEFT + 1.6, 0.35), palette::GRIP);
    label("climb", Vector::new(1.7, 0.35), palette::WOOD);
    label("ride", Vector::new(3.7, level::BALCONY_TOP - 0.55), palette::MUTED);
    sign(["jump, dash", "and grab"], 14.7, level::BALCONY_TOP + 0.2, palette::MUTED);
    sign(["then", "climb"], level::PIER_LEFT + 0.8, level::PIER_TOP - 1.5, palette::MUTED);
    sign(["drop for a", "hard landing"], 22.6, 8.6, palette::MUTED);
}

fn draw_lantern(game: &Game) {
    let (at, is_lit) = (game.level.lantern, game.is_lantern_lit);
    let color = if is_lit { palette::GOLD } else { palette::SLICK };
    if is_lit {
        for radius in [0.7, 1.2, 1.9] {
            disc(at, radius, palette::GOLD.with_alpha(0.12));
        }
    }
    line(at, at - Vector::Y * 1.3, 0.12, palette::ROCK);
    let corners = [[0.0, -0.42], [0.3, 0.0], [0.0, 0.42], [-0.3, 0.0]];
    polygon(&corners.map(|corner| at + Vector::from(corner)), color);
    let words = match (is_lit, game.keeper.is_defeated()) {
        (true, _) => "well done!",
        (false, true) => "light me",
        (false, false) => "guarded",
    };
    label(words, at + Vector::Y * 0.8, if is_lit { palette::CREAM } else { palette::MUTED });
}
