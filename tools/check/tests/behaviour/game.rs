//! The game's own step, its own idea of home, and what it has that cannot be cloned.

use std::sync::mpsc::{Receiver, channel};

use multistate::state_machine;
use multistate_check::{Explorer, explore, explore_with};

#[derive(Clone, Debug, PartialEq)]
struct Body {
    height: u8,
    has_floor: bool,
}

state_machine! {
    #[derive(Clone, Debug)]
    machine Jumper(body: Body) {
        #[derive(Default)]
        states { Stand: (), Fall: () }
        default Stand;

        #[derive(Clone, Debug)]
        enum JumperEvent;
        on Jump { Stand => Fall { body.height = 5 } _ => {} }
        on tick { Fall if body.height == 0 && body.has_floor => Stand }
    }
}

fn jumper(has_floor: bool) -> Explorer<'static, Jumper, Body> {
    let mut body = Body { height: 0, has_floor };
    explore(Jumper::new(JumperStates::default(), &mut body), body)
        .events([JumperEvent::Jump])
        .each_tick(|_, body| body.height = body.height.saturating_sub(1))
}

#[test]
fn the_games_step_runs_with_each_tick_in_a_search_and_in_a_replay() {
    let explorer = jumper(true);
    let found = explorer.run();
    found.assert_ok();
    assert_eq!(found.way_to_arm(2).unwrap().len(), 1 + 6);
    assert!(jumper(false).run().stuck().is_some());

    let (mut machine, mut body) = explorer.initial();
    explorer
        .moves(["Jump", "tick x2"])
        .into_iter()
        .for_each(|next| next.apply(&mut machine, &mut body));
    assert_eq!((body.height, explorer.replay(["Jump", "tick x2"]).1.height), (3, 3));
}

#[test]
fn a_rule_is_not_held_to_what_the_machine_has_yet_to_see() {
    let lands = |it: &Jumper, body: &Body| body.height > 0 || it.current() == JumperStateId::Stand;
    jumper(true).always("it lands at once", lands).replay(["Jump", "tick x9"]);
}

#[test]
fn home_can_be_any_test() {
    jumper(false).home(|_, body| body.height == 0).run().assert_ok();
    jumper(true).home(|_, body| body.height == 3).run().assert_ok();
    let found = jumper(true).home(|_, body| body.height == 9).run();
    assert!(found.stuck().unwrap().to_string().contains("never gets home"), "{found}");
}

state_machine! {
    #[derive(Debug)]
    machine Loader(has_timeout: bool) {
        #[derive(Default)]
        states { Idle: (), Loading(Receiver<u8>): (), Retry: () lasts(200) cooldown(500) }
        timed;
        default Idle;
        on Began(progress: Receiver<u8>) { Idle => Loading(progress), _ => {} }
        on tick { Loading after(600) if *has_timeout => Retry }
    }
}

#[test]
fn data_and_events_that_cannot_be_cloned_are_made_afresh() {
    let loader = |has_timeout: bool| {
        explore_with(move || {
            (Loader::new(LoaderStates::default(), &mut { has_timeout }), has_timeout)
        })
        .event("Began", || LoaderEvent::Began(channel().1))
        .exact_limit(100)
    };
    assert!(loader(true).run().to_string().contains("Receiver { .. }"));
    let found = loader(true).key(|_, _| ()).run();
    found.assert_ok();
    assert_eq!(
        loader(true).replay(found.way_to(LoaderStateId::Retry).unwrap()).0.current(),
        LoaderStateId::Retry
    );
    assert_eq!(loader(false).key(|_, _| ()).run().stuck().unwrap().moves(), ["Began"]);
}
