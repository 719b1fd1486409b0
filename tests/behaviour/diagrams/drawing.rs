//! What the diagrams show.

use multistate::platformer::Player;

use super::Hero;
use super::reading::Picture;
use crate::support::export::export_diagrams;

#[test]
fn an_arm_for_every_state_is_one_edge() {
    assert_eq!(Picture::of(Hero::GRAPH).edges("Hit"), [["any state", "Hurt", "Hit / force"]]);
}

#[test]
fn an_arm_has_an_edge_for_each_name_in_its_pattern() {
    assert_eq!(
        Picture::of(Hero::GRAPH).edges("Press"),
        [
            ["Jump", "Jump", "Press / stay"],
            ["Hurt", "Hurt", "Press / wait"],
            ["Ground", "multi Leap", "Press"],
            ["Flip", "multi Leap", "Press"],
        ]
    );
}

#[test]
fn members_are_numbered_in_order() {
    let picture = Picture::of(Hero::GRAPH);
    let mut members = picture.edges("");
    members.retain(|[from, ..]| *from == "multi Leap");
    assert_eq!(
        members,
        [
            ["multi Leap", "Jump", "1"],
            ["multi Leap", "Flip", "2"],
            ["multi Leap", "auto multi Idle", "3"],
        ]
    );
}

#[test]
fn starting_finishing_and_resuming_are_routes_too() {
    let picture = Picture::of(Hero::GRAPH);
    assert_eq!(picture.edges("initial"), [["start", "Hurt", "initial"]]);
    assert_eq!(picture.edges("default"), [["finished", "auto multi Idle", "default"]]);
    assert_eq!(picture.edges("finish"), [["Hurt", "Alive", "finish / resume"]]);
    assert_eq!(
        picture.edges("tick"),
        [["Hurt", "finished", r#"tick after(12) if world.ask("healed")"#]]
    );
}

#[test]
fn parents_are_boxes_around_their_states() {
    assert_eq!(
        Picture::of(Hero::GRAPH).paths[..7],
        [
            "Alive",
            "Alive/Ground",
            "Alive/Ground/Run",
            "Alive/Ground/Stand",
            "Alive/Flip",
            "Alive/Jump",
            "Hurt",
        ]
    );
}

#[test]
fn the_ready_made_player_is_drawn() {
    export_diagrams("player", Player::GRAPH);
    assert_eq!(
        Picture::of(Player::GRAPH).edges("JumpPressed"),
        [["Die", "Die", "JumpPressed / stay"], ["any state", "multi Jump", "JumpPressed"]]
    );
}

#[test]
fn no_arm_is_a_loop_since_mermaid_draws_one_for_each_node() {
    let text = multistate::platformer::Player::GRAPH.mermaid().to_string();
    assert!(text.contains("Die<br>JumpPressed / stay<br>AttackPressed / stay"), "{text}");
    assert!(
        !text.lines().any(|line| line.trim().starts_with("s_Die -->") && line.ends_with("s_Die"))
    );
}
