//! Draws the machine of each example.

#![allow(dead_code, reason = "the examples are included for their machines, and are not run")]

#[path = "../src/bin/combo.rs"]
mod combo;
#[path = "../src/bin/connection.rs"]
mod connection;
#[path = "../../tests/behaviour/support/export.rs"]
mod export;
#[path = "../src/bin/guard.rs"]
mod guard;
#[path = "../src/bin/scene/hero.rs"]
mod hero;
#[path = "../src/bin/scene/player.rs"]
mod scene;

use multistate_examples::{
    boss, client, enemies, frame_data, game_flow, legs_and_weapon, villager,
};

#[test]
fn both_diagrams_show_every_state() {
    let graphs = [
        ("boss", boss::Boss::GRAPH),
        ("client", client::Client::GRAPH),
        ("combo", combo::Fighter::GRAPH),
        ("connection", connection::Connection::GRAPH),
        ("frame_data", frame_data::Hero::GRAPH),
        ("game_flow", game_flow::Game::GRAPH),
        ("guard", guard::Guard::GRAPH),
        ("knight", enemies::Knight::GRAPH),
        ("scene", scene::Player::GRAPH),
        ("soldier", legs_and_weapon::Soldier::GRAPH),
        ("troll", enemies::Troll::GRAPH),
        ("villager", villager::Villager::GRAPH),
    ];
    for (name, graph) in graphs {
        export::export_diagrams(name, graph);
        for diagram in [graph.dot().to_string(), graph.mermaid().to_string()] {
            for state in graph.states() {
                assert!(diagram.contains(&format!("\"{}", state.name())), "{diagram}");
            }
        }
    }
}
