use multistate_check::explore;
use multistate_inspect::Inspector;

use crate::hero::{HeroEvent, HeroStateId, World, hero};
use crate::reader::{Call, calls};

fn told(call: &Call) -> String {
    let [kind, subject] = ["call", "subject"].map(|field| call.story[field].as_str().unwrap());
    format!("{} {kind} {subject}", call.frame)
}

#[test]
fn each_move_of_a_trace_is_a_frame() {
    let (hero, world) = hero();
    let explorer = explore(hero, world)
        .events([HeroEvent::JumpPressed])
        .limit(200)
        .vary("reaches a wall", |world: &mut World| world.is_at_wall = true)
        .always("no wall jump lasts", |hero, _| {
            hero.current() != HeroStateId::WallJump || hero.elapsed() == 0
        });
    let found = explorer.run();
    let trace = found.broken().unwrap();

    let calls = calls(&Inspector::from_trace(&explorer, trace), 0);
    let ending = format!("3 note {trace}");
    let moves = [
        "0 note the trace starts",
        "1 note reaches a wall",
        "2 event JumpPressed",
        "3 tick ",
        &ending,
    ];
    assert_eq!(Vec::from_iter(calls.iter().map(told)), moves);
    assert!(calls[1].shown.to_string().contains("is_at_wall: true"));
    assert!(calls[2].notes().contains(&"guard true can_enter WallJump".to_owned()));
}

#[test]
fn a_trace_to_a_panic_ends_in_it() {
    let (hero, world) = hero();
    let explorer = explore(hero, world).events([HeroEvent::Told("panic")]).limit(200);
    let found = explorer.run();
    let calls = calls(&Inspector::from_trace(&explorer, found.broken().unwrap()), 0);
    assert_eq!(told(&calls[1]), "1 event Told(\"panic\")");
    assert_eq!(calls[1].notes().last().unwrap(), "panicked");
}
