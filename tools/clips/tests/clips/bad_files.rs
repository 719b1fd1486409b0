//! A file that is damaged, too large or of another kind gives an error, and never a panic.

use multistate_clips::{Error, Pixels, Sheet};

use crate::drawing::{Drawing, knight};

#[track_caller]
fn assert_says<T: std::fmt::Debug>(result: Result<T, Error>, words: &str) {
    let error = result.unwrap_err().to_string();
    assert!(error.contains(words), "{error}");
}

#[test]
fn a_mistake_is_named_in_either_form() {
    let three = || Drawing::of(&[100; 3]);
    let cases = [
        (
            three().tag("run", [1, 3], "forward", 0),
            r#"the tag "run" has the frames 1..=3, but the file has 0..=2"#,
        ),
        (
            three().tag("run", [0, 0], "forward", 0).tag("run", [2, 2], "forward", 0),
            r#"two tags are called "run""#,
        ),
        (Drawing::of(&[100, 0]), "frame 1, counted from 0, has a duration of 0"),
        (Drawing::of(&[100; 20]).tag("run", [0, 19], "forward", u16::MAX), "the file is too large"),
    ];
    for (drawing, words) in cases {
        assert_says(Sheet::from_aseprite(&drawing.aseprite(), 60), words);
        assert_says(Sheet::from_json(drawing.json(false).as_bytes(), 60), words);
    }
}

#[test]
fn another_kind_of_file_is_named() {
    let (json, aseprite) = (knight(100).json(false), knight(100).aseprite());
    assert_says(Sheet::from_aseprite(json.as_bytes(), 60), "not an Aseprite file");
    assert_says(
        Sheet::from_aseprite(b"version https://git-lfs.github.com/spec/v1\n", 60),
        "git lfs pull",
    );
    assert_says(Sheet::from_json(&aseprite, 60), "`.aseprite` file");
    assert_says(
        Sheet::from_json(&Vec::from_iter(json.encode_utf16().flat_map(u16::to_le_bytes)), 60),
        "UTF-8",
    );
    assert_says(
        Sheet::from_json(json.replace("forward", "foward").as_bytes(), 60),
        r#"did you mean "forward"?"#,
    );
}

#[test]
fn a_huge_canvas_is_not_drawn() {
    let mut file = knight(100).aseprite();
    file[8..12].fill(255);
    assert_says(Pixels::from_aseprite(&file), "more than 8192 pixels");
}

#[test]
fn a_file_that_is_cut_short_anywhere_is_an_error() {
    let (json, aseprite) = (knight(100).json(true), knight(100).aseprite());
    for length in 6..aseprite.len() {
        assert_says(Sheet::from_aseprite(&aseprite[..length], 60), "cut short");
    }
    for length in 0..json.trim_end().len() {
        assert_says(Sheet::from_json(&json.as_bytes()[..length], 60), "not a whole JSON export");
    }
}

#[test]
fn whatever_is_read_from_a_damaged_file_can_be_played() {
    let (mut dice, mut read) = (fastrand::Rng::with_seed(1), 0);
    for clean in [knight(100).aseprite(), knight(100).json(true).into_bytes()] {
        for _ in 0..3_000 {
            let mut file = clean.clone();
            for _ in 0..dice.u8(1..4) {
                let byte = [0, 1, b'9', 255, dice.u8(..)][dice.usize(..5)];
                file[dice.usize(..clean.len())] = byte;
            }
            if let Ok(Pixels { size: [width, height], rgba }) = Pixels::from_aseprite(&file) {
                assert_eq!(rgba.len(), 4 * (width * height) as usize);
            }
            let Ok(sheet) =
                Sheet::from_aseprite(&file, 60).or_else(|_| Sheet::from_json(&file, 60))
            else {
                continue;
            };
            read += 1;
            for clip in sheet.names().map(|name| sheet.clip(name)) {
                let ticks = [0, clip.length(), clip.marker("whoosh"), clip.window("active").end];
                assert!(ticks.iter().all(|&tick| clip.picture(tick).frame() < 5));
            }
        }
    }
    assert!((500..5_500).contains(&read), "{read}");
}
