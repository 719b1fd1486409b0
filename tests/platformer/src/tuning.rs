//! A file can tune every public setting of a running player, and nothing else.

use std::collections::BTreeSet;

use multistate::platformer::{Leap, Movement, Player, PlayerEvent, PlayerStateId};
use serde_json::{Value, json};

use crate::body::{Body, JUMP_SPEED, assert_near};
use crate::game::Game;
use crate::settings::{OF_MOVEMENT, OF_STATES};

multistate::state_machine! {
    machine Beside(body: Body) {
        #[derive(Default)]
        states { Leap, Movement }
        default Leap;
        settings;
    }
}

/// `attack.damage[0]` is in the setting `attack.damage`.
fn path(name: &str) -> String {
    name.split('[').next().unwrap().replace(' ', "")
}

fn pointer(name: &str) -> String {
    format!("/{}", name.replace(['.', '['], "/").replace([']', ' '], ""))
}

fn file_of(player: &Player) -> Value {
    serde_json::to_value(player.settings()).unwrap()
}

#[test]
fn the_player_lists_every_public_setting_with_its_docs() {
    let mut expected: BTreeSet<_> = OF_STATES.iter().map(|setting| path(setting.name)).collect();
    expected.insert("air_jump.count".into());
    let mut listed = BTreeSet::new();
    Game::new(Body::standing()).player.describe_settings(|setting| {
        assert!(!setting.docs().is_empty(), "{}", setting.path());
        listed.insert(setting.path().to_string());
    });
    assert_eq!(listed, expected);
}

#[test]
fn movement_and_a_bare_leap_list_theirs_in_a_machine_of_ones_own() {
    let leap = ["height", "inheritance", "hold_acceleration", "hold_time"];
    let mut expected = leap.map(|name| format!("leap.{name}")).to_vec();
    expected.extend(OF_MOVEMENT.iter().map(|setting| format!("movement.{}", setting.name)));
    let mut listed = Vec::new();
    Beside::at(BesideStates::default(), BesideTarget::Leap)
        .describe_settings(|setting| listed.push(setting.path().to_string()));
    assert_eq!(listed, expected);
}

#[test]
fn a_file_sets_each_one_within_its_range() {
    for setting in OF_STATES {
        let (half, limit) = (setting.default / 2.0, setting.upper_limit.min(1e9));
        for (given, expected) in [(half, half), (-1.0, 0.0), (1e9, limit)] {
            let mut player = Game::new(Body::standing()).player;
            let mut file = file_of(&player);
            *file.pointer_mut(&pointer(setting.name)).unwrap() = json!(given);
            player.retune(file).unwrap();
            assert_eq!(*(setting.field)(player.states_mut()), expected, "{}", setting.name);
        }
    }
}

#[test]
fn a_number_too_large_for_an_f32_leaves_a_setting_finite() {
    for setting in OF_STATES {
        let mut player = Game::new(Body::standing()).player;
        let mut file = file_of(&player);
        *file.pointer_mut(&pointer(setting.name)).unwrap() = json!(1e300);
        player.retune(file).unwrap();
        assert!((setting.field)(player.states_mut()).is_finite(), "{}", setting.name);
    }
}

#[test]
fn retuning_in_any_step_disturbs_nothing_that_the_states_have_noted() {
    let mut game = Game::new(Body { holds_jump: true, ..Body::standing() });
    let file = file_of(&game.player);
    for step in 0..150 {
        match step {
            0 | 5 | 8 => _ = game.jump(),
            30 | 33 => _ = game.send(PlayerEvent::AttackPressed),
            100 => _ = game.hit([2.0, 9.0]),
            _ => game.step(),
        }
        let before = game.player.clone();
        game.player.retune(&file).unwrap();
        assert_eq!(game.player, before, "step {step}");
    }
}

#[test]
fn the_next_jump_obeys_the_file() {
    let mut game = Game::new(Body::standing());
    let file = json!({ "hold_jump": { "leap": { "height": 4 } }, "air_jump": { "count": 0 } });
    game.player.retune(file).unwrap();
    assert_eq!(game.jump(), Some(PlayerStateId::HoldJump));
    assert_near(game.body.vy, 2.0 * JUMP_SPEED);
    game.run(5);
    assert_eq!(game.jump(), None);
}

#[test]
fn a_file_cannot_reach_what_a_state_has_noted() {
    let mut player = Game::new(Body::standing()).player;
    let error = player.retune(json!({ "air_jump": { "used": 0 } })).unwrap_err();
    assert!(error.to_string().contains("no setting `used`"), "{error}");
}
