use std::path::{Path, PathBuf};
use std::{fs, io, panic};

use multistate_inspect::Inspector;

use crate::hero::{Hero, HeroEvent, hero};
use crate::reader::{calls, part};

fn fresh(name: &str) -> PathBuf {
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    _ = fs::remove_file(&path);
    path
}

#[test]
fn no_text_can_end_the_element_that_holds_it() {
    let text = "</script><!-- assets --><!-- recording --><script>";
    let inspector = Inspector::new();
    inspector.recorder(text).note(&hero().0, text);
    assert_eq!(part(&inspector.html(), "overview")["characters"][0]["name"], text);
    assert_eq!(calls(&inspector, 0)[0].story["subject"], text);
    assert!(!inspector.html().contains("<script>"));
}

#[test]
fn a_file_that_cannot_be_written_is_named() {
    let error = Inspector::new().save(fresh("no such folder/page.html")).unwrap_err();
    assert_eq!(error.kind(), io::ErrorKind::NotFound);
    assert!(error.to_string().contains("no such folder/page.html"), "{error}");
}

#[test]
fn the_call_that_panicked_is_saved_whatever_the_crowd_and_the_memory() {
    let path = fresh("crowd.html");
    let result = panic::catch_unwind(|| {
        let inspector = Inspector::with_memory(1000);
        let _guard = inspector.save_on_panic(&path);
        let mut crowd = Vec::from_iter((0..120).map(|_| (inspector.recorder("Hero"), hero())));
        for (recorder, (hero, world)) in &mut crowd {
            recorder.tick(hero, world);
        }
        let (recorder, (hero, world)) = &mut crowd[3];
        recorder.handle(hero, HeroEvent::Told("panic"), world);
    });
    assert!(result.is_err());
    let page = fs::read_to_string(path).unwrap();
    let overview = part(&page, "overview");
    assert_eq!(overview["characters"].as_array().unwrap().len(), 120);
    assert_eq!(
        overview["failure"],
        serde_json::json!({ "id": 3, "frame": 0, "message": "as told" })
    );
    assert_eq!(part(&page, "characters/3/calls")["lines"].as_array().unwrap().len(), 2);
}

#[test]
fn only_a_failed_test_leaves_a_file() {
    for fails in [false, true] {
        let path = fresh("failed.html");
        let result = panic::catch_unwind(|| {
            let inspector = Inspector::new();
            let _guard = inspector.save_on_panic(&path);
            let _recorder = inspector.recorder::<Hero>("The suspect");
            assert!(!fails);
        });
        assert_eq!((result.is_err(), path.exists()), (fails, fails));
        assert_eq!(fs::read_to_string(path).is_ok_and(|page| page.contains("The suspect")), fails);
    }
}
