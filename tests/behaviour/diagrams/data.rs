//! The declaration as constant data.

use multistate::ArmAction::{Block, Cancel, Finish, Force, Reset, Set, Wait};
use multistate::Graph;
use multistate::platformer::Player;

use super::Hero;

const GRAPH: Graph = Hero::GRAPH;

#[test]
fn it_names_the_machine_and_where_it_starts_and_returns() {
    const NAMES: [&str; 3] = [GRAPH.name(), GRAPH.initial_target(), GRAPH.default_target()];
    assert_eq!(NAMES, ["Hero", "Hurt", "Idle"]);
}

#[test]
fn the_initial_target_is_the_default_unless_declared() {
    assert_eq!(Player::GRAPH.initial_target(), "Idle");
}

#[test]
fn each_parent_comes_before_what_it_contains() {
    let states = GRAPH.states().iter().map(|state| (state.name(), state.parent(), state.is_leaf()));
    assert_eq!(
        states.collect::<Vec<_>>(),
        [
            ("Alive", None, false),
            ("Ground", Some("Alive"), false),
            ("Run", Some("Ground"), true),
            ("Stand", Some("Ground"), true),
            ("Flip", Some("Alive"), true),
            ("Jump", Some("Alive"), true),
            ("Hurt", None, true),
        ]
    );
}

#[test]
fn multis_keep_their_lists_as_written() {
    let multis = GRAPH.multis().iter().map(|m| (m.name(), m.is_auto(), m.members().join(" ")));
    assert_eq!(
        multis.collect::<Vec<_>>(),
        [("Idle", true, "Run Stand".into()), ("Leap", false, "Jump Flip Idle".into())]
    );
}

#[test]
fn arms_are_listed_by_event_then_tick_then_finish() {
    let arms = GRAPH.arms().iter();
    let arms = arms.map(|arm| (arm.trigger(), arm.pattern().to_vec(), arm.action(), arm.target()));
    assert_eq!(
        arms.collect::<Vec<_>>(),
        [
            ("Hit", vec![], Force, Some("Hurt")),
            ("Press", vec!["Hurt"], Wait, None),
            ("Press", vec!["Ground", "Flip"], Set, Some("Leap")),
            ("Press", vec!["Jump"], Block, None),
            ("Halt", vec!["Run"], Cancel, Some("Stand")),
            ("Halt", vec![], Reset, Some("Idle")),
            ("tick", vec!["Hurt"], Finish, None),
            ("finish", vec!["Hurt"], Set, Some("Alive")),
        ]
    );
}

#[test]
fn times_and_conditions_are_kept_as_text() {
    let (plain, timer) = (GRAPH.arms()[0], GRAPH.arms()[6]);
    assert_eq!((plain.after(), plain.condition()), (None, None));
    assert_eq!((timer.after(), timer.condition()), (Some("12"), Some(r#"world.ask("healed")"#)));
}
