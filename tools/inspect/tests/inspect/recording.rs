use std::panic::{AssertUnwindSafe, catch_unwind};

use multistate_inspect::{Inspector, Recorder};
use serde_json::json;

use crate::hero::{HeroEvent, HeroTarget, hero, play, script};
use crate::reader::{Call, calls, part};

fn scripted(frames: u64) -> Vec<Call> {
    let inspector = Inspector::new();
    let (mut recorder, (mut hero, mut world)) = (inspector.recorder("Hero"), hero());
    for frame in 0..frames {
        play(frame, &mut recorder, &mut hero, &mut world);
        inspector.next_frame();
    }
    calls(&inspector, 0)
}

/// The notes of each call in that frame of the script.
fn notes(frame: u64) -> Vec<Vec<String>> {
    scripted(frame + 1).iter().filter(|call| call.frame == frame).map(Call::notes).collect()
}

#[test]
fn a_recorder_does_what_the_machine_does_and_asks_no_guard_twice() {
    for mut recorder in [Inspector::new().recorder("Hero").with_values(), Recorder::default()] {
        let ((mut plain, mut plain_world), (mut hero, mut world)) = (hero(), hero());
        for frame in 0..200 {
            let target = HeroTarget::ALL[frame as usize % HeroTarget::ALL.len()];
            let (a, b, r) = (&mut plain_world, &mut world, &mut recorder);
            if let (Some(event), Some(again)) = (script(frame, a), script(frame, b)) {
                assert_eq!(r.handle(&mut hero, again, b), plain.handle(event, a));
            }
            match frame % 11 {
                0 => assert_eq!(r.try_set(&mut hero, target, b), plain.try_set(target, a)),
                2 => assert_eq!(r.try_reset(&mut hero, target, b), plain.try_reset(target, a)),
                4 => assert_eq!(r.try_cancel(&mut hero, target, b), plain.try_cancel(target, a)),
                6 => assert_eq!(r.force_set(&mut hero, target, b), plain.force_set(target, a)),
                8 => assert_eq!(r.tick_by(&mut hero, 3, b), plain.tick_by(3, a)),
                9 => assert_eq!(r.start(&mut hero, b), multistate::start(&mut plain, a)),
                _ => assert_eq!(r.tick(&mut hero, b), plain.tick(a)),
            }
            assert_eq!((&hero, &world), (&plain, &plain_world));
        }
        assert!(world.guards_asked.get() > 20);
    }
}

#[test]
fn a_refusal_has_the_arm_and_each_guards_answer() {
    let expected = [
        "arm 0 Stand",
        "aim Stand Leap",
        "candidate WallJump",
        "guard false can_enter WallJump",
        "candidate Jump",
        "guard false can_enter Jump",
        "refused members Leap",
        "buffer JumpPressed kept",
    ];
    assert_eq!(notes(25)[0], expected);
    assert!(notes(27)[0].contains(&"buffer JumpPressed expired".to_owned()));
}

#[test]
fn a_cooldown_is_named_and_counted_down() {
    assert_eq!(
        notes(8)[0],
        ["arm 1 Stand", "aim Stand Dash", "candidate Dash", "cooling Dash", "refused entry Dash"]
    );
    let timers =
        json!([[0, "clock", "Stand", 3], [0, "cooldown", "Dash", 7], [1, "clock", "Ready", 9]]);
    assert_eq!(scripted(9).pop().unwrap().timers, timers);
}

#[test]
fn an_inner_machines_changes_and_guards_are_recorded() {
    let changed = [
        "in weapon",
        "arm 0 Ready",
        "aim Ready Strike",
        "candidate Swing",
        "acted 0",
        "changed Ready Strike Strike Swing",
        "out",
        "acted 2",
    ];
    assert_eq!(notes(12)[0][1..], changed);
    assert_eq!(
        notes(13)[0][2..6],
        ["candidate WallJump", "in weapon", "guard false can_exit Swing", "out"]
    );

    let places = scripted(13).pop().unwrap().places;
    assert_eq!(
        [&places[0]["leaf"], &places[1]["leaf"], &places[1]["following"]],
        ["Stand", "Swing", "Strike"]
    );
    assert_eq!(scripted(17).pop().unwrap().places[1]["active"], false);
}

#[test]
fn weights_and_draws_are_recorded() {
    assert_eq!(
        notes(32)[0][3..6],
        ["figure WallJump Trick 0.0", "figure Jump Trick 2.5", "draw Jump"]
    );
}

#[test]
fn every_calls_values_come_back_exactly() {
    let inspector = Inspector::new();
    let (mut recorder, (mut hero, mut world)) = (inspector.recorder("Hero").with_values(), hero());
    let mut expected = Vec::new();
    for frame in 0..600 {
        hero.states_mut().jump.sound = ["é,😀", "", "\"a\",\n,b", "é,😀"][frame / 7 % 4].to_owned();
        recorder.show("frame", &(frame / 3));
        recorder.tick(&mut hero, &mut world);
        expected
            .push((format!("{:?}", hero.states()), json!([["frame", (frame / 3).to_string()]])));
    }
    let found = calls(&inspector, 0).into_iter().map(|call| (call.values, call.shown));
    assert_eq!(Vec::from_iter(found), expected);
}

