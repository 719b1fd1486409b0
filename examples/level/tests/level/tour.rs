//! One run through the whole level.

use multistate_level::boss::{BossStateId, TacticsStateId};
use multistate_level::enemy::EnemyStateId;
use multistate_level::hero::AcrobatStateId::{self, *};
use multistate_level::hero::FULL_HEALTH;
use multistate_level::input::Input;
use multistate_level::level::{ARENA_RIGHT, DECK_LEFT, Level, SHAFT_LEFT, SHAFT_RIGHT, SHAFT_TOP};

use crate::pilot::Pilot;

/// With this one, the boss uses all three of its attacks.
const SEED: u64 = 2;

/// Up the ladder, over the ferry, the gap and the lift, through the boss, and to the lantern.
/// Then over the hill, through the enemy, up the shaft, off the deck, into the jaws, and back to life.
fn tour() -> Pilot {
    let mut pilot = Pilot::new(Level::default());
    pilot.game.keeper.machine.seed(SEED);
    pilot.enter_arena();
    win(&mut pilot);

    pilot.input.presses.respawn = true;
    pilot.step();
    pilot.enter_yard();
    pilot.wait_until(|pilot| pilot.enemy_state() == EnemyStateId::WindUp);
    pilot.input.stick = 1.0;
    pilot.wait_until(|pilot| pilot.game.guard.beetle.to_hero.is_some_and(|way| way.x > -1.8));
    pilot.attack();
    climb_shaft(&mut pilot);

    pilot.go_to(DECK_LEFT - 0.7);
    pilot.wait_until(|pilot| pilot.state() == Land);
    pilot.wait_until(|pilot| pilot.state() == Die);
    pilot.input.presses.respawn = true;
    pilot.step();
    pilot.wait_until(Pilot::is_grounded);
    pilot
}

fn win(pilot: &mut Pilot) {
    pilot.fight_until(|pilot| pilot.game.keeper.is_defeated());
    assert!(!pilot.game.is_lantern_lit);
    pilot.go_to(pilot.game.level.lantern.x);
    assert!(pilot.game.is_lantern_lit);
}

/// Zigzags from wall to wall, sliding on each, and ends on the deck.
fn climb_shaft(pilot: &mut Pilot) {
    pilot.go_to(SHAFT_LEFT.midpoint(SHAFT_RIGHT));
    let start = pilot.entered.len();
    pilot.input.stick = 1.0;
    pilot.jump();
    for _ in 0..10 {
        let is_over_deck = |pilot: &Pilot| pilot.position().x < SHAFT_LEFT;
        pilot.wait_until(|pilot| pilot.state() == WallSlide || is_over_deck(pilot));
        if is_over_deck(pilot) {
            break;
        }
        pilot.input.stick = -pilot.input.stick;
        pilot.jump();
    }
    pilot.input.stick = 0.0;
    pilot.wait_until(Pilot::is_grounded);

    assert!(pilot.is_grounded() && pilot.position().y > SHAFT_TOP, "at {}", pilot.position());
    let count = |state| pilot.entered[start..].iter().filter(|entry| entry.1 == state).count();
    assert_eq!([HoldJump, AirJump, WallSlide, WallJump].map(count), [1, 0, 5, 5]);
}

#[test]
fn a_tour_beats_the_boss_and_enters_every_state() {
    let pilot = tour();

    assert_eq!(AcrobatStateId::ALL.len(), 15);
    for state in AcrobatStateId::ALL {
        assert!(pilot.entered.iter().any(|entry| entry.1 == *state), "never entered {state}");
    }
    let tactics = TacticsStateId::ALL.iter().map(|state| state.name());
    for state in tactics.chain(["Sleep", "Roar", "Defeated"]) {
        assert!(pilot.boss_states.contains(&state), "the boss never entered {state}");
    }
    assert_eq!(pilot.game.keeper.machine.current(), BossStateId::Sleep);
    assert_eq!((pilot.state(), pilot.game.hero.health), (Locomotion, FULL_HEALTH));
    assert!(pilot.position().distance(pilot.game.level.hero_start) < 0.1);
}

#[test]
fn the_mirrored_level_gives_the_same_states_in_the_same_steps() {
    let original = tour();

    let mut mirror = Pilot::new(Level::default().mirrored());
    mirror.game.keeper.machine.seed(SEED);
    for input in &original.inputs {
        mirror.input = Input { stick: -input.stick, ..*input };
        mirror.step();
    }

    assert_eq!(mirror.entered, original.entered);
    assert_eq!(mirror.enemy_states, original.enemy_states);
    assert_eq!(mirror.boss_states, original.boss_states);
}

#[test]
fn the_lantern_can_be_reached_from_the_top_of_the_shaft() {
    let mut pilot = Pilot::new(Level::default());
    pilot.enter_yard();
    pilot.input.holds_run = true;
    pilot.go_to(24.0);
    pilot.input.holds_run = false;
    climb_shaft(&mut pilot);

    pilot.go_to(DECK_LEFT + 0.4);
    pilot.input.stick = -1.0;
    pilot.jump();
    pilot.jump();
    pilot.go_to(ARENA_RIGHT - 3.0);
    pilot.wait_until(Pilot::is_grounded);
    pilot.assert_stands_at(SHAFT_TOP);
    win(&mut pilot);
}
