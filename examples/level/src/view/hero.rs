//! The hero's figure: a pose for each clip that the states ask for, and for the level's own moves.

use std::f32::consts::{FRAC_PI_2, TAU};

use multistate::platformer::Clip;
use multistate_level::clock::STEP;
use multistate_level::hero::{AcrobatStateId, Hero};
use multistate_level::{Cue, Vector};

use super::canvas::{Pen, disc, line, polygon};
use super::palette::{self, mix};

const HALF_WIDTH: f32 = 0.38;
const HALF_HEIGHT: f32 = 0.58;
const SCARF_LINK: f32 = 0.16;

pub struct HeroFigure {
    clip: Clip,
    /// Seconds since the clip began.
    time: f32,
    /// Each link's place, measured from the neck.
    scarf: [Vector; 6],
}

impl Default for HeroFigure {
    fn default() -> Self {
        Self { clip: Clip::Idle, time: 0.0, scarf: [Vector::ZERO; 6] }
    }
}

impl HeroFigure {
    pub fn step(&mut self, hero: &Hero, cues: &[Cue]) {
        self.time += STEP;
        for cue in cues {
            match *cue {
                Cue::Played(clip) => (self.clip, self.time) = (clip, 0.0),
                // These play no clip, so the one before them must not go on.
                Cue::Changed(change) if own_pose(change.next()).is_some() => {
                    (self.clip, self.time) = (Clip::Idle, 0.0);
                }
                _ => {}
            }
        }

        // The scarf is left behind as the body moves, and otherwise hangs down its back.
        let drift = (Vector::new(-hero.facing * 1.6, -1.8) - hero.body.velocity) * STEP;
        let mut anchor = Vector::ZERO;
        for link in &mut self.scarf {
            *link = anchor + (*link + drift - anchor).clamp_length_max(SCARF_LINK);
            anchor = *link;
        }
    }

    pub fn draw(&self, hero: &Hero, blend: f32) {
        let pen = self.pen(hero, blend);
        let state = hero.player.current();
        if state == AcrobatStateId::Dash {
            for (behind, alpha) in [(1.5, 0.12), (1.0, 0.22), (0.5, 0.35)] {
                let ghost = Pen { origin: pen.origin - Vector::X * hero.facing * behind, ..pen };
                let color = palette::GRIP.with_alpha(alpha);
                ghost.rounded_box([0.0, 0.0], [HALF_WIDTH, HALF_HEIGHT], 0.28, color);
            }
        }
        let neck = pen.place([-0.3, -0.08]);
        let mut from = neck;
        for link in self.scarf {
            let to = (neck + link).max(Vector::new(f32::MIN, hero.body.feet(blend).y + 0.08));
            line(from, to, 0.16, palette::GOLD);
            from = to;
        }

        let skin = match self.clip {
            Clip::Flinch => mix(palette::CORAL, palette::CREAM, self.time * 3.0),
            Clip::Die => palette::MUTED,
            _ => palette::CREAM,
        };
        pen.rounded_box([0.0, 0.0], [HALF_WIDTH, HALF_HEIGHT], 0.28, skin);
        pen.rounded_box([0.0, -0.08], [HALF_WIDTH + 0.03, 0.09], 0.06, palette::GOLD);

        let is_wincing = matches!(self.clip, Clip::Flinch | Clip::Die | Clip::Land);
        let is_blinking = self.time % 3.0 > 2.88;
        let eye = if is_wincing || is_blinking { [0.07, 0.03] } else { [0.045, 0.1] };
        for x in [0.0, 0.22] {
            pen.rounded_box([x, 0.24], eye, 0.03, palette::ROCK);
        }
        let stroke = 0.16 * (pen.origin.y * 5.0).sin();
        let hands: &[[f32; 2]] = match state {
            AcrobatStateId::Climb => &[[-0.4, 0.3 + stroke], [0.4, 0.3 - stroke]],
            AcrobatStateId::Hang => &[[0.44, 0.46], [0.62, 0.46]],
            _ => &[],
        };
        for &hand in hands {
            disc(pen.place(hand), 0.13, skin);
        }
        if let Clip::Attack(swing) = self.clip {
            self.draw_slash(Pen { lean: 0.0, ..pen }, swing);
        }
    }

