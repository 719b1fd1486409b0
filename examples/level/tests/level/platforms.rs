//! Riding the ferry and the lift, and jumping from them.

use multistate_level::Vector;
use multistate_level::hero::AcrobatStateId::{HoldJump, Locomotion};
use multistate_level::level::{Level, SHAFT_TOP};
use multistate_level::platform::Platform;

use crate::pilot::Pilot;

/// The feet, measured from the middle of the platform's top.
fn offset(pilot: &Pilot, platform: &Platform) -> Vector {
    pilot.feet() - pilot.game.top_of(platform, 1.0)
}

/// Stands still for a trip there and back.
fn ride(pilot: &mut Pilot, platform: Platform) {
    pilot.run(10);
    let (start, changes) = (offset(pilot, &platform), pilot.entered.len());
    let mut nearest_to_far_end = f32::MAX;
    for _ in 0..2 * (platform.travel + platform.rest) {
        pilot.step();
        let drift = offset(pilot, &platform) - start;
        assert!(pilot.is_grounded() && drift.length() < 0.1, "drifted by {drift}");
        nearest_to_far_end =
            nearest_to_far_end.min((pilot.feet() - start).distance(platform.ends[1]));
    }
    assert!(nearest_to_far_end < 0.05, "{nearest_to_far_end}");
    assert_eq!((pilot.state(), pilot.entered.len()), (Locomotion, changes));
}

/// Jumps with a tap, and returns the highest that the feet get above where they were.
fn hop(pilot: &mut Pilot) -> f32 {
    let (start, mut top) = (pilot.feet().y, f32::MIN);
    pilot.input.presses.jump = true;
    pilot.step();
    assert_eq!(pilot.state(), HoldJump);
    for _ in 0..120 {
        pilot.step();
        top = top.max(pilot.feet().y);
        if pilot.is_grounded() {
            return top - start;
        }
    }
    panic!("never landed");
}

#[test]
fn the_ferry_carries_a_hero_who_stands_still() {
    let mut pilot = Pilot::new(Level::default());
    pilot.board_ferry();
    ride(&mut pilot, Level::default().ferry);
}

#[test]
fn the_lift_keeps_a_hero_on_its_feet_both_up_and_down() {
    let mut pilot = Pilot::new(Level::default());
    pilot.board_lift();
    ride(&mut pilot, Level::default().lift);
}

#[test]
fn a_jump_from_the_moving_ferry_comes_down_on_the_same_spot() {
    let (mut pilot, ferry) = (Pilot::new(Level::default()), Level::default().ferry);
    pilot.board_ferry();
    pilot.wait_until(|pilot| pilot.game.hero.body.ground_velocity().x > 3.6);
    let (before, start) = (offset(&pilot, &ferry), pilot.feet());
    hop(&mut pilot);

    assert!(pilot.feet().x - start.x > 1.8, "{start} to {}", pilot.feet());
    assert!(offset(&pilot, &ferry).distance(before) < 0.3, "{}", offset(&pilot, &ferry));
}

#[test]
fn a_jump_from_the_rising_lift_takes_its_speed_along() {
    let (mut pilot, lift) = (Pilot::new(Level::default()), Level::default().lift);
    pilot.board_lift();
    pilot.wait_until(|pilot| pilot.game.hero.body.ground_velocity().y > 3.8);
    let from_rising = hop(&mut pilot);
    pilot.wait_for(lift, 1);
    pilot.assert_stands_at(SHAFT_TOP);
    let from_resting = hop(&mut pilot);

    assert!((from_resting - 1.0).abs() < 0.1, "{from_resting}");
    // 7 m/s of its own and 3.8 of the lift's rise 2.4 m.
    assert!((from_rising - 2.4).abs() < 0.2, "{from_rising}");
}
