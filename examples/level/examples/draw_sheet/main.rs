//! Draws the level's sprite sheet, and writes it to `art` as Aseprite would export it.

mod golem;
mod hero;
#[expect(dead_code, reason = "the scenery's colours are there too")]
#[path = "../../src/view/palette.rs"]
mod palette;
mod pen;
mod sheet;

use std::error::Error;
use std::path::Path;

fn main() -> Result<(), Box<dyn Error>> {
    let mut sheet = sheet::Sheet::new();
    hero::draw(&mut sheet);
    golem::draw(&mut sheet);
    sheet.save(Path::new(multistate_level::art::DEFAULT_PATH))
}
