//! The boss's clips.

use macroquad::color::Color;
use multistate_level::art;
use multistate_level::boss::HALF_SIZE;
use tiny_skia::Pixmap;

use crate::palette::{CREAM, GOLD, MOSS, ROCK, SLICK, STONE, mix};
use crate::pen::Pen;
use crate::sheet::{Hitbox, Sheet};

#[derive(Clone, Copy)]
struct Pose {
    /// Below 1 is a squash.
    stretch: f32,
    lean: f32,
    fist: [f32; 2],
    /// From -1 for the back foot up to 1 for the front one.
    stride: f32,
    eyes: Color,
    stone: Color,
}

const REST: Pose = pose(1.0, 0.05, [1.05, -0.6]);

const fn pose(stretch: f32, lean: f32, fist: [f32; 2]) -> Pose {
    Pose { stretch, lean, fist, stride: 0.0, eyes: GOLD, stone: STONE }
}

impl Pose {
    fn reached_by(self, share: f32) -> Self {
        let between = |from: f32, to: f32| from + (to - from) * share;
        let fist = [0, 1].map(|axis| between(REST.fist[axis], self.fist[axis]));
        Self {
            stretch: between(REST.stretch, self.stretch),
            lean: between(REST.lean, self.lean),
            fist,
            ..self
        }
    }
}

pub fn draw(sheet: &mut Sheet) {
    sheet.looped("Sleep", &[900, 900], |canvas, frame| {
        figure(canvas, Pose { eyes: ROCK, ..pose([0.8, 0.83][frame], 0.08, [1.05, -0.55]) })
    });
    sheet.looped("Stalk", &[160; 4], |canvas, frame| {
        figure(canvas, Pose { stride: [1.0, 0.0, -1.0, 0.0][frame], ..REST })
    });
    sheet.looped("Rush", &[60; 2], |canvas, frame| {
        figure(canvas, Pose { stride: [1.0, -1.0][frame], ..pose(0.85, 0.45, [-0.8, 0.0]) });
        Some([96, 77, 64, 51])
    });
    sheet.once("Recover", &[275; 4], |canvas, frame| {
        figure(canvas, pose([0.86, 0.91][frame % 2], 0.14, [1.15, -0.5]))
    });

    let stretches = [
        ("Roar", [70, 70, 293, 400], pose(1.1, -0.2, [1.5, 0.9])),
        ("Raise", [80, 80, 307, 200], Pose { eyes: CREAM, ..pose(1.12, -0.25, [0.8, 1.6]) }),
        ("Crouch", [80, 80, 307, 200], Pose { eyes: CREAM, ..pose(0.88, 0.35, [-0.7, -0.3]) }),
        ("Squat", [80, 80, 307, 200], Pose { eyes: CREAM, ..pose(0.65, 0.0, REST.fist) }),
        ("Soar", [80, 80, 240, 200], pose(1.12, 0.0, [1.1, 1.2])),
        ("Defeated", [150; 4], Pose { eyes: ROCK, stone: SLICK, ..pose(0.55, 0.1, [1.4, -0.5]) }),
    ];
    for (name, millis, end) in stretches {
        sheet.once(name, &millis, |canvas, frame| {
            figure(canvas, end.reached_by([0.35, 0.7, 0.92, 1.0][frame]))
        });
    }
    let smashes = [
        ("Pound", pose(0.85, 0.25, [1.7, -0.25]), [128, 99, 115, 29]),
        ("Crash", pose(0.65, 0.0, [1.3, -0.6]), [64, 99, 128, 29]),
    ];
    for (name, pose, hitbox) in smashes {
        sheet.once(name, &[167, 67], |canvas, frame| {
            figure(canvas, pose);
            spikes(canvas, hitbox, [1.0, 0.3][frame]);
            (frame == 0).then_some(hitbox)
        });
    }
}

/// The body alone hurts nobody.
fn figure(
    canvas: &mut Pixmap,
    Pose { stretch, lean, fist: [x, y], stride, eyes, stone }: Pose,
) -> Option<Hitbox> {
    let mut pen = Pen::new(canvas, HALF_SIZE.y * stretch, [1.0 / stretch.sqrt(), stretch], lean);
    let shade = mix(stone, ROCK, 0.35);
    pen.rounded_box([x + 0.15, y + 0.12], [0.36, 0.36], 0.16, shade);
    for (side, x) in [(-1.0, -0.45), (1.0, 0.4)] {
        pen.rounded_box([x, -0.8 + (side * stride).max(0.0) * 0.14], [0.3, 0.3], 0.12, shade);
    }
    for x in [-0.55, 0.45] {
        pen.polygon([[x - 0.2, 0.95], [x + 0.2, 0.95], [x * 1.5, 1.55]], CREAM);
    }
    pen.rounded_box([0.0, 0.18], [0.95, 0.92], 0.42, stone);
    pen.rounded_box([-0.3, 0.98], [0.45, 0.13], 0.12, MOSS);
    pen.rounded_box([0.35, 0.52], [0.5, 0.2], 0.15, mix(stone, ROCK, 0.75));
    for x in [0.14, 0.58] {
        pen.rounded_box([x, 0.52], [0.11, 0.09], 0.05, eyes);
    }
    pen.rounded_box([x - 0.25, y], [0.44, 0.44], 0.2, shade);
    pen.rounded_box([x - 0.25, y], [0.38, 0.38], 0.16, mix(stone, CREAM, 0.2));
    None
}

/// They fill the box, up to this share of its height.
fn spikes(canvas: &mut Pixmap, [x, _, width, height]: Hitbox, share: f32) {
    let [left, width, height] = [x as f32 - art::FEET.x, width as f32, height as f32]
        .map(|pixels| pixels / art::PIXELS_PER_METRE);
    let mut pen = Pen::new(canvas, 0.0, [1.0, height * share], 0.0);
    for spike in 0..8_u8 {
        let x = |part: f32| left + width * (f32::from(spike) + part) / 8.0;
        pen.polygon(
            [[x(0.0), 0.0], [x(1.0), 0.0], [x(0.5), [1.1, 0.75][usize::from(spike % 2)]]],
            GOLD,
        );
    }
}
