//! The boss's figure and its warnings, posed from its machines' states and clocks.

use macroquad::color::Color;
use multistate_level::Vector;
use multistate_level::boss::{BossStateId, HALF_SIZE, Keeper, Span, TacticsStateId};
use multistate_level::clock::STEP;

use super::canvas::{Pen, disc, label, line, polygon};
use super::palette::{self, mix};

/// The body's stretch (below 1 is a squash) and lean, and where the front fist is.
struct Pose(f32, f32, [f32; 2]);

const FIST_AT_REST: Vector = Vector::new(1.05, -0.6);

/// `flash` is 1 when a blow lands, and fades to 0.
pub fn draw(keeper: &Keeper, blend: f32, flash: f32) {
    let Pose(stretch, lean, fist) = pose(keeper);
    let feet = keeper.feet(blend);
    let pen = Pen {
        origin: feet + Vector::Y * HALF_SIZE.y * stretch,
        scale: Vector::new(keeper.golem.facing / stretch.sqrt(), stretch),
        lean,
    };
    let stone = if keeper.is_defeated() { palette::SLICK } else { palette::STONE };
    let stone = mix(stone, palette::CREAM, flash);
    let shade = mix(stone, palette::ROCK, 0.35);
    let glow = match keeper.warning() {
        _ if !keeper.is_awake() => palette::ROCK,
        Some((_, share)) => mix(palette::GOLD, palette::CREAM, share),
        None if keeper.golem.is_enraged() => palette::CORAL,
        None => palette::GOLD,
    };

    pen.rounded_box([fist[0] + 0.15, fist[1] + 0.12], [0.36, 0.36], 0.16, shade);
    for (side, x) in [(-1.0, -0.45), (1.0, 0.4)] {
        // Stepping by distance keeps the feet in time with any speed.
        let lift = (side * (feet.x * 4.0).sin()).max(0.0) * 0.12;
        pen.rounded_box([x, -0.8 + lift], [0.3, 0.3], 0.12, shade);
    }
    for x in [-0.55, 0.45] {
        let horn = [[x - 0.2, 0.95], [x + 0.2, 0.95], [x * 1.5, 1.55]];
        polygon(&horn.map(|point| pen.place(point)), palette::CREAM);
    }
    pen.rounded_box([0.0, 0.18], [0.95, 0.92], 0.42, stone);
    pen.rounded_box([-0.3, 0.98], [0.45, 0.13], 0.12, palette::MOSS);
    pen.rounded_box([0.35, 0.52], [0.5, 0.2], 0.15, mix(stone, palette::ROCK, 0.75));
    for x in [0.14, 0.58] {
        pen.rounded_box([x, 0.52], [0.11, 0.09], 0.05, glow);
    }
    if keeper.golem.is_enraged() {
        let crack = [[-0.85, 0.5], [-0.5, 0.25], [-0.6, 0.0], [-0.2, -0.2], [-0.25, -0.5]];
        for pair in crack.windows(2) {
            line(pen.place(pair[0]), pen.place(pair[1]), 0.08, glow);
        }
    }
    pen.rounded_box([fist[0] - 0.25, fist[1]], [0.44, 0.44], 0.2, shade);
    pen.rounded_box([fist[0] - 0.25, fist[1]], [0.38, 0.38], 0.16, mix(stone, palette::CREAM, 0.2));

    let name = keeper.tactics().map_or(keeper.machine.current().name(), |t| t.current().name());
    let above = (2.8 * stretch + 0.2).max(pen.place(fist).y - feet.y + 0.7);
    label(name, feet + Vector::Y * above, palette::CREAM);
}

fn pose(keeper: &Keeper) -> Pose {
    let steps = keeper.tactics().map_or(keeper.machine.elapsed(), |tactics| tactics.elapsed());
    let time = steps as f32 * STEP;
    let ease = |seconds: f32| 1.0 - (1.0 - time / seconds).max(0.0).powi(2);
    let reach = |to: [f32; 2], share| FIST_AT_REST.lerp(to.into(), share).into();
    let shiver = 0.04 * (time * 50.0).sin();
    let Some(tactics) = keeper.tactics() else {
        return match keeper.machine.current() {
            BossStateId::Roar => Pose(1.1, shiver - 0.2, reach([1.5, 0.9], ease(0.2))),
            BossStateId::Retreat => Pose(1.0, 0.05, FIST_AT_REST.into()),
            BossStateId::Defeated => Pose(1.0 - 0.45 * ease(0.6), 0.1 * ease(0.6), [1.4, -0.5]),
            _ => Pose(0.8, 0.08, [1.05, -0.55]),
        };
    };
    let share = ease(0.35);
    match tactics.current() {
        TacticsStateId::Stalk => Pose(1.0, 0.05, FIST_AT_REST.into()),
        TacticsStateId::Raise => Pose(1.0 + 0.12 * share, -0.25 * share, reach([0.8, 1.6], share)),
        TacticsStateId::Pound => Pose(0.85, 0.25, [1.7, -0.25]),
        TacticsStateId::Crouch => Pose(0.88, 0.35 * share + shiver, reach([-0.7, -0.3], share)),
        TacticsStateId::Rush => Pose(0.85, 0.45, [-0.8, 0.0]),
        TacticsStateId::Squat => Pose(1.0 - 0.35 * share, shiver, FIST_AT_REST.into()),
        TacticsStateId::Soar => Pose(1.12, 0.0, reach([1.1, 1.2], share)),
        TacticsStateId::Crash => Pose(0.65, 0.0, [1.3, -0.6]),
        TacticsStateId::Recover => Pose(0.88 + 0.03 * (time * 12.0).sin(), 0.14, [1.15, -0.5]),
    }
}

/// Marks the floor that is about to hurt, fills it as the time runs out, and then shows the blow.
pub fn draw_danger(keeper: &Keeper) {
    let floor = keeper.golem.arena.home.y;
    let band = |span: Span, height: f32, color: Color| {
        let corners = [[-1.0, 0.0], [1.0, 0.0], [1.0, height], [-1.0, height]];
        let place = |[x, y]: [f32; 2]| Vector::new(span.middle + x * span.half_width, floor + y);
        polygon(&corners.map(place), color);
    };
    if let Some((zone, share)) = keeper.warning() {
        band(zone, 0.9, palette::CORAL.with_alpha(0.22));
        band(zone, 0.9 * share, palette::CORAL.with_alpha(0.4));
        band(zone, 0.12, palette::CORAL);
        let sign = Vector::new(zone.middle, floor - 0.25);
        line(sign, sign - Vector::Y * 0.35, 0.14, palette::CORAL);
        disc(sign - Vector::Y * 0.52, 0.08, palette::CORAL);
    }
    let is_rushing = keeper.tactics().is_some_and(|t| t.current() == TacticsStateId::Rush);
    if let Some(danger) = keeper.golem.danger.filter(|_| !is_rushing) {
        let Span { middle, half_width } = danger.span;
        let spikes = (half_width * 4.0).ceil();
        for spike in 0..spikes as u8 {
            let x =
                |part: f32| middle + half_width * (2.0 * (f32::from(spike) + part) / spikes - 1.0);
            let tip = Vector::new(x(0.5), floor + danger.height * [1.1, 0.75][spike as usize % 2]);
            polygon(&[Vector::new(x(0.0), floor), Vector::new(x(1.0), floor), tip], palette::GOLD);
        }
    }
}
