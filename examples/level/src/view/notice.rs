//! What became of a file that is watched: a short word if it was applied, and its error until it is.

use std::path::Path;

use macroquad::prelude::*;
use multistate_level::clock::STEP;
use multistate_level::settings::SettingsError;

use super::canvas::{SIZE, STAGE, bold_text};
use super::palette;

const LETTERS_IN_A_LINE: usize = 86;
const MOST_LINES: usize = 5;

pub struct Notice {
    lines: Vec<String>,
    is_error: bool,
    /// An error does not fade.
    seconds_left: f32,
}

impl Notice {
    pub fn new(path: &Path, result: &Result<(), SettingsError>) -> Self {
        let name = path.file_name().unwrap_or(path.as_os_str()).display();
        let lines = match result {
            Ok(()) => vec![format!("{name} is applied. Edit it as you play.")],
            Err(error) => {
                let letters: Vec<char> = error.to_string().chars().collect();
                let cause =
                    letters.chunks(LETTERS_IN_A_LINE).take(MOST_LINES).map(String::from_iter);
                [format!("{name} is not applied.")].into_iter().chain(cause).collect()
            }
        };
        Self { lines, is_error: result.is_err(), seconds_left: 2.5 }
    }

    pub fn step(&mut self) {
        if !self.is_error {
            self.seconds_left -= STEP;
        }
    }

    pub fn draw(&self) {
        if self.seconds_left <= 0.0 {
            return;
        }
        let accent = if self.is_error { palette::CORAL } else { palette::MOSS };
        // It covers the rock under the floor, or the keys, so that the game can go on.
        let height = 6.0 + 23.0 * self.lines.len() as f32;
        let top = if self.is_error { SIZE.y } else { STAGE.y } - height;
        draw_rectangle(0.0, top, STAGE.x, height, palette::PANEL);
        draw_rectangle(0.0, top, 6.0, height, accent);
        for (index, line) in self.lines.iter().enumerate() {
            let color = if index == 0 { accent } else { palette::CREAM };
            bold_text(line, 32.0, top + 20.0 + 23.0 * index as f32, color);
        }
    }
}
