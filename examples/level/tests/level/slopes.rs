//! The hill's two faces, which lie on either side of the wall-slide limit.

use multistate_level::hero::AcrobatStateId;
use multistate_level::level::{FLOOR, HILL_LEFT, HILL_RIGHT, HILL_TOP, Level};

use crate::pilot::Pilot;

/// One step on a face.
#[derive(Debug)]
struct Sample {
    state: AcrobatStateId,
    /// Degrees from vertical, by rapier's normal. `None` if the hero has lost touch.
    lean: Option<f32>,
    fall_speed: f32,
}

/// Steps off the hilltop to `x`, and pushes back against the face all the way down.
fn descend(x: f32) -> Vec<Sample> {
    let mut pilot = Pilot::new(Level::default());
    pilot.climb_hill();
    let toward_hill = (pilot.position().x - x).signum();
    pilot.go_to(x);
    pilot.input.stick = toward_hill;
    pilot.wait_until(|pilot| {
        pilot.position().y < HILL_TOP && pilot.game.hero.body.steep_normals().next().is_some()
    });

    let mut samples = Vec::new();
    while pilot.position().y > FLOOR + 1.0 {
        assert!(samples.len() < 300, "never came down: {samples:?}");
        pilot.step();
        let body = &pilot.game.hero.body;
        let lean = body.normals().next().map(|normal| normal.y.asin().to_degrees().round());
        samples.push(Sample { state: pilot.state(), lean, fall_speed: -body.velocity.y });
    }
    samples
}

#[test]
fn a_face_that_leans_35_degrees_is_slid_on_without_a_break() {
    let samples = descend(HILL_RIGHT + 0.4);

    assert!(samples.len() > 30, "{samples:?}");
    for sample in &samples {
        assert_eq!((sample.state, sample.lean), (AcrobatStateId::WallSlide, Some(35.0)));
    }
    assert!(samples.last().unwrap().fall_speed < 3.1, "{samples:?}");
}

#[test]
fn a_face_that_leans_45_degrees_is_fallen_down() {
    let samples = descend(HILL_LEFT - 0.4);

    assert!(samples.len() > 10, "{samples:?}");
    for sample in &samples {
        assert_eq!((sample.state, sample.lean), (AcrobatStateId::Locomotion, Some(45.0)));
    }
    assert!(samples.last().unwrap().fall_speed > 6.0, "{samples:?}");
}
