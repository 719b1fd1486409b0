//! One run through the whole level.

use multistate::platformer::PlayerStateId::{self, *};
use multistate_level::enemy::EnemyStateId;
use multistate_level::hero::FULL_HEALTH;
use multistate_level::input::Input;
use multistate_level::level::{Level, SHAFT_LEFT, SHAFT_RIGHT, SHAFT_TOP};

use crate::pilot::Pilot;

/// Over the hill, through the enemy, up the shaft, off the deck, into the jaws, and back to life.
fn tour() -> Pilot {
    let mut pilot = Pilot::new(Level::default());
    pilot.enter_yard();
    pilot.wait_until(|pilot| pilot.enemy_state() == EnemyStateId::WindUp);
    pilot.input.stick = 1.0;
    pilot.wait_until(|pilot| pilot.game.guard.beetle.to_hero.is_some_and(|way| way.x > -1.8));
    pilot.attack();
    climb_shaft(&mut pilot);

    pilot.go_to(18.5);
    pilot.wait_until(|pilot| pilot.state() == Land);
    pilot.wait_until(|pilot| pilot.state() == Die);
    pilot.input.presses.respawn = true;
    pilot.step();
    pilot.wait_until(Pilot::is_grounded);
    pilot
}

/// Zigzags from wall to wall, sliding on each, and ends on the deck.
fn climb_shaft(pilot: &mut Pilot) {
    pilot.go_to(SHAFT_LEFT.midpoint(SHAFT_RIGHT));
    let start = pilot.entered.len();
    pilot.input.stick = 1.0;
    pilot.jump();
    for _ in 0..10 {
        pilot.wait_until(|pilot| pilot.state() == WallSlide || pilot.is_grounded());
        if pilot.is_grounded() {
            break;
        }
        pilot.input.stick = -pilot.input.stick;
        pilot.jump();
    }

    assert!(pilot.is_grounded() && pilot.position().y > SHAFT_TOP, "at {}", pilot.position());
    let count = |state| pilot.entered[start..].iter().filter(|entry| entry.1 == state).count();
    assert_eq!([HoldJump, AirJump, WallSlide, WallJump].map(count), [1, 0, 5, 5]);
}

#[test]
fn a_tour_climbs_the_shaft_and_enters_all_nine_states() {
    let pilot = tour();

    assert_eq!(PlayerStateId::ALL.len(), 9);
    for state in PlayerStateId::ALL {
        assert!(pilot.entered.iter().any(|entry| entry.1 == *state), "never entered {state}");
    }
    assert_eq!((pilot.state(), pilot.game.hero.health), (Locomotion, FULL_HEALTH));
    assert!(pilot.position().distance(pilot.game.level.hero_start) < 0.1);
}

#[test]
fn the_mirrored_level_gives_the_same_states_in_the_same_steps() {
    let original = tour();

    let mut mirror = Pilot::new(Level::default().mirrored());
    for input in &original.inputs {
        mirror.input = Input { stick: -input.stick, ..*input };
        mirror.step();
    }

    assert_eq!(mirror.entered, original.entered);
    assert_eq!(mirror.enemy_states, original.enemy_states);
}

#[test]
fn the_lantern_can_be_reached_from_the_top_of_the_shaft() {
    let mut pilot = Pilot::new(Level::default());
    pilot.enter_yard();
    pilot.input.holds_run = true;
    pilot.go_to(24.0);
    pilot.input.holds_run = false;
    climb_shaft(&mut pilot);

    for (edge, landing) in [(20.4, 14.5), (12.9, 6.5)] {
        pilot.go_to(edge);
        pilot.input.stick = -1.0;
        pilot.jump();
        pilot.jump();
        pilot.go_to(landing);
        pilot.wait_until(Pilot::is_grounded);
    }
    assert!(!pilot.game.is_lantern_lit);
    pilot.go_to(pilot.game.level.lantern.x);
    assert!(pilot.game.is_lantern_lit);
}
