//! Limits, keys and progress.

use std::cell::RefCell;

use crate::hero::{HeroStateId, hero, scoring_hero};
use crate::panic_of;

#[test]
fn a_search_is_complete_exactly_when_its_situations_fit() {
    let situations = hero().run().situations();
    assert!(hero().limit(situations).run().is_complete());
    for limit in 0..situations {
        let found = hero().limit(limit).run();
        assert!(!found.is_complete() && found.stuck().is_none(), "{found}");
        assert!(found.situations() <= limit);
    }
}

#[test]
fn a_cut_search_fails_and_says_why() {
    let cut = panic_of(|| scoring_hero().limit(500).run().assert_ok());
    assert!(cut.contains("500 situations.\nThe search was cut at its limit."), "{cut}");
    let cut = panic_of(|| scoring_hero().memory_limit(100_000).run().assert_ok());
    assert!(cut.contains("for want of memory"), "{cut}");
}

#[test]
fn a_cut_search_still_reports_a_trap_that_it_saw_all_of() {
    // The score grows only on the ground, and whoever jumps never lands.
    let (hero, body) = hero().initial();
    let found = multistate_check::explore(hero, body)
        .vary("scores", |body| body.score += u32::from(!body.is_airborne))
        .vary("jumps", |body| body.is_airborne = true)
        .try_set(HeroStateId::Frozen)
        .limit(300)
        .run();
    assert!(!found.is_complete());
    assert_eq!(found.stuck().unwrap().moves(), ["jumps", "try_set(Frozen)"]);
}

#[test]
fn a_key_makes_an_endless_world_finite() {
    let found = scoring_hero().key(|hero, body| (format!("{hero:?}"), body.is_airborne)).run();
    found.assert_ok();
    assert_eq!(found.situations(), hero().run().situations());
}

#[test]
fn progress_comes_every_ten_thousand_moves() {
    let seen = RefCell::new(Vec::new());
    let (hero, body) = hero().initial();
    let explorer = multistate_check::explore(hero, body).vary("scores", |body| body.score += 1);
    let found = explorer
        .exact_limit(16_000)
        .limit(16_000)
        .on_progress(|now| seen.borrow_mut().push(now))
        .run();
    assert_eq!(found.situations(), 16_000);
    let seen: Vec<_> =
        seen.take().iter().map(|now| (now.moves, now.situations, now.depth)).collect();
    assert_eq!(seen, [(10_000, 5_000, 5_000), (20_000, 10_000, 10_000), (30_000, 15_000, 15_000)]);
}
