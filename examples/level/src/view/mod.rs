//! Everything on the screen. It reads the game, and never changes it.

mod beetle;
mod canvas;
mod dust;
mod fixtures;
mod golem;
mod hero;
mod hud;
mod notice;
mod palette;
mod panel;
mod scenery;
mod sprites;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use multistate_level::settings::SettingsError;
use multistate_level::{Cue, Game, art};

pub use self::canvas::SIZE;
use self::dust::Dust;
use self::hero::HeroFigure;
use self::notice::Notice;
use self::panel::Panel;
use self::sprites::Sprites;

#[derive(Default)]
pub struct View {
    hero: HeroFigure,
    dust: Dust,
    panel: Panel,
    sprites: Sprites,
    notices: BTreeMap<PathBuf, Notice>,
    /// 1 when the boss is hit, then fading to 0.
    boss_flash: f32,
}

impl View {
    /// Follows one step of the game, so that animation keeps its time at any frame rate.
    pub fn step(&mut self, game: &Game, cues: &[Cue]) {
        self.hero.step(&game.hero);
        self.dust.step(game, cues);
        self.panel.step(cues);
        self.notices.values_mut().for_each(Notice::step);
        let is_hurt = cues.iter().any(|cue| matches!(cue, Cue::BossHurt));
        self.boss_flash = if is_hurt { 1.0 } else { (self.boss_flash - 0.12).max(0.0) };
    }

    /// Shows what became of a file that is watched.
    pub fn report(&mut self, path: &Path, result: &Result<(), SettingsError>) {
        let mut result = result.clone();
        if result.is_ok() && path == Path::new(art::DEFAULT_PATH) {
            let explain = |error| SettingsError {
                cause: format!("its image cannot be read: {error}"),
                place: None,
            };
            result = self.sprites.reload(path).map_err(explain);
        }
        self.notices.insert(path.to_owned(), Notice::new(path, &result));
    }

    /// `blend` is how far to draw the bodies through their last step.
    pub fn draw(&self, game: &Game, blend: f32) {
        canvas::begin();
        scenery::draw_backdrop();
        scenery::draw_level(game);
        fixtures::draw(game, blend);
        golem::draw(&game.keeper, blend, self.boss_flash, &self.sprites);
        golem::draw_warning(&game.keeper);
        beetle::draw(&game.guard, blend);
        self.dust.draw();
        self.hero.draw(&game.hero, blend, &self.sprites);
        hud::draw(game);
        self.panel.draw(game);
        self.notices.values().for_each(Notice::draw);
    }
}
