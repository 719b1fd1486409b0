//! A window into the machines. All that it shows comes from the library's public methods.

use std::collections::VecDeque;

use macroquad::prelude::*;
use multistate::{Change, Explanation, Verdict};
use multistate_level::boss::{Keeper, TacticsStateId, TacticsTarget};
use multistate_level::hero::Acrobat;
use multistate_level::{Cue, Game};

use super::canvas::{LARGE, SIZE, SMALL, STAGE, bold_text};
use super::palette::{self, mix};

const LEFT: f32 = STAGE.x + 18.0;
const WIDTH: f32 = SIZE.x - LEFT - 18.0;
const ROW: f32 = 24.0;
const CHANGES_KEPT: usize = 4;

#[derive(Default)]
pub struct Panel {
    /// The newest is first.
    changes: VecDeque<Change<Acrobat>>,
    refusal: Option<Explanation<Acrobat>>,
    /// 1 at a refusal, then fading to 0.
    refusal_glow: f32,
}

impl Panel {
    pub fn step(&mut self, cues: &[Cue]) {
        self.refusal_glow = (self.refusal_glow - 0.03).max(0.0);
        for cue in cues {
            match *cue {
                Cue::Changed(change) => self.changes.push_front(change),
                Cue::Refused(why) => (self.refusal, self.refusal_glow) = (Some(why), 1.0),
                _ => {}
            }
        }
        self.changes.truncate(CHANGES_KEPT);
    }

    pub fn draw(&self, game: &Game) {
        let player = &game.hero.player;
        draw_rectangle(STAGE.x, 0.0, SIZE.x - STAGE.x, SIZE.y, palette::PANEL);
        heading("HERO", "current()", 30.0);
        draw_text(player.current().name(), LEFT, 78.0, LARGE, palette::GOLD);
        draw_watcher(player, 120.0);
        self.draw_changes(242.0);
        draw_cooldown(player, 384.0);
        self.draw_refusal(446.0);
        draw_boss(&game.keeper, 590.0);
    }

    fn draw_changes(&self, top: f32) {
        heading("LAST CHANGES", "next(), target()", top);
        for (index, change) in self.changes.iter().enumerate() {
            let y = row(top, index);
            let color = mix(palette::CREAM, palette::MUTED, index as f32 / 2.0);
            bold_text(change.next().name(), LEFT, y, color);
            if change.target() != change.next().into() {
                let via = format!("via {}", change.target());
                bold_text(via, LEFT + 150.0, y, palette::MUTED);
            }
        }
    }

    fn draw_refusal(&self, top: f32) {
        let glow = palette::CORAL.with_alpha(0.25 * self.refusal_glow);
        draw_rectangle(STAGE.x, top - 18.0, SIZE.x - STAGE.x, 132.0, glow);
        heading("LAST REFUSED PRESS", "explain()", top);
        let Some(why) = self.refusal else {
            bold_text("None yet. Try three", LEFT, row(top, 0), palette::MUTED);
            bold_text("jumps in a row.", LEFT, row(top, 1), palette::MUTED);
            return;
        };
        let title = format!("{} from {}", why.target(), why.current());
        bold_text(title, LEFT, row(top, 0), palette::CREAM);
        for (index, candidate) in why.candidates().enumerate() {
            let y = row(top, index + 1);
            let state = candidate.refused_by().unwrap_or_default();
            let (verdict, color) = match candidate.verdict() {
                Verdict::CannotEnter => ("no: can_enter".to_owned(), palette::CORAL),
                Verdict::CannotExit => (format!("{state}.can_exit"), palette::CORAL),
                Verdict::CoolingDown => ("no: cooldown".to_owned(), palette::CORAL),
                Verdict::Chosen => ("yes".to_owned(), palette::MOSS),
                _ => ("not asked".to_owned(), palette::MUTED),
            };
            bold_text(format!("{} {}", index + 1, candidate.leaf()), LEFT, y, palette::CREAM);
            bold_text(verdict, LEFT + 116.0, y, color);
        }
    }
}

fn draw_watcher(player: &Acrobat, top: f32) {
    heading("WATCHING MULTI", "watching()", top);
    // With nothing watching, the default's list stays in place, dimmed, so the panel holds still.
    let multi = player.watching().unwrap_or(Acrobat::DEFAULT);
    let (title, ink) = match player.watching() {
        Some(_) => (format!("{multi} picks every tick"), palette::CREAM),
        None => (format!("None (default: {multi})"), palette::MUTED),
    };
    bold_text(title, LEFT, row(top, 0), ink);
    for (index, &member) in multi.members().iter().enumerate() {
        card(top, index, member.name(), member == player.current(), ink);
    }
}

fn draw_cooldown(player: &Acrobat, top: f32) {
    heading("DASH", "cooldowns()", top);
    let waiting = player.cooldowns().dash as f32 / player.states().dash.cooldown.max(1) as f32;
    let color = if waiting > 0.0 { palette::MUTED } else { palette::MOSS };
    draw_rectangle(LEFT, top + 15.0, WIDTH, 10.0, palette::CARD);
    draw_rectangle(LEFT, top + 15.0, WIDTH * (1.0 - waiting).max(0.0), 10.0, color);
}

fn draw_boss(keeper: &Keeper, top: f32) {
    use TacticsStateId::{Crash, Crouch, Pound, Raise, Recover, Rush, Soar, Squat};
    heading("BOSS", "following()", top);
    let life = keeper.machine.current();
    let Some(tactics) = keeper.tactics() else {
        return bold_text(life.name(), LEFT, row(top, 0), palette::CREAM);
    };
    let attack = tactics.following().unwrap_or(tactics.current().into());
    bold_text(format!("{life} > {attack}"), LEFT, row(top, 0), palette::CREAM);
    let steps: &[_] = match attack {
        TacticsTarget::Slam => &[Raise, Pound, Recover],
        TacticsTarget::Charge => &[Crouch, Rush, Recover],
        TacticsTarget::Pounce => &[Squat, Soar, Crash, Recover],
        _ => &[],
    };
    for (index, &step) in steps.iter().enumerate() {
        card(top, index, step.name(), step == tactics.current(), palette::CREAM);
    }
}

/// One of a numbered list, in two columns under a section's first row.
fn card(top: f32, index: usize, name: &str, is_current: bool, ink: Color) {
    let x = LEFT + (index % 2) as f32 * (WIDTH / 2.0 + 2.0);
    let y = row(top, 1 + index / 2) + 2.0;
    let (card, ink) =
        if is_current { (palette::GOLD, palette::PANEL) } else { (palette::CARD, ink) };
    draw_rectangle(x, y - 16.0, WIDTH / 2.0 - 2.0, ROW - 3.0, card);
    bold_text(format!("{} {name}", index + 1), x + 8.0, y, ink);
}

/// A section's title, and the method that its contents come from.
fn heading(title: &str, method: &str, y: f32) {
    draw_text(title, LEFT, y, SMALL, palette::GRIP);
    let width = measure_text(method, None, SMALL as u16, 1.0).width.round();
    draw_text(method, LEFT + WIDTH - width, y, SMALL, palette::MUTED);
    draw_rectangle(LEFT, y + 7.0, WIDTH, 1.0, palette::CARD);
}

/// The baseline of a row under the heading at `top`.
fn row(top: f32, index: usize) -> f32 {
    top + 30.0 + index as f32 * ROW
}
