//! A window into the hero's machine. All that it shows comes from the library's public methods.

use std::collections::VecDeque;

use macroquad::prelude::*;
use multistate::platformer::{Player, PlayerTarget};
use multistate::{Change, Explanation, Verdict};
use multistate_level::Cue;

use super::canvas::{LARGE, SIZE, SMALL, STAGE, bold_text};
use super::palette::{self, mix};

const LEFT: f32 = STAGE.x + 18.0;
const WIDTH: f32 = SIZE.x - LEFT - 18.0;
const ROW: f32 = 26.0;
const CHANGES_KEPT: usize = 7;

#[derive(Default)]
pub struct Panel {
    /// The newest is first.
    changes: VecDeque<Change<Player>>,
    refusal: Option<Explanation<Player>>,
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

    pub fn draw(&self, player: &Player) {
        draw_rectangle(STAGE.x, 0.0, SIZE.x - STAGE.x, SIZE.y, palette::PANEL);
        heading("STATE", "current()", 30.0);
        draw_text(player.current().name(), LEFT, 78.0, LARGE, palette::GOLD);
        draw_watcher(player, 122.0);
        self.draw_changes(256.0);
        self.draw_refusal(494.0);
    }

    fn draw_changes(&self, top: f32) {
        heading("LAST CHANGES", "next(), target()", top);
        for (index, change) in self.changes.iter().enumerate() {
            let y = row(top, index);
            let color = mix(palette::CREAM, palette::MUTED, index as f32 / 3.0);
            bold_text(change.next().name(), LEFT, y, color);
            if change.target() != change.next().into() {
                let via = format!("via {}", change.target());
                bold_text(via, LEFT + 150.0, y, palette::MUTED);
            }
        }
    }

    fn draw_refusal(&self, top: f32) {
        let glow = palette::CORAL.with_alpha(0.25 * self.refusal_glow);
        draw_rectangle(STAGE.x, top - 22.0, SIZE.x - STAGE.x, SIZE.y - top + 22.0, glow);
        heading("LAST REFUSED PRESS", "explain()", top);
        let Some(why) = self.refusal else {
            bold_text("None yet. Try three", LEFT, row(top, 0), palette::MUTED);
            bold_text("jumps in a row.", LEFT, row(top, 1), palette::MUTED);
            return;
        };
        let title = format!("{} from {}", why.target(), why.current());
        bold_text(title, LEFT, row(top, 0), palette::CREAM);
        for (index, candidate) in why.candidates().enumerate() {
            let y = row(top, 1) + index as f32 * 48.0 + 6.0;
            let state = candidate.refused_by().unwrap_or_default();
            let (verdict, color) = match candidate.verdict() {
                Verdict::CannotEnter => (format!("no: {state}.can_enter"), palette::CORAL),
                Verdict::CannotExit => (format!("no: {state}.can_exit"), palette::CORAL),
                Verdict::Chosen => ("yes".to_owned(), palette::MOSS),
                _ => ("not asked".to_owned(), palette::MUTED),
            };
            let name = format!("{} {}", index + 1, candidate.leaf());
            bold_text(name, LEFT, y, palette::CREAM);
            bold_text(verdict, LEFT + 19.0, y + 20.0, color);
        }
    }
}

fn draw_watcher(player: &Player, top: f32) {
    heading("WATCHING MULTI", "watching()", top);
    // With nothing watching, the default's list stays in place, dimmed, so the panel holds still.
    let multi: PlayerTarget = player.watching().unwrap_or(Player::DEFAULT);
    let (title, ink) = match player.watching() {
        Some(_) => (format!("{multi} picks every tick"), palette::CREAM),
        None => (format!("None (default: {multi})"), palette::MUTED),
    };
    bold_text(title, LEFT, row(top, 0), ink);
    for (index, &member) in multi.members().iter().enumerate() {
        let y = row(top, index + 1) + 2.0;
        let (card, ink) = if member == player.current() {
            (palette::GOLD, palette::PANEL)
        } else {
            (palette::CARD, ink)
        };
        draw_rectangle(LEFT, y - 17.0, WIDTH, ROW - 3.0, card);
        bold_text(format!("{} {member}", index + 1), LEFT + 8.0, y, ink);
    }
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
    top + 32.0 + index as f32 * ROW
}
