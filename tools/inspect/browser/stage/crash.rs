//! A test that fails, with a crowd around the one at fault.

use std::panic;

use multistate_inspect::Inspector;

use crate::hero::{self, HeroEvent};

/// The words are `inside` or `outside` a recorded call, the size of the crowd, and the file.
pub(crate) fn save(words: &str) {
    let [place, count, path] = words.splitn(3, ' ').collect::<Vec<_>>()[..] else {
        panic!("usage: crash PLACE COUNT FILE")
    };
    let failed = panic::catch_unwind(|| {
        let inspector = Inspector::new();
        let _guard = inspector.save_on_panic(path);
        let spawn =
            |number| (inspector.recorder(format!("Hero {number}")).with_values(), hero::hero());
        let mut crowd = Vec::from_iter((0..count.parse().expect("a count")).map(spawn));
        for frame in 0..20 {
            for (recorder, (hero, world)) in &mut crowd {
                hero::play(frame, recorder, hero, world);
            }
            inspector.next_frame();
        }
        let (recorder, (hero, world)) = &mut crowd[1];
        recorder.handle(hero, HeroEvent::Told(if place == "inside" { "panic" } else { "" }), world);
        panic!("{count} heroes are <b>too</b> many");
    });
    assert!(failed.is_err());
}
