//! Saves with field names outlive changes to the declaration.

use multistate::state_machine;
use serde::{Deserialize, Serialize};

use super::fighter::{Swing, mid_combo};
use super::formats::Format;
use crate::support::probes::{Flip, Hurt, Run, Stand};
use crate::support::{World, place};

state_machine! {
    /// The fighter, with its states and multis in another order, and a new state and event first.
    #[derive(Deserialize)]
    machine Sequel(world: World) {
        states {
            #[serde(default)]
            Kick: Swing,
            Hurt,
            Combo: () { Thrust: Swing, Flip, Slash: Swing }
            Feet: () { Run, Stand }
        }
        auto multi FollowUp = [Flip, Thrust];
        auto multi Idle = [Run, Stand];
        default Idle;

        on Taunt buffer(1) { _ => wait }
        on Rally { _ => resume Combo }
        on Flee { _ => force resume Feet }
        on Attack(power: u8) buffer(5) { _ => Kick { self.kick.power = power } }
        timed;
    }
}

#[test]
fn a_save_survives_reordering_states_and_adding_one_with_a_default() {
    for format in Format::TEXT {
        let mut sequel: Sequel = format.load(format.save(&mid_combo())).unwrap();
        assert_eq!((place(&sequel), sequel.elapsed()), ("Thrust in FollowUp".into(), 2));
        assert_eq!((sequel.states().thrust.power, sequel.states().kick.power), (20, 0));

        let mut world = World::default();
        sequel.handle(SequelEvent::Flee, &mut world);
        assert_eq!(place(&sequel), "Run in Idle");
        sequel.tick(&mut world);
        assert_eq!((place(&sequel), sequel.states().kick.power), ("Kick".into(), 30));
    }
}

state_machine! {
    #[derive(Serialize)]
    machine Old {
        #[derive(Default)]
        states { Inside: () { Shut: (), Open: () } }
        default Open;
    }
}

#[test]
fn a_save_survives_adding_time_history_and_a_buffer() {
    state_machine! {
        #[derive(Deserialize)]
        machine Later {
            states { Inside: () { Shut: (), Open: () } }
            default Shut;
            timed;

            on Knock buffer(3) { _ => reset resume Inside }
        }
    }

    for format in Format::TEXT {
        let mut later: Later = format.load(format.save(&Old::new(OldStates::default()))).unwrap();
        assert_eq!((later.elapsed(), later.is_buffering()), (0, false));
        assert_eq!(later.handle(LaterEvent::Knock).change().unwrap().next(), LaterStateId::Open);
    }
}

#[test]
fn a_new_state_with_no_default_is_named_as_missing() {
    state_machine! {
        #[derive(Debug, Deserialize)]
        machine Later { states { Inside: () { Shut: (), Open: (), Slam: Swing } } default Shut; }
    }

    for format in Format::TEXT {
        let error = format.load::<Later>(format.save(&Old::new(OldStates::default()))).unwrap_err();
        assert!(error.contains("missing field") && error.contains("`slam`"), "{error}");
    }
}

#[test]
fn a_state_that_a_save_lacks_takes_its_declared_value() {
    #[derive(multistate::CharacterState, Default, serde::Deserialize)]
    struct Swim<T>(T);

    multistate::state_machine! {
        #[derive(serde::Deserialize)]
        machine Diver<T: Default + From<u8>> {
            #[derive(Default)]
            states {
                #[serde(default, alias = "sprint")] Dash: Swim<T> = Swim(3.into()),
                #[serde(default)] Drift: Swim<T>,
            }
            default Dash;
        }
    }

    let speeds = |states| {
        let save = format!(
            r#"{{"states": {states}, "position": {{"current": "Dash", "finished": false}}}}"#
        );
        let diver: Diver<u32> = serde_json::from_str(&save).unwrap();
        (diver.states().dash.0, diver.states().drift.0)
    };
    assert_eq!(speeds("{}"), (3, 0));
    assert_eq!(speeds(r#"{"sprint": 7}"#), (7, 0));
    assert_eq!(DiverStates::<u32>::default().dash.0, 3);
}

#[test]
fn a_state_with_no_type_can_gain_one_with_fields() {
    #[derive(multistate::CharacterState, Deserialize)]
    #[serde(default)]
    struct Daze {
        #[state(default = 7)]
        frames: u32,
    }
    state_machine! {
        #[derive(Serialize)]
        machine Before {
            #[derive(Default)]
            states { Stun: (), Slash: Swing }
            default Stun;
        }
    }
    state_machine! {
        #[derive(Deserialize)]
        machine After {
            states { #[serde(default)] Stun: Daze, Slash: Swing }
            default Stun;
        }
    }
    let mut before = Before::new(BeforeStates::default());
    before.states_mut().slash.power = 3;
    for format in Format::NAMED {
        let after: After = format.load(format.save(&before)).unwrap();
        assert_eq!((after.states().stun.frames, after.states().slash.power), (7, 3), "{format:?}");
    }
}
