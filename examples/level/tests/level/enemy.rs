//! The enemy's machine, in play and as a diagram.

use std::path::PathBuf;
use std::{env, fs};

use multistate_level::enemy::EnemyStateId::{self, *};
use multistate_level::enemy::{Enemy, EnemyTarget, FULL_HEALTH};
use multistate_level::level::Level;

use crate::pilot::Pilot;

/// Walks up to the enemy until it is within a swing.
fn close_in(pilot: &mut Pilot) {
    pilot.input.stick = 1.0;
    pilot.wait_until(|pilot| pilot.game.guard.beetle.to_hero.is_some_and(|way| way.x > -1.2));
    pilot.input.stick = 0.0;
}

#[test]
fn a_stunned_enemy_resumes_the_chase_and_its_watch() {
    let mut pilot = Pilot::new(Level::default());
    pilot.enter_yard();
    close_in(&mut pilot);
    pilot.attack();
    pilot.wait_until(|pilot| pilot.enemy_state() == Stunned);
    pilot.wait_until(|pilot| pilot.enemy_state() != Stunned);

    assert_eq!(pilot.enemy_states, [Patrol, Chase, WindUp, Stunned, Chase]);
    assert_eq!(pilot.game.guard.machine.watching(), Some(EnemyTarget::Hunt));
    assert_eq!(pilot.game.guard.beetle.health, FULL_HEALTH - 10.0);
}

#[test]
fn a_whole_combo_defeats_the_enemy_for_a_while() {
    let mut pilot = Pilot::new(Level::default());
    pilot.enter_yard();
    close_in(&mut pilot);
    // A swing lasts 18 steps, so this queues the second and the third.
    for _ in 0..20 {
        pilot.attack();
    }
    pilot.wait_until(|pilot| pilot.enemy_state() != Stunned);
    assert_eq!((pilot.enemy_state(), pilot.game.guard.beetle.health), (Defeated, 0.0));

    pilot.wait_until(|pilot| pilot.enemy_state() != Defeated);
    assert_eq!(pilot.game.guard.beetle.health, FULL_HEALTH);
}

#[test]
fn the_diagrams_show_a_way_into_every_state() {
    let graph = Enemy::GRAPH;
    let (dot, mermaid) = (graph.dot().to_string(), graph.mermaid().to_string());
    if let Some(folder) = env::var_os("MULTISTATE_DIAGRAMS").map(PathBuf::from) {
        fs::create_dir_all(&folder).unwrap();
        fs::write(folder.join("enemy.dot"), &dot).unwrap();
        fs::write(folder.join("enemy.mmd"), &mermaid).unwrap();
    }

    let [hunt] = graph.multis() else { panic!("expected one multi") };
    assert_eq!((hunt.is_auto(), hunt.members()), (true, &["Chase", "Patrol"][..]));
    for name in EnemyStateId::ALL.iter().map(|state| state.name()) {
        let is_aimed_at = graph.arms().iter().any(|arm| arm.target() == Some(name));
        assert!(is_aimed_at || hunt.members().contains(&name), "nothing leads to {name}");
        let label = format!("\"{name}");
        assert!(dot.contains(&label) && mermaid.contains(&label), "{name} is not drawn");
    }
    let recovery = graph.arms().iter().find(|arm| arm.pattern() == ["Stunned"]).unwrap();
    assert_eq!((recovery.after(), recovery.target()), (Some("45"), Some("Roaming")));
}
