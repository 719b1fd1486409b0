use multistate_inspect::{Inspector, Recorder, Server};
use serde_json::json;

use crate::hero::{Hero, World, hero};
use crate::http::{get, json, request};

const SETTINGS: &str = "/api/characters/0/settings";
const AS_JSON: &str = "Content-Type: application/json\r\n";

struct Game {
    server: Server,
    recorder: Recorder<Hero>,
    hero: Hero,
    world: World,
}

impl Game {
    fn new() -> Self {
        let (inspector, (hero, world)) = (Inspector::new(), hero());
        let recorder = inspector.recorder("Hero").with_settings();
        let mut game = Self { server: inspector.serve(0).unwrap(), recorder, hero, world };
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
    let row = |path: &[&str], doc, range: [Option<f64>; 2], kind, value| json!({ "path": path, "doc": doc, "min": range[0], "max": range[1], "kind": kind, "value": value });
    let expected = [
        row(
            &["jump", "height"],
            "In metres, <b>not</b> feet.",
            [Some(0.5), Some(4.0)],
            "real",
            "1.1",
        ),
        row(&["jump", "is_floaty"], "", [None; 2], "switch", "false"),
        row(&["jump", "sound"], "", [None; 2], "text", "\"hop\""),
        row(&["weapon", "swing", "steps"], "", [Some(1.0), Some(9.0)], "whole", "3"),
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
    assert_eq!(json(&game.server, SETTINGS)["tried"], 0);

    game.step();
    let states = game.hero.states();
    assert_eq!((states.jump.height, states.weapon.states().swing.steps), (4.0, 5));
    let answer = json(&game.server, SETTINGS);
    assert_eq!((&answer["tried"], &answer["settings"][0]["value"]), (&json!(3), &json!("4.0")));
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
    let error = json(&game.server, SETTINGS)["error"].to_string();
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
    assert_eq!(game.edit("jump.count", "2"), 400);
    assert_eq!(game.edit("jump", "{\"height\": 2}"), 400);
    assert_eq!(game.edit("jump.height", "2, \"is_floaty\": true"), 400);
    game.step();
    assert_eq!(game.hero.states().jump, hero().0.states().jump);
    assert_eq!(json(&game.server, SETTINGS)["tried"], 0);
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
    game.recorder = Recorder::default();
    let (status, reason) = get(&game.server, SETTINGS);
    assert!(status == 404 && reason.contains(".with_settings()"), "{reason}");
    assert_eq!(game.edit("jump.height", "2"), 404);
}
