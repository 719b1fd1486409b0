//! A page of fixed size that fits any window, and shapes on it that are measured in metres.

use macroquad::prelude::*;
use multistate_level::art::PIXELS_PER_METRE;
use multistate_level::{Vector, level};

use super::palette;

pub const SIZE: Vec2 = vec2(1280.0, 720.0);
/// The part of the page that shows the level. The panel is to its right, and the keys below.
pub const STAGE: Vec2 = vec2(level::WIDTH * PIXELS_PER_METRE, level::HEIGHT * PIXELS_PER_METRE);

// Text sizes.
pub const SMALL: f32 = 16.0;
pub const NORMAL: f32 = 22.0;
pub const LARGE: f32 = 48.0;

/// Clears the window, and centres the page in it.
pub fn begin() {
    let window = vec2(screen_width(), screen_height());
    let scale = (window / SIZE).min_element();
    set_camera(&Camera2D { target: SIZE / 2.0, zoom: 2.0 * scale / window, ..Default::default() });
    clear_background(palette::PANEL);
}

/// What is above the level is flattened against the top of the page.
pub fn to_page(point: Vector) -> Vec2 {
    vec2(point.x, (level::HEIGHT - point.y).max(0.0)) * PIXELS_PER_METRE
}

/// The corners must make a convex shape.
pub fn polygon(corners: &[Vector], color: Color) {
    for pair in corners[1..].windows(2) {
        draw_triangle(to_page(corners[0]), to_page(pair[0]), to_page(pair[1]), color);
    }
}

pub fn line(from: Vector, to: Vector, width: f32, color: Color) {
    let (from, to) = (to_page(from), to_page(to));
    draw_line(from.x, from.y, to.x, to.y, width * PIXELS_PER_METRE, color);
}

pub fn disc(centre: Vector, radius: f32, color: Color) {
    let centre = to_page(centre);
    draw_poly(centre.x, centre.y, 32, radius * PIXELS_PER_METRE, 0.0, color);
}

/// Strikes twice, since the built-in font is too thin to read at a glance.
pub fn bold_text(text: impl AsRef<str>, x: f32, baseline: f32, color: Color) {
    for offset in [0.0, 0.7] {
        draw_text(&text, x + offset, baseline, NORMAL, color);
    }
}

/// Small text, centred on a point in the level.
pub fn label(text: &str, at: Vector, color: Color) {
    let width = measure_text(text, None, SMALL as u16, 1.0).width;
    let start = (to_page(at) - vec2(width / 2.0, 0.0)).round();
    draw_text(text, start.x, start.y, SMALL, color);
}

/// Places the parts of a figure, so that they stretch, lean and turn round together.
#[derive(Clone, Copy)]
pub struct Pen {
    pub origin: Vector,
    /// A negative x faces left.
    pub scale: Vector,
    /// In radians, toward the way that it faces.
    pub lean: f32,
}

impl Pen {
    pub fn place(&self, point: [f32; 2]) -> Vector {
        let turn = Vector::from_angle(-self.lean * self.scale.x.signum());
        self.origin + turn.rotate(Vector::from(point) * self.scale)
    }

    pub fn rounded_box(&self, [x, y]: [f32; 2], half_size: [f32; 2], radius: f32, color: Color) {
        let inner = Vector::from(half_size) - radius;
        let corners: [Vector; 24] = std::array::from_fn(|index| {
            let outward = Vector::from_angle((index as f32 + 0.5) * 15_f32.to_radians());
            let point = Vector::new(x, y) + inner * outward.signum() + outward * radius;
            self.place(point.into())
        });
        polygon(&corners, color);
    }
}
