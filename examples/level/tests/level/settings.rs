//! The settings file: as it comes, as people save it, and as it is caught in the middle of a save.

use std::fs;
use std::path::Path;

use multistate_level::Game;
use multistate_level::hero::AcrobatStateId;
use multistate_level::level::Level;
use multistate_level::settings::apply;
use multistate_level::watching::WatchedFile;

use crate::pilot::Pilot;

/// With Unix line ends, however git checked it out.
fn shipped() -> String {
    include_str!("../../settings.toml").replace("\r\n", "\n")
}

#[track_caller]
fn edit(text: &str, old: &str, new: &str) -> String {
    assert_eq!(text.matches(old).count(), 1, "{old}");
    text.replace(old, new)
}

/// A good file, with a change for each machine.
fn edited() -> String {
    let text = edit(&shipped(), "speed = 18.0", "speed = 24");
    edit(&edit(&text, "notices_at = 4.5", "notices_at = 1.5"), "{ speed = 15.0", "{ speed = 5.0")
}

fn machines(game: &Game) -> String {
    format!("{:?}", (&game.hero.player, &game.guard.machine, &game.keeper.machine))
}

/// The machines after these bytes, or the error, which must have changed nothing.
fn outcome(bytes: impl AsRef<[u8]>) -> Result<String, String> {
    let mut game = Game::new(Level::default());
    let before = machines(&game);
    let result = apply(bytes.as_ref(), &mut game).map_err(|error| error.to_string());
    assert!(result.is_ok() || machines(&game) == before, "changed despite {result:?}");
    result.map(|()| machines(&game))
}

fn line_of(text: &str, part: &str) -> usize {
    1 + text.lines().position(|line| line.contains(part)).unwrap()
}

#[test]
fn the_file_that_comes_with_the_level_has_the_values_that_these_tests_play_with() {
    assert_eq!(outcome(shipped()), Ok(machines(&Game::new(Level::default()))));
}

#[test]
fn an_edit_reaches_each_machine_and_a_dash_that_is_under_way() {
    let mut pilot = Pilot::new(Level::default());
    pilot.jump();
    pilot.dash();
    apply(edited().as_bytes(), &mut pilot.game).unwrap();
    pilot.step();

    assert_eq!((pilot.state(), pilot.game.hero.body.velocity.x), (AcrobatStateId::Dash, 24.0));
    assert_eq!(pilot.game.guard.machine.states().chase.notices_at, 1.5);
    assert_eq!(pilot.game.keeper.machine.states().tactics.states().rush.speed, 5.0);
}

#[test]
fn a_byte_order_mark_and_windows_line_ends_make_no_difference() {
    let (good, bad) = (edited(), edit(&edited(), "speed = 24", "speed = fast"));
    for text in [good, bad, "oops".to_owned()] {
        let windows = text.replace('\n', "\r\n");
        for variant in [&format!("\u{feff}{text}"), &format!("\u{feff}{windows}"), &windows] {
            assert_eq!(outcome(variant), outcome(&text));
        }
    }
    assert_eq!(outcome(edited().trim_end()), outcome(edited()));
}

#[test]
fn a_mistake_changes_nothing_and_is_named_with_its_place() {
    let mistakes = [
        ("speed = 24", "sped = 24", 1, "`Dash` has no setting `sped`; did you mean `speed`?"),
        ("speed = 24", "speed = \"24\"", 9, "invalid type: string \"24\", expected f32"),
        ("speed = 24", "speed = 24,5", 11, "unexpected key or value, expected newline, `#`"),
        (
            "enraged_steps = 12",
            "enraged_steps = -1",
            17,
            "invalid value: integer `-1`, expected u32",
        ),
        ("speed = 24", "speed =\u{a0}24", 8, "this has a no-break space; type a plain one"),
        ("[boss.sleep]", "[bos.sleep]", 2, "`bos` is not `hero`, `beetle` or `boss`"),
    ];
    for (old, new, column, cause) in mistakes {
        let text = edit(&edited(), old, new);
        let expected = format!("line {}, column {column}: {cause}", line_of(&text, new));
        assert_eq!(outcome(text), Err(expected));
    }

    let text = edit(&edited(), "speed = 24", "");
    let line = line_of(&text, "[hero.dash]");
    let cause = "`hero.dash.speed` is missing; is the file only half saved?";
    assert_eq!(outcome(text), Err(format!("line {line}, column 1: {cause}")));
}

#[test]
fn a_clip_that_the_sheet_lacks_changes_nothing() {
    let cause =
        r#"`Raise` of `Tactics` plays "Raize", but there is no such clip; did you mean "Raise"?"#;
    assert_eq!(outcome(edit(&edited(), "\"Raise\"", "\"Raize\"")), Err(cause.to_owned()));
}

#[test]
fn another_encoding_is_named() {
    let cause = "this is not UTF-8; save the file as UTF-8";
    let marked = format!("\u{feff}{}", edited());
    let utf16: Vec<u8> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(outcome(utf16), Err(format!("line 1, column 1: {cause}")));
    assert_eq!(outcome(b"\n# 40\xb0"), Err(format!("line 2, column 5: {cause}")));
}

#[test]
fn a_file_that_is_cut_short_anywhere_changes_nothing() {
    let (text, mut game) = (edited(), Game::new(Level::default()));
    let before = machines(&game);
    for length in 0..text.trim_end().len() {
        let error = apply(&text.as_bytes()[..length], &mut game).expect_err(&text[..length]);
        assert!(error.place.is_some(), "{error}");
    }
    assert_eq!(machines(&game), before);
}

#[test]
fn the_file_is_read_again_once_a_save_has_settled() {
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join("watched.toml");
    fs::write(&path, shipped()).unwrap();
    let (mut file, mut game) = (WatchedFile::new(&path, apply), Game::new(Level::default()));
    let mut poll = || {
        let result = file.poll(&mut game).map(|result| result.map_err(|error| error.cause));
        (result, game.hero.player.states().dash.speed)
    };
    assert_eq!([poll(), poll()], [(Some(Ok(())), 18.0), (None, 18.0)]);

    fs::write(&path, &edited()[..500]).unwrap();
    assert_eq!(poll(), (None, 18.0));
    fs::write(&path, edited()).unwrap();
    assert_eq!([poll(), poll(), poll()], [(None, 18.0), (Some(Ok(())), 24.0), (None, 24.0)]);

    fs::remove_file(&path).unwrap();
    let [_, (Some(Err(cause)), 24.0), (None, _)] = [poll(), poll(), poll()] else { panic!() };
    assert!(cause.starts_with(&format!("cannot read {}: ", path.display())), "{cause}");

    fs::write(&path, shipped()).unwrap();
    assert_eq!([poll(), poll()], [(None, 24.0), (Some(Ok(())), 18.0)]);
}
