//! Rules, panics, and what counts as stuck.

use multistate::state_machine;
use multistate_check::explore;

use crate::hero::{HeroEvent, HeroStateId, hero};
use crate::panic_of;

#[test]
fn a_rule_is_not_checked_until_the_machine_has_seen_a_change() {
    let explorer = hero().always("falls only in the air", |hero, body| {
        hero.current() != HeroStateId::Fall || body.is_airborne
    });
    explorer.run().assert_ok();
}

#[test]
fn a_rule_is_checked_in_a_situation_that_a_vary_reached_first() {
    let explorer = hero().events([HeroEvent::Hit(1)]);
    let found = explorer
        .always("stands only on the ground", |hero, body| {
            hero.current() != HeroStateId::Stand || !body.is_airborne
        })
        .run();
    assert_eq!(found.broken().unwrap().moves(), ["jumps", "Hit(1)"]);
    assert!(found.is_complete() && found.stuck().is_none());
}

#[test]
fn a_rule_is_checked_at_the_start() {
    let found = hero().always("never", |_, _| false).run();
    assert!(found.broken().unwrap().is_empty());
    assert!(panic_of(|| found.assert_ok()).contains(r#"Now "never" does not hold."#));
}

#[test]
fn a_final_leaf_is_not_stuck() {
    let found = hero().events([HeroEvent::Hit(10)]).run();
    found.assert_ok();
    assert_eq!(found.unreached(), [HeroStateId::Frozen]);
}

#[test]
fn each_request_has_its_own_manner() {
    use HeroStateId::{Fall, Frozen, Slash, Stand};
    let frozen = || hero().try_set(Frozen);
    assert_eq!(frozen().run().stuck().unwrap().moves(), ["try_set(Frozen)"]);
    assert!(frozen().try_reset(Stand).run().stuck().is_some());
    frozen().try_cancel(Stand).run().assert_ok();

    let after = |explorer: multistate_check::Explorer<'_, _, _>, moves: &[&str]| {
        let (hero, _): (crate::hero::Hero, _) = explorer.replay(moves);
        (hero.current(), hero.elapsed())
    };
    assert_eq!(after(hero().try_set(Stand), &["tick", "try_set(Stand)"]), (Stand, 1));
    assert_eq!(after(hero().try_reset(Stand), &["tick", "try_reset(Stand)"]), (Stand, 0));
    assert_eq!(after(hero().try_cancel(Fall), &["Attack", "try_cancel(Fall)"]), (Slash, 0));
    assert_eq!(after(hero().force_set(Fall), &["Attack", "force_set(Fall)"]), (Fall, 0));
}

state_machine! {
    #[derive(Clone, Debug)]
    machine Runner(stamina: u8) {
        #[derive(Default)]
        states { Rest: (), Sprint: (), Home: () }
        default Rest;

        #[derive(Clone, Debug)]
        enum RunnerEvent;
        on Go { Rest => Sprint, _ => {} }
        on Retire { Rest => Home, _ => {} }
        on tick {
            Sprint => { *stamina = stamina.checked_sub(1).expect("stamina to spend") }
            Home => done,
        }
    }
}

#[test]
fn a_panic_is_broken_with_its_move_and_message_and_is_not_also_stuck() {
    let runner = Runner::new(RunnerStates::default(), &mut 2);
    let found = explore(runner, 2).events([RunnerEvent::Go]).run();
    let trace = found.broken().unwrap();
    assert_eq!(trace.moves(), ["Go", "tick", "tick", "tick"]);
    let story = trace.to_string();
    assert!(story.contains("4. tick: `Sprint => { .. }`\nNow it panics: stamina to spend, at "));
    assert!(story.contains("faults.rs:"), "{story}");
    assert!(found.stuck().is_none() && found.is_complete());
}

#[test]
fn a_machine_that_is_done_is_not_stuck() {
    let runner = Runner::new(RunnerStates::default(), &mut 2);
    let found = explore(runner, 2).events([RunnerEvent::Retire]).run();
    found.assert_ok();
    assert_eq!(found.unreached(), [RunnerStateId::Sprint]);
}

#[test]
fn a_panic_in_a_vary_or_a_rule_is_broken_too() {
    let found = hero().vary("explodes", |body| assert!(!body.is_airborne, "boom")).run();
    assert_eq!(found.broken().unwrap().moves(), ["jumps", "explodes"]);

    let found = hero().always("odd", |hero, _| !hero.is_buffering() || panic!("boom")).run();
    assert_eq!(found.broken().unwrap().moves(), ["Attack", "Attack"]);
}
