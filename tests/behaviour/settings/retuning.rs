//! What `retune` changes, and what it leaves.

use multistate::{CharacterState, state_machine};
use serde_json::json;

use super::knight::{Element, KnightEvent, KnightStateId, knight};
use super::{retune, written};

#[test]
fn it_sets_just_the_fields_in_the_file() {
    let (mut tuned, mut expected) = (knight(), knight());
    for knight in [&mut tuned, &mut expected] {
        knight.states_mut().slash.sound = "axe".into();
        knight.states_mut().slash.reach.targets_seen = 2;
    }
    expected.states_mut().slash.element = Element::Fire;
    expected.states_mut().slash.reach.length = 2.0;

    retune(&mut tuned, json!({ "slash": { "reach": { "length": 2 }, "element": "Fire" } }))
        .unwrap();
    assert_eq!(tuned, expected);
}

#[test]
fn reloading_an_unchanged_file_in_mid_swing_changes_nothing_and_strikes_once() {
    let (mut knight, strikes) = (knight(), &mut 0);
    let file = written(&knight);
    knight.handle(KnightEvent::Attack, strikes);
    knight.handle(KnightEvent::Attack, strikes);
    knight.tick(strikes);
    let before = knight.clone();

    retune(&mut knight, file).unwrap();
    assert_eq!(knight, before);
    knight.tick(strikes);
    assert_eq!((*strikes, knight.elapsed(), knight.is_buffering()), (1, 2, true));
}

#[test]
fn a_running_state_obeys_a_new_duration() {
    let (mut knight, strikes) = (knight(), &mut 0);
    knight.handle(KnightEvent::Attack, strikes);
    knight.tick_by(4, strikes);
    retune(&mut knight, json!({ "armed": { "frames": 4 } })).unwrap();
    assert_eq!(knight.current(), KnightStateId::Slash);
    knight.tick(strikes);
    assert_eq!(knight.current(), KnightStateId::Stand);
}

#[test]
fn it_clamps_and_then_calls_on_validate() {
    let mut knight = knight();
    retune(&mut knight, json!({ "slash": { "damage": 99 } })).unwrap();
    assert_eq!((knight.states().slash.damage, knight.states().slash.critical_damage), (50, 100));
}

#[test]
fn it_validates_nested_settings() {
    let mut knight = knight();
    retune(&mut knight, json!({ "slash": { "reach": { "length": -1 } } })).unwrap();
    assert_eq!(knight.states().slash.reach.length, 0.5);
}

#[test]
fn a_range_that_reads_another_setting_sees_its_new_value_in_either_order() {
    for armed in [json!({ "wind_up": 40, "frames": 30 }), json!({ "frames": 30, "wind_up": 40 })] {
        let mut knight = knight();
        retune(&mut knight, json!({ "armed": armed })).unwrap();
        assert_eq!(knight.states().armed.wind_up, 30);
    }
}

#[test]
fn after_an_error_nothing_has_changed_and_the_error_names_the_cause() {
    for (name, value, message) in [
        ("slsah", json!({}), "`Knight` has no setting `slsah`; did you mean `slash`?"),
        ("Slash", json!({}), "`Knight` has no setting `Slash`; did you mean `slash`?"),
        ("rest", json!({ "breaths": 1 }), "`rest` has no settings"),
        (
            "slash",
            json!({ "damgae": 1 }),
            "`Slash` has no setting `damgae`; did you mean `damage`?",
        ),
        ("slash", json!({ "has_struck": true }), "`Slash` has no setting `has_struck`"),
        (
            "slash",
            json!({ "reach": { "lenght": 1 } }),
            "`Reach` has no setting `lenght`; did you mean `length`?",
        ),
        ("slash", json!({ "sound": "axe", "damage": -1 }), "integer `-1`, expected u32"),
        ("slash", json!({ "element": "Ice" }), "unknown variant `Ice`"),
        ("slash", json!(3), "expected the settings of `Slash`, by name"),
    ] {
        let mut tuned = knight();
        let error =
            retune(&mut tuned, json!({ "armed": { "frames": 1 }, name: value })).unwrap_err();
        assert!(error.contains(message), "{error}");
        assert_eq!(tuned, knight(), "{error}");
    }
}

#[test]
fn a_plain_setting_is_replaced_whole() {
    #[derive(CharacterState, Clone)]
    struct Patrol {
        #[state(setting, default = vec![1, 2, 3])]
        stops: Vec<u8>,
        #[state(setting, default = Some(4))]
        limit: Option<u8>,
    }

    state_machine! {
        machine Guard {
            #[derive(Default)]
            states { Patrol }
            default Patrol;
            settings;
        }
    }

    let mut guard = Guard::new(GuardStates::default());
    retune(&mut guard, json!({ "patrol": { "stops": [9] } })).unwrap();
    assert_eq!(written(&guard), json!({ "patrol": { "stops": [9], "limit": 4 } }));
    retune(&mut guard, json!({ "patrol": { "limit": null } })).unwrap();
    assert_eq!(guard.states().patrol.limit, None);
}

#[test]
fn a_positional_format_carries_every_setting() {
    let (mut source, mut copy) = (knight(), knight());
    retune(&mut source, json!({ "armed": { "wind_up": 1 }, "slash": { "sound": "axe" } })).unwrap();
    let bytes = postcard::to_allocvec(&source.settings()).unwrap();

    let cut = &bytes[..bytes.len() - 1];
    copy.retune(&mut postcard::Deserializer::from_bytes(cut)).unwrap_err();
    assert_eq!(copy, knight());
    copy.retune(&mut postcard::Deserializer::from_bytes(&bytes)).unwrap();
    assert_eq!(copy, source);
}
