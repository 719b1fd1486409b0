//! Random walks.

use crate::hero::{HeroStateId, hero, scoring_hero};

#[test]
fn a_walk_finds_what_is_too_deep_for_the_search_and_shrinks_it() {
    let explorer = scoring_hero().limit(1_000).always("no rich slash in the air", |hero, body| {
        !(body.score >= 150 && body.is_airborne && hero.current() == HeroStateId::Slash)
    });
    assert!(explorer.run().broken().is_none());
    for seed in 0..3 {
        let found = explorer.walk(seed, 100, 600);
        let mut moves = found.broken().unwrap().moves().to_vec();
        moves.retain(|name| name != "scores");
        assert_eq!(found.broken().unwrap().len() - moves.len(), 150);
        // The rule is checked after the attack, or after a tick if the attack came earlier.
        assert!(moves.len() <= 3 && moves.contains(&"jumps".to_owned()), "{moves:?}");
    }
}

#[test]
fn a_walk_that_ends_stuck_is_shrunk_to_its_cause() {
    let found = hero().try_set(HeroStateId::Frozen).walk(0, 20, 200);
    assert_eq!(found.stuck().unwrap().moves(), ["try_set(Frozen)"]);
    assert!(found.to_string().contains("`_ => reset Slash`; Frozen's can_exit says no"));
}

#[test]
fn a_walk_that_panics_ends_there() {
    let explorer = scoring_hero().vary("cashes in", |body| assert!(body.score < 2, "too rich"));
    let found = explorer.walk(0, 30, 100);
    assert_eq!(found.broken().unwrap().moves(), ["scores", "scores", "cashes in"]);
}

#[test]
fn a_sound_machine_passes_though_walks_are_never_complete() {
    let found = scoring_hero().walk(0, 30, 100);
    found.assert_ok();
    assert!(!found.is_complete());
    assert_eq!(found.situations(), 30 * 100);
    assert_eq!(found.unreached(), [HeroStateId::Frozen, HeroStateId::Dead]);
    assert_eq!(hero().walk(0, 0, 0).unreached().len(), 4);
}

#[test]
fn the_seed_decides_the_walks() {
    let cases = |seed| hero().walk(seed, 3, 300).cases().cloned().collect::<Vec<_>>();
    assert_eq!(cases(1), cases(1));
    assert_ne!(cases(1), cases(2));
}
