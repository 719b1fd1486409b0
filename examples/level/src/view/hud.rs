//! The hero's and the boss's health, the list of keys, and the notice after a death.

use macroquad::prelude::*;
use multistate_level::boss::{self, Keeper};
use multistate_level::hero::FULL_HEALTH;
use multistate_level::{Game, Vector, enemy, level};

use super::canvas::{LARGE, NORMAL, SIZE, SMALL, STAGE, bold_text, disc, polygon};
use super::palette;
use crate::keyboard::CONTROLS;

pub fn draw(game: &Game) {
    draw_hearts(game.hero.health);
    draw_boss_bar(&game.keeper);
    draw_keys();
    if game.hero.is_dead() {
        draw_rectangle(0.0, 270.0, STAGE.x, 110.0, palette::PANEL.with_alpha(0.92));
        draw_centred("Beaten!", 322.0, LARGE, palette::CORAL);
        draw_centred("Press R to respawn", 356.0, NORMAL, palette::CREAM);
    }
}

/// One for each bite that the hero can take.
fn draw_hearts(health: f32) {
    for heart in 0..(FULL_HEALTH / enemy::BITE_DAMAGE) as u8 {
        let is_full = health > f32::from(heart) * enemy::BITE_DAMAGE;
        let color = if is_full { palette::CORAL } else { palette::FAR_HILLS };
        let at = Vector::new(1.9 + f32::from(heart), level::HEIGHT - 0.7);
        disc(at - Vector::X * 0.17, 0.2, color);
        disc(at + Vector::X * 0.17, 0.2, color);
        let tip = [[-0.33, -0.12], [0.0, -0.5], [0.33, -0.12], [0.0, 0.0]];
        polygon(&tip.map(|corner| at + Vector::from(corner)), color);
    }
}

/// The notch is where it grows angry.
fn draw_boss_bar(keeper: &Keeper) {
    const BAR: Rect = Rect::new(300.0, 16.0, 400.0, 14.0);
    if keeper.is_defeated() {
        return draw_centred("The golem is beaten", 31.0, NORMAL, palette::GOLD);
    }
    if !keeper.is_awake() {
        return;
    }
    let share = keeper.golem.health / boss::FULL_HEALTH;
    bold_text("GOLEM", BAR.x - 62.0, BAR.bottom() - 1.0, palette::CREAM);
    draw_rectangle(BAR.x - 3.0, BAR.y - 3.0, BAR.w + 6.0, BAR.h + 6.0, palette::PANEL);
    draw_rectangle(BAR.x, BAR.y, BAR.w * share, BAR.h, palette::CORAL);
    draw_rectangle(BAR.center().x - 1.0, BAR.y, 2.0, BAR.h, palette::CARD);
}

/// A key lights up while it is held.
fn draw_keys() {
    draw_rectangle(0.0, STAGE.y, STAGE.x, SIZE.y - STAGE.y, palette::PANEL);
    let baseline = STAGE.y + 28.0;
    let mut x = 24.0;
    for control in CONTROLS {
        let (cap, ink) = if control.is_held() {
            (palette::GOLD, palette::PANEL)
        } else {
            (palette::CARD, palette::CREAM)
        };
        let width = measure_text(control.label, None, SMALL as u16, 1.0).width.round() + 10.0;
        draw_rectangle(x, baseline - 16.0, width, 24.0, cap);
        draw_text(control.label, x + 5.0, baseline, SMALL, ink);
        x += width + 5.0;
        x += draw_text(control.action, x, baseline, SMALL, palette::MUTED).width.round() + 23.0;
    }
}

fn draw_centred(text: &str, baseline: f32, size: f32, color: Color) {
    let width = measure_text(text, None, size as u16, 1.0).width;
    draw_text(text, ((STAGE.x - width) / 2.0).round(), baseline, size, color);
}
