//! Saves that every release must open, so they are never written again.

use std::collections::BTreeMap;
use std::fmt::Debug;

use multistate::OlderSave;
use multistate::platformer::{AirJump, HoldJump, Player, PlayerStateId, restore_jumps};
use serde::de::DeserializeOwned;

use super::fighter::{Fighter, FighterEvent, Swing};
use super::formats::Format;
use super::lamp::{Lamp, mid_signal};
use super::player::Body;
use crate::support::{World, place};

/// Opens a fixture in each format that it was saved in, and checks that all hold the same machine.
pub(super) fn open<M: DeserializeOwned + Debug + PartialEq>(name: &str) -> M {
    let mut machines = Format::every().filter_map(|format| {
        let extension = format!("{format:?}").to_lowercase();
        let path = format!("{}/fixtures/{name}.{extension}", env!("CARGO_MANIFEST_DIR"));
        let save = std::fs::read(&path).ok()?;
        if name.ends_with("_3") || !matches!(format, Format::Postcard | Format::Bincode) {
            return Some(format.load::<M>(save).expect(&path));
        }
        assert!(format.load::<M>(&save).is_err(), "{path} has no fingerprint");
        Some(format.load::<OlderSave<M>>(save).expect(&path).0)
    });
    let first = machines.next().expect("a fixture");
    assert!(machines.inspect(|other| assert_eq!(*other, first)).count() >= 2);
    first
}

#[test]
fn the_lamp_is_as_it_was_saved_in_formats_2_and_3() {
    assert_eq!([open::<Lamp>("lamp"), open("lamp_3")], [mid_signal(), mid_signal()]);
}

#[test]
fn an_older_save_is_opened_wherever_the_machines_are_in_it() {
    #[derive(Debug, PartialEq, serde::Deserialize)]
    enum Slot {
        Empty,
        Game { score: i128, lamps: BTreeMap<String, Option<(f32, Lamp)>> },
    }
    let start = [&[2, 0, 1, 14, 1, 1][..], b"a", &[1], &0.5_f32.to_le_bytes()].concat();
    let save = [&start[..], include_bytes!("../../fixtures/lamp.postcard")].concat();
    let game = Slot::Game { score: 7, lamps: [("a".into(), Some((0.5, mid_signal())))].into() };
    assert_eq!(Format::Postcard.load(save), Ok(OlderSave(vec![Slot::Empty, game])));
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
