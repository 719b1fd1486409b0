//! Everything on the screen. It reads the game, and never changes it.

mod beetle;
mod canvas;
mod dust;
mod hero;
mod hud;
mod palette;
mod panel;
mod scenery;

use multistate_level::{Cue, Game};

pub use self::canvas::SIZE;
use self::dust::Dust;
use self::hero::HeroFigure;
use self::panel::Panel;

#[derive(Default)]
pub struct View {
    hero: HeroFigure,
    dust: Dust,
    panel: Panel,
}

impl View {
    /// Follows one step of the game, so that animation keeps its time at any frame rate.
    pub fn step(&mut self, game: &Game, cues: &[Cue]) {
        self.hero.step(&game.hero, cues);
        self.dust.step(game, cues);
        self.panel.step(cues);
    }

    /// `blend` is how far to draw the bodies through their last step.
    pub fn draw(&self, game: &Game, blend: f32) {
        canvas::begin();
        scenery::draw_backdrop();
        scenery::draw_level(game);
        beetle::draw(&game.guard, blend);
        self.dust.draw();
        self.hero.draw(&game.hero, blend);
        hud::draw(game);
        self.panel.draw(&game.hero.player);
    }
}
