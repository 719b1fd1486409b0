//! The diagrams show frame data, weights, steps and data, and reach inside inner machines.

use super::host::{Cave, Melee, Ogre};
use super::reading::Picture;
use crate::support::export::export_diagrams;

#[test]
fn members_are_marked_with_their_steps_weights_and_scores() {
    let picture = Picture::of(Melee::GRAPH);
    let (slam, attack) = ("sequence Slam", "random multi Attack");
    let urge = "auto best multi Urge margin(0.5)";
    assert_eq!(picture.edges("step"), [[slam, "Windup", "step 1"], [slam, "Smash", "step 2"]]);
    assert_eq!(
        picture.edges("weight"),
        [[attack, slam, "weight *crowd + 3"], [attack, "Spin", "weight 1"]]
    );
    assert_eq!(picture.edges("score"), [[urge, attack, "score *crowd"], [urge, "Idle", "score 1"]]);
}

#[test]
fn lengths_windows_cooldowns_and_done_are_drawn() {
    let picture = Picture::of(Melee::GRAPH);
    assert_eq!(picture.edges("lasts"), [["Windup", "finished", "lasts(20)"]]);
    assert_eq!(
        picture.edges("Parried during"),
        [["Armed cooldown(90)", "Idle", "Parried during(0..2)"]]
    );
    assert_eq!(picture.edges("tick"), [["Spin", "done", "tick every(4) if *crowd == 0"]]);
}

#[test]
fn data_finality_and_passing_are_drawn() {
    let picture = Picture::of(Ogre::GRAPH);
    assert_eq!(picture.paths[2..5], ["Eat(Vec<u8>)", "Gone final", "Gone final/Dead final"]);
    assert_eq!(
        picture.edges("Parried / pass"),
        [["Fight", "Fight", "Parried / pass(left, right)"]]
    );
}

#[test]
fn each_inner_machine_is_drawn_whole_in_a_frame_of_its_own() {
    export_diagrams("cave", Cave::GRAPH);
    let picture = Picture::of(Cave::GRAPH);
    assert_eq!(
        picture.edges("runs"),
        [
            ["Fight", "left: Melee", "runs"],
            ["Fight", "right: Melee", "runs / resume"],
            ["Idle", "ogre: Ogre", "runs / pause"],
        ]
    );
    let idles: Vec<_> = picture.paths.iter().filter(|path| path.ends_with("Idle")).collect();
    assert_eq!(
        idles,
        ["Idle", "ogre: Ogre/Idle", "ogre: Ogre/left: Melee/Idle", "ogre: Ogre/right: Melee/Idle"]
    );
    assert_eq!(picture.edges("step").len(), 4);
}