    /// The clip's stretch (below 1 is a squash) and its lean.
    fn pose(&self, fall_speed: f32) -> (f32, f32) {
        let fade = |seconds: f32| (1.0 - self.time / seconds).max(0.0).powi(2);
        let wave = |per_second: f32| (self.time * per_second * TAU).sin();
        match self.clip {
            Clip::Walk => (1.0 + 0.06 * wave(4.0), 0.08),
            Clip::Run => (0.96 + 0.09 * wave(6.0), 0.22),
            Clip::Fall => (1.0 + (fall_speed * 0.012).clamp(0.0, 0.3), 0.0),
            Clip::Jump => (1.0 + 0.4 * fade(0.45), 0.0),
            Clip::AirJump => (1.0 - 0.15 * fade(0.4), TAU * (1.0 - fade(0.4))),
            Clip::WallJump => (1.0 + 0.35 * fade(0.45), 0.6 * fade(0.5)),
            Clip::WallSlide => (1.08 + 0.2 * fade(0.15), -0.1),
            Clip::Land => (1.0 - 0.55 * fade(0.28), 0.0),
            Clip::Attack(_) => (0.92, 0.3 - 0.7 * fade(0.15)),
            Clip::Flinch => (1.0 - 0.25 * fade(0.3), -0.6 * fade(0.4)),
            Clip::Die => (1.0, -FRAC_PI_2 * (1.0 - fade(0.4))),
            _ => (1.0 + 0.025 * wave(0.6) - 0.15 * fade(0.15), 0.0),
        }
    }

    fn pen(&self, hero: &Hero, blend: f32) -> Pen {
        let (stretch, lean) =
            own_pose(hero.player.current()).unwrap_or_else(|| self.pose(-hero.body.velocity.y));
        // Keeping the area is what makes it look elastic.
        let scale = Vector::new(hero.facing / stretch, stretch);
        let height = HALF_HEIGHT * stretch * lean.cos().powi(2) + HALF_WIDTH * lean.sin().powi(2);
        Pen { origin: hero.body.feet(blend) + Vector::Y * height, scale, lean }
    }

    /// A crescent that sweeps down, then up, then down and wide.
    fn draw_slash(&self, pen: Pen, swing: u8) {
        const SLICES: u8 = 12;
        let (direction, thickness) = [(-1.0, 0.3), (1.0, 0.3), (-1.0, 0.6)][usize::from(swing % 3)];
        let sweep = ((self.time - 0.03) / 0.09).clamp(0.0, 1.0);
        let color = palette::CREAM.with_alpha(((0.28 - self.time) / 0.12).clamp(0.0, 1.0));
        let rim = |slice: u8| {
            let along = f32::from(slice) / f32::from(SLICES);
            let outward = Vector::from_angle(direction * (2.4 * along * sweep - 1.2));
            let depth = thickness * (along * TAU / 2.0).sin();
            [1.0, 1.0 - depth]
                .map(|radius| pen.place((outward * radius * Vector::new(1.7, 0.8)).into()))
        };
        for slice in 0..SLICES {
            let ([a, b], [d, c]) = (rim(slice), rim(slice + 1));
            polygon(&[a, b, c, d], color);
        }
    }
}

/// The stretch and lean of a move that the library has no clip for.
fn own_pose(state: AcrobatStateId) -> Option<(f32, f32)> {
    match state {
        AcrobatStateId::Dash => Some((0.72, 0.15)),
        AcrobatStateId::Climb => Some((1.0, 0.0)),
        AcrobatStateId::Hang => Some((1.1, 0.0)),
        AcrobatStateId::PullUp => Some((0.9, 0.45)),
        _ => None,
    }
}
