//! Saves that every release must open, so they are never written again.

use std::fmt::Debug;

use multistate::platformer::{AirJump, HoldJump, Player, PlayerStateId, restore_jumps};
use serde::de::DeserializeOwned;

use super::fighter::{Fighter, FighterEvent, Swing};
use super::formats::Format;
use super::player::Body;
use crate::support::{World, place};

/// Opens a fixture in each format, and checks that all three hold the same machine.
pub(super) fn open<M: DeserializeOwned + Debug + PartialEq>(name: &str) -> M {
    let [json, ron, postcard] = Format::ALL.map(|format| {
        let extension = format!("{format:?}").to_lowercase();
        let path = format!("{}/fixtures/{name}.{extension}", env!("CARGO_MANIFEST_DIR"));
        format.load::<M>(std::fs::read(&path).unwrap()).expect(&path)
    });
    assert_eq!(ron, json);
    assert_eq!(postcard, json);
    json
}

#[test]
fn the_fighter_has_its_leaf_watch_time_and_states() {
    let fighter: Fighter = open("fighter");
    assert_eq!(place(&fighter), "Thrust in FollowUp");
    assert_eq!((fighter.elapsed(), fighter.is_finished()), (2, false));
    assert_eq!(fighter.states().slash, Swing { frame: 4, power: 10 });
    assert_eq!(fighter.states().thrust, Swing { frame: 3, power: 20 });
}

#[test]
fn the_fighter_goes_on_with_its_kept_attack() {
    let (mut fighter, mut world) = (open::<Fighter>("fighter"), World::default());
    fighter.tick(&mut world);
    fighter.tick(&mut world);
    assert_eq!((place(&fighter), fighter.states().slash.power), ("Slash".into(), 30));
}

#[test]
fn the_fighter_has_its_history_and_four_ticks_left_for_the_attack() {
    let (mut fighter, mut world) = (open::<Fighter>("fighter"), World::default());
    fighter.handle(FighterEvent::Hit, &mut world);
    fighter.tick_by(3, &mut world);
    assert!(fighter.is_buffering());
    let mut hit_again = fighter.clone();
    fighter.tick(&mut world);
    assert_eq!((place(&fighter), fighter.is_buffering()), ("Slash".into(), false));

    hit_again.handle(FighterEvent::Hit, &mut world);
    hit_again.tick(&mut world);
    assert!(!hit_again.is_buffering());
    hit_again.tick_by(3, &mut world);
    assert_eq!(place(&hit_again), "Run in Idle");
}

#[test]
fn the_player_has_its_settings_and_ends_its_second_swing() {
    let (mut player, mut body) = (open::<Player>("player"), Body::default());
    assert_eq!((player.current(), player.is_buffering()), (PlayerStateId::Attack, true));
    assert_eq!(player.states().hold_jump.leap.height, 2.5);

    let ticks = (1..100).find(|_| player.tick(&mut body).is_some());
    assert_eq!((ticks, body.damage_dealt), (Some(14), 2.0));
    assert_eq!(place(&player), "Locomotion in Idle");
}

/// The fixtures of the player were saved in neither of these, and postcard knows them only by number.
#[test]
fn a_jump_in_its_take_off_and_a_held_one_keep_their_saved_form() {
    let (mut jumped, mut held) = (HoldJump::default(), HoldJump::default());
    jumped.on_enter(&mut Body::default());
    restore_jumps(&mut held, &mut AirJump::default());
    let forms: [(_, &[u8], _); 2] =
        [(jumped, &[3, 0, 0, 0, 0], r#"{"Jumped":0.0}"#), (held, &[4], r#""Held""#)];
    for (jump, bytes, text) in forms {
        assert!(Format::Postcard.save(&jump).ends_with(bytes), "{jump:?}");
        assert_eq!(Format::Json.load(format!(r#"{{"footing":{text}}}"#)), Ok(jump));
    }
}
