//! The sprite sheet. It alone says how long each attack is, when it hurts, and where.

use std::sync::Arc;

use multistate_clips::{Area, Sheet};

use crate::clock::STEPS_PER_SECOND;
use crate::settings::SettingsError;
use crate::{Game, Vector};

/// The data of the sheet that comes with the level, as Aseprite exports it. Its image is beside it.
pub const DEFAULT_PATH: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/art/sheet.json");

pub const PIXELS_PER_METRE: f32 = 32.0;
/// Where a figure stands on the canvas, in pixels. It faces right.
pub const FEET: Vector = Vector::new(128.0, 128.0);
/// The name of the slice that hurts.
pub const BLOW: &str = "blow";

pub fn shipped() -> Sheet {
    read(include_bytes!("../art/sheet.json")).expect("a test reads this sheet")
}

/// Puts a new sheet in place of the old. Every machine stays where it is.
///
/// # Errors
///
/// If it is damaged, or lacks a name that a machine needs. Nothing has changed then.
pub fn apply(bytes: &[u8], game: &mut Game) -> Result<(), SettingsError> {
    let sheet = Arc::new(read(bytes)?);
    sheet.check(&game.hero.player)?;
    sheet.check(&game.keeper.machine)?;
    (game.hero.art, game.keeper.golem.art) = (sheet.clone(), sheet);
    Ok(())
}

fn read(bytes: &[u8]) -> Result<Sheet, multistate_clips::Error> {
    Sheet::from_json(bytes, STEPS_PER_SECOND)
}

/// The centre and half size of a box, for a figure that stands here and faces this way.
pub fn place(area: Area, feet: Vector, facing: f32) -> (Vector, Vector) {
    let half_size = Vector::new(area.width as f32, area.height as f32) / 2.0;
    let from_feet = Vector::new(area.x as f32, area.y as f32) + half_size - FEET;
    (feet + from_feet * Vector::new(facing, -1.0) / PIXELS_PER_METRE, half_size / PIXELS_PER_METRE)
}
