//! The hero: its machine's frame, and a scarf that trails behind it.

use macroquad::color::WHITE;
use multistate_level::Vector;
use multistate_level::clock::STEP;
use multistate_level::hero::{AcrobatStateId, Hero};

use super::canvas::line;
use super::palette;
use super::sprites::Sprites;

const SCARF_LINK: f32 = 0.16;

#[derive(Default)]
pub struct HeroFigure {
    /// Each link's place, measured from the neck.
    scarf: [Vector; 6],
}

impl HeroFigure {
    pub fn step(&mut self, hero: &Hero) {
        // The scarf is left behind as the body moves, and otherwise hangs down its back.
        let drift = (Vector::new(-hero.facing * 1.6, -1.8) - hero.body.velocity) * STEP;
        let mut anchor = Vector::ZERO;
        for link in &mut self.scarf {
            *link = anchor + (*link + drift - anchor).clamp_length_max(SCARF_LINK);
            anchor = *link;
        }
    }

    pub fn draw(&self, hero: &Hero, blend: f32, sprites: &Sprites) {
        let (feet, picture) = (hero.body.feet(blend), hero.art.picture(&hero.player));
        if hero.player.current() == AcrobatStateId::Dash {
            for (behind, alpha) in [(1.5, 0.12), (1.0, 0.22), (0.5, 0.35)] {
                let ghost = feet - Vector::X * hero.facing * behind;
                sprites.draw(&picture, ghost, hero.facing, palette::GRIP.with_alpha(alpha));
            }
        }
        let neck = feet + Vector::new(-0.25 * hero.facing, 0.45);
        let mut from = neck;
        for link in self.scarf {
            let to = (neck + link).max(Vector::new(f32::MIN, feet.y + 0.08));
            line(from, to, 0.16, palette::GOLD);
            from = to;
        }
        sprites.draw(&picture, feet, hero.facing, WHITE);
    }
}
