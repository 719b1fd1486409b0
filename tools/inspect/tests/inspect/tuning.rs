use multistate_inspect::{Inspector, Recorder, Server};
use serde_json::json;

use crate::hero::{Hero, World, hero};
use crate::http::{get, json, request};

const SETTINGS: &str = "/api/characters/0/settings";
const AS_JSON: &str = "Content-Type: application/json\r\n";

struct Game {
    inspector: Inspector,
    server: Server,
    recorder: Recorder<Hero>,
    hero: Hero,
    world: World,
}

impl Game {
    fn new() -> Self {
        let (inspector, (hero, world)) = (Inspector::new(), hero());
        let recorder = inspector.recorder("Hero").with_settings();
        let mut game =
            Self { server: inspector.serve(0).unwrap(), inspector, recorder, hero, world };
        game.step();
        game
    }

    fn step(&mut self) {
        self.recorder.tick(&mut self.hero, &mut self.world);
    }

    fn post(&self, headers: &str, body: &str) -> u16 {
        request(&self.server, &format!("POST {SETTINGS}"), headers, body).0
    }

    fn edit(&self, path: &str, value: &str) -> u16 {
        self.post(AS_JSON, &edit(path, value))
    }
}

fn edit(path: &str, value: &str) -> String {
    json!({ "path": Vec::from_iter(path.split('.')), "value": value }).to_string()
}

#[test]
fn each_setting_is_listed_with_its_doc_and_range() {
    let row = |path: &[&str], doc, range: [Option<f64>; 2], shape, value| json!({ "path": path, "doc": doc, "min": range[0], "max": range[1], "shape": shape, "value": value, "original": null });
    let expected = [
        row(
            &["jump", "height"],
            "In metres, <b>not</b> feet.",
            [Some(0.5), Some(4.0)],
            json!({ "kind": "real", "name": "f32" }),
            "1.1",
        ),
        row(&["jump", "is_floaty"], "", [None; 2], json!({ "kind": "switch" }), "false"),
        row(&["jump", "sound"], "", [None; 2], json!({ "kind": "text" }), "\"hop\""),
        row(
            &["weapon", "swing", "steps"],
            "",
            [Some(1.0), Some(9.0)],
            json!({ "kind": "whole", "name": "u8" }),
            "3",
        ),
    ];
    assert_eq!(json(&Game::new().server, SETTINGS)["settings"], json!(expected));
}

#[test]
fn edits_are_applied_and_validated_at_the_next_step() {
    let mut game = Game::new();
    for (path, value) in [("jump.height", "2"), ("weapon.swing.steps", "5"), ("jump.height", "99")]
    {
        assert_eq!(game.edit(path, value), 202);
    }
    assert_eq!(
        json(&game.server, "/api/edits/3"),
        json!([{ "id": 0, "name": "Hero", "outcome": null }])
    );

    game.step();
    let states = game.hero.states();
    assert_eq!((states.jump.height, states.weapon.states().swing.steps), (4.0, 5));
    let answer = json(&game.server, SETTINGS);
    assert_eq!(
        [&answer["settings"][0]["value"], &answer["settings"][0]["original"]],
        ["4.0", "1.1"]
    );
    assert_eq!(json(&game.server, "/api/edits/3")[0]["outcome"], json!({ "set": "4.0" }));
}

#[test]
fn an_edit_for_everyone_reaches_those_spawned_later_until_it_is_undone() {
    let mut game = Game::new();
    let for_all =
        |value| json!({ "path": ["jump", "height"], "value": value, "everyone": true }).to_string();
    let spawn = |inspector: &Inspector| {
        let (mut recorder, (mut hero, mut world)) =
            (inspector.recorder("Later").with_settings(), hero());
        hero.states_mut().jump.height = 3.0;
        move || {
            recorder.tick(&mut hero, &mut world);
            hero.states().jump.height
        }
    };
    game.post(AS_JSON, &for_all(Some("2")));
    game.step();
    let mut later = spawn(&game.inspector);
    assert_eq!((game.hero.states().jump.height, later()), (2.0, 2.0));

    game.post(AS_JSON, &for_all(None));
    game.step();
    assert_eq!((game.hero.states().jump.height, later()), (1.1, 3.0));
    assert_eq!(spawn(&game.inspector)(), 3.0);
}

#[test]
fn the_games_own_changes_reach_the_page() {
    let mut game = Game::new();
    game.hero.states_mut().jump.height = 3.0;
    json(&game.server, SETTINGS);
    game.step();
    assert_eq!(json(&game.server, SETTINGS)["settings"][0]["value"], "3.0");
}

#[test]
fn a_value_of_the_wrong_type_is_reported_and_changes_nothing() {
    let mut game = Game::new();
    game.edit("weapon.swing.steps", "300");
    game.step();
    assert_eq!(game.hero.states().weapon.states().swing.steps, 3);
    let error = json(&game.server, "/api/edits/1")[0]["outcome"]["error"].to_string();
    assert!(error.contains("300") && error.contains("u8") && !error.contains("column"), "{error}");
}

#[test]
fn a_bad_request_is_refused_and_changes_nothing() {
    let mut game = Game::new();
    let good = edit("jump.height", "2");
    assert_eq!(game.post(AS_JSON, &good[..good.len() - 1]), 400);
    assert_eq!(game.post(AS_JSON, "{}"), 422);
    assert_eq!(game.post("Content-Type: text/plain\r\n", &good), 415);
    assert_eq!(game.post(&format!("{AS_JSON}Origin: http://game.invalid\r\n"), &good), 403);
    assert_eq!(game.edit("jump.sound", &format!("\"{}\"", "a".repeat(66_000))), 413);
    assert_eq!(game.post(&format!("{AS_JSON}Inspector-Run: earlier\r\n"), &good), 409);
    assert_eq!(game.edit("jump.count", "2"), 400);
    assert_eq!(game.edit("jump", "{\"height\": 2}"), 400);
    assert_eq!(game.edit("jump.height", "2, \"is_floaty\": true"), 400);
    game.step();
    assert_eq!(game.hero.states().jump, hero().0.states().jump);
    assert_eq!(json(&game.server, "/api/edits/1"), json!([]));
}

#[test]
fn each_settings_file_tunes_a_fresh_machine_alike() {
    let mut game = Game::new();
    game.edit("jump.sound", "\"bo\\\"ing\"");
    game.edit("weapon.swing.steps", "7");
    game.step();
    let file = |format| get(&game.server, &format!("{SETTINGS}/{format}")).1;
    let mut heroes = [hero().0, hero().0, hero().0];
    heroes[0].retune(&mut ron::Deserializer::from_str(&file("ron")).unwrap()).unwrap();
    heroes[1].retune(toml::Deserializer::parse(&file("toml")).unwrap()).unwrap();
    heroes[2].retune(&mut serde_json::Deserializer::from_str(&file("json"))).unwrap();
    for states in heroes.iter().map(Hero::states) {
        assert_eq!((&*states.jump.sound, states.weapon.states().swing.steps), ("bo\"ing", 7));
    }
}

#[test]
fn a_character_with_no_settings_says_how_to_get_them() {
    let mut game = Game::new();
    game.recorder = game.inspector.recorder("Plain");
    assert_eq!(get(&game.server, SETTINGS), (404, "This character has gone.".to_owned()));
    let (status, reason) = get(&game.server, "/api/characters/1/settings");
    assert!(status == 404 && reason.contains(".with_settings()"), "{reason}");
    assert_eq!(game.edit("jump.height", "2"), 404);
}
