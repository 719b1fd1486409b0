//! The dash, the ladder and the ledge grab.

use multistate::Verdict;
use multistate_level::hero::AcrobatStateId::*;
use multistate_level::hero::FULL_HEALTH;
use multistate_level::level::{BALCONY_TOP, FLOOR, Level, PIER_LEFT, PIER_TOP};
use multistate_level::{Cue, Vector};

use crate::pilot::Pilot;

/// Stands on the open floor, with the beetle far away.
fn in_the_open() -> Pilot {
    let (hero_start, enemy_start) =
        (Vector::new(14.0, FLOOR + 0.6), Vector::new(27.0, FLOOR + 0.6));
    let mut pilot = Pilot::new(Level { hero_start, enemy_start, ..Level::default() });
    pilot.run(10);
    pilot
}

fn halfway_up_the_ladder() -> Pilot {
    let mut pilot = Pilot::new(Level::default());
    pilot.input.climb = 1.0;
    pilot.wait_until(|pilot| pilot.feet().y > 4.0);
    pilot.input.climb = 0.0;
    pilot.step();
    pilot
}

fn hanging() -> Pilot {
    let mut pilot = Pilot::new(Level::default());
    pilot.reach_ledge();
    pilot.run(20);
    pilot
}

#[test]
fn a_dash_in_the_air_goes_level_for_twelve_steps() {
    let mut pilot = in_the_open();
    pilot.jump();
    pilot.input.stick = -1.0;
    let start = pilot.position();
    pilot.dash();
    // It keeps its direction, wherever the stick goes.
    pilot.input.stick = 1.0;
    pilot.run(11);

    assert_eq!(pilot.state(), Dash);
    assert!(pilot.position().distance(start - Vector::X * 3.6) < 0.01, "{}", pilot.position());
    pilot.step();
    assert_eq!(pilot.state(), Locomotion);
}

#[test]
fn a_second_dash_waits_for_the_cooldown() {
    let mut pilot = in_the_open();
    pilot.dash();
    pilot.wait_until(|pilot| pilot.state() != Dash);
    let left_at = pilot.inputs.len();

    pilot.input.presses.dash = true;
    let cues = pilot.step();
    let [Cue::Refused(why), ..] = cues[..] else { panic!("{cues:?}") };
    assert_eq!(why.candidates().next().unwrap().verdict(), Verdict::CoolingDown);

    // A press that is a little early is kept.
    pilot.run(31);
    pilot.dash();
    assert_eq!(pilot.state(), Locomotion);
    pilot.wait_until(|pilot| pilot.state() == Dash);
    assert_eq!(pilot.inputs.len() - left_at, 36);
}

#[test]
fn a_dash_cancels_a_swing_and_a_jump_cancels_only_its_second_half() {
    let mut pilot = in_the_open();
    pilot.attack();
    pilot.dash();
    let dashed_at = pilot.inputs.len();
    assert_eq!(pilot.state(), Dash);

    pilot.run(2);
    pilot.input.presses.jump = true;
    pilot.wait_until(|pilot| pilot.state() != Dash);
    assert_eq!((pilot.state(), pilot.inputs.len() - dashed_at), (HoldJump, 6));
}

#[test]
fn a_dash_goes_through_a_bite() {
    let health_after_lunge = |dashes: bool| {
        let mut pilot = Pilot::new(Level::default());
        pilot.enter_yard();
        pilot.wait_until(|pilot| pilot.game.guard.beetle.is_biting);
        pilot.input.presses.dash = dashes;
        pilot.wait_until(|pilot| !pilot.game.guard.beetle.is_biting);
        pilot.game.hero.health
    };
    assert_eq!([false, true].map(health_after_lunge), [FULL_HEALTH - 10.0, FULL_HEALTH]);
}

#[test]
fn the_ladder_holds_a_hero_still_and_ends_at_the_top_and_the_floor() {
    let mut pilot = halfway_up_the_ladder();
    let held_at = pilot.position();
    pilot.run(60);
    assert!(pilot.position().distance(held_at) < 0.001);

    pilot.input.climb = 1.0;
    pilot.run(120);
    assert_eq!(pilot.state(), Climb);
    assert!((pilot.feet().y - BALCONY_TOP).abs() < 0.1, "{}", pilot.feet());

    pilot.input.climb = -1.0;
    pilot.wait_until(|pilot| pilot.state() == Locomotion);
    pilot.assert_stands_at(FLOOR);
}

#[test]
fn the_ladder_gives_back_both_jumps() {
    let mut pilot = halfway_up_the_ladder();
    for _ in 0..2 {
        let start = pilot.entered.len();
        for _ in 0..2 {
            pilot.input.presses.jump = true;
            pilot.run(20);
        }
        pilot.input.climb = -1.0;
        pilot.wait_until(|pilot| pilot.state() == Climb);
        pilot.input.climb = 0.0;
        pilot.step();
        assert_eq!(pilot.entered_since(start), [HoldJump, Locomotion, AirJump, Locomotion, Climb]);
    }
}

#[test]
fn a_ledge_holds_with_no_push_and_up_climbs_onto_it() {
    let mut pilot = hanging();
    pilot.run(120);
    assert_eq!(pilot.state(), Hang);
    let under_corner = Vector::new(PIER_LEFT - 0.38, PIER_TOP - 0.95);
    assert!(pilot.feet().distance(under_corner) < 0.02, "{}", pilot.feet());

    pilot.pull_up();
    assert!(pilot.feet().x > PIER_LEFT, "{}", pilot.feet());
}

#[test]
fn down_or_away_lets_go_of_a_ledge() {
    for (stick, climb) in [(0.0, -1.0), (-1.0, 0.0)] {
        let mut pilot = hanging();
        (pilot.input.stick, pilot.input.climb) = (stick, climb);
        pilot.step();
        (pilot.input.stick, pilot.input.climb) = (0.0, 0.0);
        pilot.wait_until(Pilot::is_grounded);
        pilot.assert_stands_at(FLOOR);
    }
}

#[test]
fn a_jump_from_a_ledge_goes_straight_up() {
    let mut pilot = hanging();
    let (start, changes) = (pilot.position(), pilot.entered.len());
    pilot.jump();

    assert_eq!(pilot.entered_since(changes), [HoldJump, Locomotion]);
    let way = pilot.position() - start;
    assert!(way.x.abs() < 0.01 && way.y > 2.5, "{way}");
}

#[test]
fn a_respawn_ends_any_move_and_its_cooldown() {
    let mut dashing = in_the_open();
    dashing.dash();
    for mut pilot in [dashing, halfway_up_the_ladder(), hanging()] {
        pilot.input.presses.respawn = true;
        pilot.run(10);
        assert_eq!((pilot.state(), pilot.game.hero.player.cooldowns().dash), (Locomotion, 0));
        assert!(pilot.position().distance(pilot.game.level.hero_start) < 0.05);
    }
}
