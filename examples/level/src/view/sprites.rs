//! Draws frames of the sprite sheet.

use std::fs;
use std::path::Path;

use macroquad::prelude::*;
use multistate_clips::Picture;
use multistate_level::{Vector, art};

use super::canvas::to_page;

pub struct Sprites(Texture2D);

impl Default for Sprites {
    fn default() -> Self {
        Self(Texture2D::from_file_with_format(include_bytes!("../../art/sheet.png"), None))
    }
}

impl Sprites {
    /// Reads the image beside a sheet's data.
    pub fn reload(&mut self, data: &Path) -> Result<(), Box<dyn std::error::Error>> {
        let image = Image::from_file_with_format(&fs::read(data.with_extension("png"))?, None)?;
        self.0 = Texture2D::from_image(&image);
        Ok(())
    }

    pub fn draw(&self, picture: &Picture, feet: Vector, facing: f32, tint: Color) {
        let cell = picture.cell();
        let [corner, size, offset] =
            [cell.corner, cell.size, cell.offset].map(|pair| UVec2::from(pair).as_vec2());
        let centre = (offset + size / 2.0 - Vec2::from(art::FEET.to_array())) * vec2(facing, 1.0);
        let at = to_page(feet) + centre - size / 2.0;
        let source = Some(Rect::new(corner.x, corner.y, size.x, size.y));
        draw_texture_ex(
            &self.0,
            at.x,
            at.y,
            tint,
            DrawTextureParams { source, flip_x: facing < 0.0, ..Default::default() },
        );
    }
}
