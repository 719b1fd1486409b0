//! Traces as test cases.

use multistate_check::TraceMove;

use crate::hero::{Hero, HeroEvent, HeroStateId, hero};
use crate::panic_of;

#[test]
fn the_way_to_each_leaf_leads_there() {
    let explorer = hero().events([HeroEvent::Hit(10)]);
    let found = explorer.run();
    let lengths = HeroStateId::ALL.iter().map(|&leaf| {
        let trace = found.way_to(leaf)?;
        assert_eq!(explorer.replay(trace).0.current(), leaf);
        Some(trace.len())
    });
    assert_eq!(lengths.collect::<Vec<_>>(), [Some(0), Some(2), Some(1), None, Some(1)]);
}

#[test]
fn each_arm_has_a_way_or_is_idle() {
    let found = hero().events([HeroEvent::Hit(10)]).run();
    let ways = [0, 1, 2, 3, 4, 99].map(|arm| Some(found.way_to_arm(arm)?.moves().join(" ")));
    let expected = [
        Some("Hit(10) Attack"),
        Some("Attack"),
        Some("Hit(10)"),
        None,
        Some("Attack tick tick tick"),
        None,
    ];
    assert_eq!(ways.each_ref().map(Option::as_deref), expected);
    assert_eq!(found.idle_arms(), [Hero::GRAPH.arms()[3]]);
    assert_eq!(found.cases().count(), 4 + 4);
}

#[test]
fn a_replay_fails_at_the_first_broken_rule() {
    let explorer = hero().always("peace", |hero, _| hero.current() != HeroStateId::Slash);
    let story = panic_of(|| explorer.replay(["tick x2", "Attack", "tick x9"]));
    assert!(story.ends_with("does not hold.\nTo see it again: .replay([\"tick x2\", \"Attack\"])"));
}

#[test]
fn an_unknown_name_is_told_beside_the_known_ones() {
    for name in ["jump", "tick x", "tick x-1", "tick with seed 99999999", ""] {
        let expected = format!(
            r#"no move is called {name:?}; the moves are ["tick", "Attack", "jumps", "lands"]"#
        );
        assert_eq!(panic_of(|| hero().replay([name])), expected);
    }
}

#[test]
fn names_that_clash_or_look_like_counts_still_replay() {
    let explorer =
        hero().vary("tick", |body| body.score += 1).vary("jumps x2", |body| body.score += 10);
    let (hero, body) = explorer.replay(["tick #2", "jumps x2", "jumps x2 x2", "tick"]);
    assert_eq!((hero.elapsed(), body.score, body.is_airborne), (1, 31, false));
}

#[test]
fn another_driver_can_make_the_moves_itself() {
    let explorer = hero().tick_by(2);
    let names = ["jumps", "Attack", "tick_by(2)", "tick"];
    let ((mut hero, mut body), mut log) = (explorer.initial(), Vec::new());
    for next in explorer.moves(names) {
        match next {
            TraceMove::Vary(name, change) => {
                change(&mut body);
                log.push(name.to_string());
            }
            TraceMove::Event(event) => {
                log.push(hero.handle(event, &mut body).is_changed().to_string())
            }
            TraceMove::Tick(step) => log.push(hero.tick_by(step, &mut body).is_some().to_string()),
            _ => unreachable!("no other move was offered"),
        }
    }
    assert_eq!(log, ["jumps", "true", "false", "true"]);
    assert_eq!((hero, body), explorer.replay(names));
}
