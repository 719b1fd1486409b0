//! The enemy's figure, posed from its machine's state and clock.

use std::f32::consts::PI;

use multistate_level::Vector;
use multistate_level::clock::STEP;
use multistate_level::enemy::{EnemyStateId, FULL_HEALTH, Guard};

use super::canvas::{Pen, disc, label, line, polygon};
use super::palette::{self, mix};

pub fn draw(Guard { machine, beetle, .. }: &Guard, blend: f32) {
    let time = machine.elapsed() as f32 * STEP;
    let state = machine.current();
    let (stretch, lean, shell) = match state {
        EnemyStateId::Patrol | EnemyStateId::Rest => (1.0, 0.0, palette::CORAL),
        EnemyStateId::Chase => (0.95, 0.1, palette::CORAL),
        EnemyStateId::WindUp => {
            (1.0 + time * 0.5, -time, mix(palette::CORAL, palette::GOLD, time * 3.0))
        }
        EnemyStateId::Lunge => (0.75, 0.0, palette::GOLD),
        EnemyStateId::Stunned => {
            (0.9, 0.15 * (time * 20.0).sin(), mix(palette::CREAM, palette::CORAL, time * 4.0))
        }
        EnemyStateId::Defeated => (1.0, -PI * (time * 4.0).min(1.0), palette::SLICK),
    };
    let feet = beetle.body.feet(blend);
    let origin = feet + Vector::Y * 0.5 * stretch;
    let pen = Pen { origin, scale: Vector::new(beetle.facing / stretch, stretch), lean };

    for (leg, x) in [-0.35, 0.0, 0.35].into_iter().enumerate() {
        // Stepping by distance keeps the feet in time with any speed.
        let stride = 0.14 * (feet.x * 7.0 + leg as f32 * 2.1).sin();
        line(pen.place([x, -0.1]), pen.place([x + stride, -0.5]), 0.09, palette::ROCK);
    }
    let gape = if beetle.is_biting { 0.25 } else { 0.0 };
    for side in [-1.0, 1.0] {
        let jaw = [[0.5, -0.05], [0.5, side * 0.2 - 0.05], [0.88, side * (0.06 + gape) - 0.05]];
        polygon(&jaw.map(|point| pen.place(point)), palette::CREAM);
    }
    pen.rounded_box([0.0, 0.1], [0.58, 0.38], 0.34, shell);
    for spot in [[-0.3, 0.14], [-0.05, 0.3]] {
        disc(pen.place(spot), 0.08, mix(shell, palette::ROCK, 0.4));
    }
    disc(pen.place([0.3, 0.16]), 0.14, palette::CREAM);
    disc(pen.place([0.35, 0.16]), 0.07, palette::ROCK);

    label(state.name(), feet + Vector::Y * 1.65, palette::CREAM);
    let bar = feet + Vector::new(-0.5, 1.4);
    line(bar, bar + Vector::X, 0.1, palette::ROCK);
    line(bar, bar + Vector::X * beetle.health.max(0.0) / FULL_HEALTH, 0.1, palette::CORAL);
}
