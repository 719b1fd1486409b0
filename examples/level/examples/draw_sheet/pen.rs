//! Draws the parts of a figure, in metres, so that they stretch and lean together.

use macroquad::color::Color;
use multistate_level::Vector;
use multistate_level::art::{FEET, PIXELS_PER_METRE};
use tiny_skia::{FillRule, Paint, PathBuilder, Pixmap, Transform};

pub struct Pen<'a> {
    canvas: &'a mut Pixmap,
    transform: Transform,
}

impl<'a> Pen<'a> {
    /// Its origin is `height` above the feet. `lean` is in radians, forward.
    pub fn new(canvas: &'a mut Pixmap, height: f32, [wide, tall]: [f32; 2], lean: f32) -> Self {
        let transform = Transform::from_translate(FEET.x, FEET.y)
            .pre_scale(PIXELS_PER_METRE, -PIXELS_PER_METRE)
            .pre_translate(0.0, height)
            .pre_rotate(-lean.to_degrees())
            .pre_scale(wide, tall);
        Self { canvas, transform }
    }

    pub fn polygon(&mut self, corners: impl IntoIterator<Item = [f32; 2]>, color: Color) {
        let mut path = PathBuilder::new();
        for [x, y] in corners {
            if path.is_empty() { path.move_to(x, y) } else { path.line_to(x, y) }
        }
        let (mut paint, [red, green, blue, alpha]) = (Paint::default(), color.into());
        paint.set_color_rgba8(red, green, blue, alpha);
        self.canvas.fill_path(
            &path.finish().unwrap(),
            &paint,
            FillRule::Winding,
            self.transform,
            None,
        );
    }

    pub fn rounded_box(
        &mut self,
        centre: [f32; 2],
        half_size: [f32; 2],
        radius: f32,
        color: Color,
    ) {
        let corners = (0..24_u8).map(|index| {
            let outward = Vector::from_angle((f32::from(index) + 0.5) * 15_f32.to_radians());
            (Vector::from(centre)
                + (Vector::from(half_size) - radius) * outward.signum()
                + outward * radius)
                .into()
        });
        self.polygon(corners, color);
    }
}