#[test]
fn a_huge_value_is_cut() {
    let inspector = Inspector::new();
    let mut recorder = inspector.recorder("Hero");
    recorder.show("map", &"é".repeat(1_000_000));
    recorder.note(&hero().0, "loaded");
    let shown = &calls(&inspector, 0)[0].shown;
    assert_eq!(shown[0][1], format!("…\"\\\"{}\"", "é".repeat(32 * 1024 - 1)));
}

#[test]
fn only_the_huge_field_is_cut() {
    let inspector = Inspector::new();
    let (mut recorder, (mut hero, _)) = (inspector.recorder("Hero").with_values(), hero());
    let usual = format!("{:?}", hero.states());
    hero.states_mut().jump.sound = "}, \"(".repeat(50_000);
    recorder.note(&hero, "loaded");
    let (before, after) = usual.split_once("\"hop\"").unwrap();
    let values = &calls(&inspector, 0)[0].values;
    let field = values.strip_prefix(before).unwrap().strip_suffix(after).unwrap();
    let start: String = serde_json::from_str(field.strip_prefix('…').unwrap()).unwrap();
    assert_eq!(start, format!("{:?}", hero.states().jump.sound)[..64 * 1024]);
}

#[test]
fn a_call_that_went_past_the_recorder_is_noted_in_the_next() {
    let inspector = Inspector::new();
    let (mut recorder, (mut hero, mut world)) = (inspector.recorder("Hero"), hero());
    recorder.tick(&mut hero, &mut world);
    recorder.tick(&mut hero, &mut world);
    hero.force_set(HeroTarget::Jump, &mut world);
    recorder.tick(&mut hero, &mut world);
    let calls = calls(&inspector, 0);
    assert_eq!(
        calls[0].story["found"][0],
        json!({ "place": 0, "from": null, "to": "Stand", "first": true })
    );
    assert_eq!(calls[1].story.get("found"), None);
    assert_eq!(
        calls[2].story["found"][0],
        json!({ "place": 0, "from": "Stand", "to": "Jump", "first": false })
    );
}

#[test]
fn each_call_says_what_it_was() {
    let inspector = Inspector::new();
    let (mut recorder, (mut hero, mut world)) =
        (inspector.recorder("Hero").with_payloads(), hero());
    let borrowed = String::from("hello");
    recorder.handle(&mut hero, HeroEvent::Told(&borrowed), &mut world);
    recorder.try_cancel(&mut hero, HeroTarget::Leap, &mut world);
    recorder.tick_by(&mut hero, 16, &mut world);
    recorder.note(&hero, "the bridge falls");
    let told =
        calls(&inspector, 0).into_iter().map(|it| json!([it.story["call"], it.story["subject"]]));
    let expected = json!([
        ["event", "Told(\"hello\")"],
        ["request", "try_cancel(Leap)"],
        ["tick", "by 16"],
        ["note", "the bridge falls"],
    ]);
    assert_eq!(json!(Vec::from_iter(told)), expected);
}

#[test]
fn a_call_that_panics_is_recorded_and_the_panic_goes_on() {
    let inspector = Inspector::new();
    let (mut recorder, (mut hero, mut world)) = (inspector.recorder("Hero"), hero());
    let call = || recorder.handle(&mut hero, HeroEvent::Told("panic"), &mut world);
    let panic = catch_unwind(AssertUnwindSafe(call)).unwrap_err();
    assert_eq!(panic.downcast_ref(), Some(&"as told"));

    recorder.tick(&mut hero, &mut world);
    let calls = calls(&inspector, 0);
    assert_eq!((calls.len(), calls[0].notes().pop().unwrap().as_str()), (2, "panicked"));
}

#[test]
fn the_oldest_calls_are_forgotten_and_the_rest_can_be_read() {
    let inspector = Inspector::with_memory(50_000);
    let (mut recorder, (mut hero, mut world)) = (inspector.recorder("Hero"), hero());
    inspector.recorder("Short-lived").note(&hero, "spawned");
    for frame in 0..2000 {
        play(frame, &mut recorder, &mut hero, &mut world);
        inspector.next_frame();
    }
    let (kept, all) = (calls(&inspector, 0), scripted(2000));
    assert!((100..1000).contains(&kept.len()), "{}", kept.len());
    for (kept, all) in kept.iter().rev().zip(all.iter().rev()) {
        assert_eq!((kept.frame, &kept.story, &kept.timers), (all.frame, &all.story, &all.timers));
    }
    let forgotten = &part(&inspector.html(), "characters/0/calls")["forgotten"];
    assert_eq!(*forgotten, all[all.len() - kept.len() - 1].frame);
    assert_eq!(part(&inspector.html(), "overview")["characters"].as_array().unwrap().len(), 1);
}

#[test]
fn characters_on_many_threads_share_a_recording() {
    let inspector = Inspector::new();
    std::thread::scope(|scope| {
        for _ in 0..4 {
            let (mut recorder, (mut hero, mut world)) = (inspector.recorder("Hero"), hero());
            scope.spawn(move || {
                (0..400).for_each(|it| play(it, &mut recorder, &mut hero, &mut world))
            });
        }
    });
    let alone = Vec::from_iter(scripted(400).iter().map(Call::notes));
    for id in 0..4 {
        assert_eq!(Vec::from_iter(calls(&inspector, id).iter().map(Call::notes)), alone);
    }
}
