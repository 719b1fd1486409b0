//! The words of a report.

use crate::hero::{HeroStateId, hero};

#[test]
fn a_report_tells_each_story_and_what_never_happened() {
    let explorer = hero().try_set(HeroStateId::Frozen).always("no second slash", |hero, body| {
        !(hero.is_buffering() && body.is_airborne && hero.elapsed() == 1)
    });
    let explorer = explorer.horizon(4);
    let found = explorer.run();
    assert_eq!(found.to_string(), include_str!("report.txt").trim_end());
    assert_eq!(found.to_string(), explorer.run().to_string());
    assert_eq!(crate::panic_of(|| found.assert_ok()), found.to_string());
}
