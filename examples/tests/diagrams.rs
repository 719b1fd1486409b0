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
#[path = "../src/bin/legs_and_weapon.rs"]
mod legs_and_weapon;
#[path = "../src/bin/scene/player.rs"]
mod scene;

#[test]
fn both_diagrams_show_every_state() {
    let graphs = [
        ("combo", combo::Fighter::GRAPH),
        ("connection", connection::Connection::GRAPH),
        ("guard", guard::Guard::GRAPH),
        ("legs", legs_and_weapon::Legs::GRAPH),
        ("scene", scene::Player::GRAPH),
        ("weapon", legs_and_weapon::Weapon::GRAPH),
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
