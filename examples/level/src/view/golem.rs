//! The boss: its machine's frame, and its warnings.

use macroquad::color::{Color, WHITE};
use multistate_level::Vector;
use multistate_level::art::{FEET, PIXELS_PER_METRE};
use multistate_level::boss::{Keeper, Span};

use super::canvas::{disc, label, line, polygon};
use super::palette::{self, mix};
use super::sprites::Sprites;

/// `flash` is 1 when a blow lands, and fades to 0.
pub fn draw(keeper: &Keeper, blend: f32, flash: f32, sprites: &Sprites) {
    let (feet, picture) = (keeper.feet(blend), keeper.golem.art.picture(&keeper.machine));
    let rage = if keeper.golem.is_enraged() && keeper.is_awake() { 0.35 } else { 0.0 };
    sprites.draw(&picture, feet, keeper.golem.facing, mix(WHITE, palette::CORAL, rage + flash));

    let name = keeper.tactics().map_or(keeper.machine.current().name(), |t| t.current().name());
    let height = (FEET.y - picture.cell().offset[1] as f32) / PIXELS_PER_METRE;
    label(name, feet + Vector::Y * (height + 0.3), palette::CREAM);
}

/// Marks the floor that is about to hurt, and fills it as the time runs out.
pub fn draw_warning(keeper: &Keeper) {
    let floor = keeper.golem.arena.home.y;
    let band = |span: Span, height: f32, color: Color| {
        let corners = [[-1.0, 0.0], [1.0, 0.0], [1.0, height], [-1.0, height]];
        let place = |[x, y]: [f32; 2]| Vector::new(span.middle + x * span.half_width, floor + y);
        polygon(&corners.map(place), color);
    };
    if let Some((zone, share)) = keeper.warning() {
        band(zone, 0.9, palette::CORAL.with_alpha(0.22));
        band(zone, 0.9 * share, palette::CORAL.with_alpha(0.4));
        band(zone, 0.12, palette::CORAL);
        let sign = Vector::new(zone.middle, floor - 0.25);
        line(sign, sign - Vector::Y * 0.35, 0.14, palette::CORAL);
        disc(sign - Vector::Y * 0.52, 0.08, palette::CORAL);
    }
}
