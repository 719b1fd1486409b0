//! Saves with each optional field. The fixtures are never written again.

use multistate::state_machine;
use serde::Serialize;
use serde_json::Value;

use super::fixtures::open;
use super::formats::Format;
use super::ogre::{self, MeleeStateId, MeleeTarget, Ogre, OgreEvent, OgreStateId, mid_meal};
use crate::support::script::script;
use crate::support::timeline;

#[test]
fn the_fixtures_hold_the_ogre_with_its_dice() {
    /// Format 2 is older than the counters.
    fn drop_marks(save: &mut Value) {
        if let Value::Object(fields) = save {
            fields.remove("marks");
            fields.remove("fingerprint");
            fields.values_mut().for_each(drop_marks);
        }
    }
    let mut save = serde_json::to_value(mid_meal()).unwrap();
    drop_marks(&mut save);
    assert_eq!(open::<Ogre>("ogre"), serde_json::from_value(save).unwrap());
    assert_eq!(open::<Ogre>("ogre_3"), mid_meal());
}

#[test]
fn the_ogre_has_its_data_cooldown_and_inner_machines() {
    let ogre: Ogre = open("ogre");
    assert_eq!((ogre.eat_data(), ogre.elapsed(), ogre.cooldowns().roar), (Some(&5), 1, 17));
    let (voice, club) = (&ogre.states().voice, &ogre.states().club);
    assert!(voice.is_done());
    assert_eq!((club.current(), club.following()), (MeleeStateId::Smash, Some(MeleeTarget::Slam)));
}

#[test]
fn the_ogre_has_the_clock_of_its_parent() {
    assert_eq!(timeline(&mut open::<Ogre>("ogre"), &mut (), 27), "Eat*26 Idle*1");
}

#[test]
fn the_ogre_goes_on_with_its_three_kept_events_and_its_paused_club() {
    let mut ogre: Ogre = open("ogre");
    let leaves = [(); 3].map(|()| {
        ogre.handle(OgreEvent::Wake);
        ogre.tick();
        ogre.current()
    });
    assert_eq!(leaves, [OgreStateId::Eat, OgreStateId::Carry, OgreStateId::Idle]);
    ogre.handle(OgreEvent::Wake);
    assert_eq!(ogre.states().club.current(), MeleeStateId::Smash);
}

#[test]
fn a_save_at_any_moment_holds_the_whole_tree() {
    let mut ogre = mid_meal();
    for roll in script(500) {
        ogre::play(&mut ogre, roll);
        for format in Format::every() {
            assert_eq!(format.load(format.save(&ogre)).as_ref(), Ok(&ogre));
        }
    }
}

#[test]
fn a_save_gains_a_field_only_where_the_machine_needs_it() {
    #[derive(multistate::CharacterState, Default, Serialize)]
    struct Unit;

    state_machine! {
        #[derive(Serialize)]
        machine Inner { #[derive(Default)] states { Unit } default Unit; }
    }

    macro_rules! optional_fields {
        ({ $($states:tt)* } $($item:tt)*) => {{
            state_machine! {
                #[derive(Serialize)]
                machine Sample {
                    #[derive(Default)]
                    states { Idle: (), $($states)* }
                    default Idle;
                    $($item)*
                }
            }
            let save = serde_json::to_value(Sample::new(SampleStates::default())).unwrap();
            save["position"].as_object().unwrap().keys().skip(5).cloned().collect::<Vec<_>>()
        }};
    }

    assert_eq!(optional_fields!({ A: () lasts(1) runs(inner: Inner) } timed by updates;), [""; 0]);
    assert_eq!(optional_fields!({ A: () } best multi Best = [A: 1];), [""; 0]);
    assert_eq!(optional_fields!({ A: () } sequence Both = [A, Idle];), ["following"]);
    assert_eq!(optional_fields!({ Outer: () lasts(1) { A: () } } timed;), ["clocks"]);
    assert_eq!(optional_fields!({ A: () cooldown(1) }), ["cooldowns"]);
    assert_eq!(optional_fields!({ A: () } random multi Any = [A];), ["dice"]);
    assert_eq!(optional_fields!({} on Quit { _ => done }), ["done"]);
    assert_eq!(optional_fields!({ A: () runs(pause inner: Inner) }), ["started"]);
    assert_eq!(optional_fields!({ A(u8): () } on Go { _ => A(1) }), [""; 0]);
}
