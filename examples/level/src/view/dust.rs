//! Puffs and sparks.

use macroquad::color::Color;
use macroquad::rand::gen_range;
use multistate::platformer::Clip;
use multistate_level::boss::TacticsStateId;
use multistate_level::clock::STEP;
use multistate_level::hero::AcrobatStateId;
use multistate_level::{Cue, Game, Vector};

use super::canvas::disc;
use super::palette;

struct Mote {
    position: Vector,
    velocity: Vector,
    color: Color,
    /// It shrinks, and is gone at 0.
    radius: f32,
}

#[derive(Default)]
pub struct Dust {
    motes: Vec<Mote>,
}

impl Dust {
    pub fn step(&mut self, game: &Game, cues: &[Cue]) {
        self.motes.retain_mut(|mote| {
            mote.position += mote.velocity * STEP;
            mote.velocity *= 0.9;
            mote.radius -= 0.35 * STEP;
            mote.radius > 0.0
        });

        let body = &game.hero.body;
        let feet = body.feet(1.0);
        let puff = palette::CREAM.with_alpha(0.55);
        for cue in cues {
            match *cue {
                Cue::Played(Clip::Jump) => self.burst(6, feet, [4.0, 1.0], puff),
                Cue::Played(Clip::AirJump) => self.burst(9, feet, [6.0, 0.5], palette::GRIP),
                Cue::Played(Clip::WallJump) => self.burst(8, feet, [1.5, 5.0], puff),
                Cue::Played(Clip::Land) => self.burst(22, feet, [11.0, 1.5], puff),
                Cue::Impact(at) => self.burst(12, at, [9.0, 9.0], palette::GOLD),
                Cue::LanternLit => self.burst(50, game.level.lantern, [16.0, 16.0], palette::GOLD),
                _ => {}
            }
        }

        self.follow_boss(game, cues);

        let is_sliding = game.hero.player.current() == AcrobatStateId::WallSlide;
        let is_running =
            body.is_grounded() && (body.velocity - body.ground_velocity()).x.abs() > 7.0;
        if (is_sliding || is_running)
            && gen_range(0.0, 1.0) < 0.4
            && let Some(normal) = body.normals().next()
        {
            self.burst(1, body.position() - normal * 0.45, [1.0, 1.0], puff);
        }
    }

    pub fn draw(&self) {
        for mote in &self.motes {
            disc(mote.position, mote.radius, mote.color);
        }
    }

    fn follow_boss(&mut self, Game { keeper, .. }: &Game, cues: &[Cue]) {
        if keeper.is_defeated() && cues.iter().any(|cue| matches!(cue, Cue::BossHurt)) {
            self.burst(60, keeper.golem.centre(), [20.0, 14.0], palette::STONE);
        }
        let (feet, puff) = (keeper.golem.feet, palette::CREAM.with_alpha(0.55));
        match keeper.tactics().map(|tactics| (tactics.current(), tactics.elapsed())) {
            Some((TacticsStateId::Rush, _)) => self.burst(1, feet, [2.0, 3.0], puff),
            Some((TacticsStateId::Crash, 1)) => self.burst(24, feet, [16.0, 3.0], puff),
            _ => {}
        }
    }

    /// `spread` is the top speed along each axis.
    fn burst(&mut self, count: usize, position: Vector, spread: [f32; 2], color: Color) {
        self.motes.extend((0..count).map(|_| Mote {
            position,
            velocity: spread.map(|speed| gen_range(-speed, speed)).into(),
            color,
            radius: gen_range(0.08, 0.2),
        }));
    }
}
