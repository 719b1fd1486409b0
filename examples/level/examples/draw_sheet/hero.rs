//! The hero's clips.

use std::f32::consts::{FRAC_PI_2, PI};

use macroquad::color::Color;
use tiny_skia::Pixmap;

use crate::palette::{CORAL, CREAM, GOLD, MUTED, ROCK, mix};
use crate::pen::Pen;
use crate::sheet::{Hitbox, Sheet};

const HALF_SIZE: [f32; 2] = [0.38, 0.58];
const BLADE: Hitbox = [125, 87, 64, 45];

/// The stretch (below 1 is a squash) and the lean.
type Pose = (f32, f32);

#[derive(Clone, Copy)]
struct Look<'a> {
    skin: Color,
    is_wincing: bool,
    hands: &'a [[f32; 2]],
}

const PLAIN: Look = Look { skin: CREAM, is_wincing: false, hands: &[] };
const WINCING: Look = Look { is_wincing: true, ..PLAIN };

pub fn draw(sheet: &mut Sheet) {
    sheet.looped("Idle", &[700, 700, 700, 700, 120], |canvas, frame| {
        figure(canvas, ([1.0, 1.04][frame % 2], 0.0), if frame == 4 { WINCING } else { PLAIN })
    });
    let loops: [(_, _, &[Pose]); 5] = [
        ("Walk", 65, &[(1.0, 0.08), (1.06, 0.08), (1.0, 0.08), (0.94, 0.08)]),
        ("Run", 45, &[(0.96, 0.22), (1.05, 0.22), (0.96, 0.22), (0.87, 0.22)]),
        ("Fall", 100, &[(1.1, 0.0), (1.14, 0.0)]),
        ("WallSlide", 100, &[(1.08, -0.1), (1.11, -0.1)]),
        ("Dash", 100, &[(0.72, 0.15)]),
    ];
    for (name, millis, poses) in loops {
        sheet.looped(name, &vec![millis; poses.len()], |canvas, frame| {
            figure(canvas, poses[frame], PLAIN)
        });
    }
    let spin = [(0.85, 1.2), (0.9, 2.5), (0.92, 3.8), (0.95, 4.9), (1.0, 5.8), (1.0, 0.0)];
    let moves: [(_, _, &[Pose], _); 7] = [
        ("HoldJump", 90, &[(1.35, 0.0), (1.2, 0.0), (1.08, 0.0), (1.0, 0.0)], PLAIN),
        ("AirJump", 50, &spin, PLAIN),
        ("WallJump", 90, &[(1.3, 0.55), (1.18, 0.35), (1.08, 0.15), (1.0, 0.0)], PLAIN),
        ("PullUp", 100, &[(1.0, 0.2), (0.9, 0.45), (0.95, 0.2)], PLAIN),
        ("Land", 65, &[(0.5, 0.0), (0.7, 0.0), (0.9, 0.0)], WINCING),
        (
            "Flinch",
            100,
            &[(0.78, -0.55), (0.9, -0.3), (1.0, -0.1)],
            Look { skin: mix(CORAL, CREAM, 0.3), ..WINCING },
        ),
        (
            "Die",
            90,
            &[(1.0, -0.6), (1.0, -1.2), (1.0, -FRAC_PI_2)],
            Look { skin: MUTED, ..WINCING },
        ),
    ];
    for (name, millis, poses, look) in moves {
        sheet.once(name, &vec![millis; poses.len()], |canvas, frame| {
            figure(canvas, poses[frame], look)
        });
    }
    sheet.looped("Climb", &[130, 130], |canvas, frame| {
        let stroke = [0.16, -0.16][frame];
        figure(
            canvas,
            (1.0, 0.0),
            Look { hands: &[[-0.4, 0.3 + stroke], [0.4, 0.3 - stroke]], ..PLAIN },
        )
    });
    sheet.looped("Hang", &[100], |canvas, _| {
        figure(canvas, (1.1, 0.0), Look { hands: &[[0.44, 0.46], [0.62, 0.46]], ..PLAIN })
    });
    for (name, direction, thickness) in
        [("Cut", -1.0, 0.3), ("Backhand", 1.0, 0.3), ("Cleave", -1.0, 0.6)]
    {
        sheet.once(name, &[50, 33, 50, 67, 100], |canvas, frame| {
            figure(canvas, (0.92, [-0.4, -0.1, 0.3, 0.3, 0.15][frame]), PLAIN);
            if let Some((sweep, alpha)) =
                [None, Some((0.4, 0.6)), Some((1.0, 1.0)), Some((1.0, 0.4)), None][frame]
            {
                crescent(canvas, direction, sweep, thickness, CREAM.with_alpha(alpha));
            }
            (frame == 2).then_some(BLADE)
        });
    }
}

/// The body alone hurts nobody.
fn figure(canvas: &mut Pixmap, (stretch, lean): Pose, look: Look) -> Option<Hitbox> {
    let height = HALF_SIZE[1] * stretch * lean.cos().powi(2) + HALF_SIZE[0] * lean.sin().powi(2);
    // Keeping the area is what makes it look elastic.
    let mut pen = Pen::new(canvas, height, [1.0 / stretch, stretch], lean);
    pen.rounded_box([0.0, 0.0], HALF_SIZE, 0.28, look.skin);
    pen.rounded_box([0.0, -0.08], [HALF_SIZE[0] + 0.03, 0.09], 0.06, GOLD);
    for x in [0.0, 0.22] {
        pen.rounded_box(
            [x, 0.24],
            if look.is_wincing { [0.07, 0.03] } else { [0.045, 0.1] },
            0.03,
            ROCK,
        );
    }
    for &hand in look.hands {
        pen.rounded_box(hand, [0.13; 2], 0.13, look.skin);
    }
    None
}

fn crescent(canvas: &mut Pixmap, direction: f32, sweep: f32, thickness: f32, color: Color) {
    let rim = |slice: u8, depth: f32| {
        let along = f32::from(slice) / 16.0;
        let (angle, radius) =
            (direction * (2.4 * along * sweep - 1.2), 1.0 - depth * (along * PI).sin());
        [angle.cos() * radius, angle.sin() * radius]
    };
    let (outer, inner) =
        ((0..=16).map(|slice| rim(slice, 0.0)), (0..=16).rev().map(|slice| rim(slice, thickness)));
    Pen::new(canvas, HALF_SIZE[1], [1.85, 0.75], 0.0).polygon(outer.chain(inner), color);
}
