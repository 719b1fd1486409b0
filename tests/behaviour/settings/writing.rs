//! What `settings()` holds.

use multistate::{CharacterState, state_machine};
use serde_json::json;

use super::knight::{Rest, knight};
use super::{paths, retune, written};

#[test]
fn it_has_only_settings_and_only_the_states_with_some_in_their_order() {
    assert_eq!(
        serde_json::to_string(&knight().settings()).unwrap(),
        r#"{"armed":{"frames":12,"wind_up":3},"slash":{"damage":10,"reach":{"length":1.5},"element":"Steel","sound":"épée"}}"#
    );
}

#[test]
fn it_shows_the_present_values() {
    let mut knight = knight();
    knight.states_mut().slash.reach.length = 4.0;
    assert_eq!(written(&knight)["slash"]["reach"], json!({ "length": 4.0 }));
}

#[test]
fn a_group_with_no_settings_is_left_out_at_any_depth() {
    #[derive(CharacterState, Clone, Default)]
    struct Camp {
        #[state(setting(nested))]
        rest: Rest,
    }

    state_machine! {
        machine Idler {
            #[derive(Default)]
            states { Stand: (), Camp }
            default Stand;
            settings;
        }
    }

    let mut idler = Idler::new(IdlerStates::default());
    assert_eq!(toml::to_string(&idler.settings()).unwrap(), "");
    assert_eq!(paths(&idler), [""; 0]);
    assert_eq!(retune(&mut idler, json!({})), Ok(()));
    assert_eq!(
        retune(&mut idler, json!({ "dash": {} })).unwrap_err(),
        "`Idler` has no settings, so `dash` is unknown"
    );
}

#[test]
fn names_are_those_of_the_fields_and_cfg_takes_one_out() {
    #[derive(CharacterState, Clone, Default)]
    struct Pace {
        #[state(setting)]
        r#loop: bool,
        #[cfg(false)]
        #[state(setting)]
        gone: u8,
        #[cfg_attr(test, state(setting))]
        speed: u8,
    }

    state_machine! {
        machine Walker {
            #[derive(Default)]
            states { Move: Pace, #[cfg(false)] Swim: Pace, WallRun: Pace }
            default Move;
            settings;
        }
    }

    let mut walker = Walker::new(WalkerStates::default());
    retune(&mut walker, json!({ "move_": { "loop": true }, "wall_run": { "speed": 2 } })).unwrap();
    assert_eq!(
        written(&walker),
        json!({ "move_": { "loop": true, "speed": 0 }, "wall_run": { "loop": false, "speed": 2 } })
    );
}
