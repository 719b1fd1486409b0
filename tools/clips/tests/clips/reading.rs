//! Each form of file gives the same clips.

use multistate_clips::{Clip, Pixels, Sheet};

use crate::drawing::{Drawing, knight};

/// At 10 ticks a second, for frames of 100 ms.
fn frames(clip: &Clip, ticks: u32) -> Vec<usize> {
    (0..ticks).map(|tick| clip.picture(tick).frame()).collect()
}

#[test]
fn a_tag_plays_in_its_direction_as_often_as_it_says() {
    let cases: [(_, _, _, [usize; 9]); 12] = [
        ("forward", 0, 3, [1, 2, 3, 1, 2, 3, 1, 2, 3]),
        ("forward", 1, 3, [1, 2, 3, 3, 3, 3, 3, 3, 3]),
        ("forward", 2, 6, [1, 2, 3, 1, 2, 3, 3, 3, 3]),
        ("reverse", 0, 3, [3, 2, 1, 3, 2, 1, 3, 2, 1]),
        ("reverse", 2, 6, [3, 2, 1, 3, 2, 1, 1, 1, 1]),
        ("pingpong", 0, 4, [1, 2, 3, 2, 1, 2, 3, 2, 1]),
        ("pingpong", 1, 3, [1, 2, 3, 3, 3, 3, 3, 3, 3]),
        ("pingpong", 2, 5, [1, 2, 3, 2, 1, 1, 1, 1, 1]),
        ("pingpong", 3, 7, [1, 2, 3, 2, 1, 2, 3, 3, 3]),
        ("pingpong_reverse", 0, 4, [3, 2, 1, 2, 3, 2, 1, 2, 3]),
        ("pingpong_reverse", 1, 3, [3, 2, 1, 1, 1, 1, 1, 1, 1]),
        ("pingpong_reverse", 2, 5, [3, 2, 1, 2, 3, 3, 3, 3, 3]),
    ];
    for (direction, repeats, length, played) in cases {
        for sheet in Drawing::of(&[100; 5]).tag("it", [1, 3], direction, repeats).sheets(10) {
            let clip = sheet.clip("it");
            assert_eq!(
                (clip.length(), frames(clip, 9)),
                (length, played.to_vec()),
                "{direction} {repeats}"
            );
        }
    }
}

#[test]
fn a_file_with_no_tags_is_one_loop_in_the_order_of_the_file() {
    let millis = Vec::from_iter((1..=12).map(|number| number * 100));
    for sheet in Drawing::of(&millis).sheets(10) {
        let expected = (0..12).flat_map(|frame| vec![frame; frame + 1]).chain([0]);
        assert_eq!(frames(sheet.clip("all"), 79), Vec::from_iter(expected));
    }
}

#[test]
fn a_tag_inside_a_tag_is_a_window_and_many_may_share_its_name() {
    let drawing = Drawing::of(&[100; 8])
        .tag("jab", [0, 2], "forward", 1)
        .tag("active", [1, 1], "forward", 0)
        .tag("kick", [3, 7], "reverse", 1)
        .tag("active", [4, 5], "forward", 0)
        .tag("across", [2, 3], "forward", 0);
    for sheet in drawing.sheets(10) {
        assert_eq!(Vec::from_iter(sheet.names()), ["across", "jab", "kick"]);
        let windows = [("jab", "active"), ("kick", "active"), ("jab", "across")];
        assert_eq!(windows.map(|(clip, name)| sheet.clip(clip).window(name)), [1..2, 2..4, 0..0]);
    }
}

#[test]
fn a_slice_holds_from_key_to_key_and_user_data_of_a_cel_alone_is_a_marker() {
    let drawing = Drawing::of(&[100; 5])
        .slice("hit", &[[1, -2, 0, 4, 4], [3, 5, 0, 4, 4], [4, 0, 0, 0, 0]])
        .marker(2, " step ");
    for sheet in drawing.sheets(10) {
        let clip = sheet.clip("all");
        let left_edges =
            [0, 1, 2, 3, 4].map(|tick| clip.picture(tick).area("hit").map(|area| area.x));
        assert_eq!(left_edges, [None, Some(-2), Some(-2), Some(5), None]);
        assert_eq!(
            (clip.marker("step"), Vec::from_iter(clip.markers(0..10))),
            (2, vec!["step"; 2])
        );
    }
}

#[test]
fn each_cell_of_the_image_has_the_visible_layers_of_its_frame() {
    let drawing = Drawing::of(&[100; 7]);
    let (sheet, Pixels { size, rgba }) =
        (drawing.sheet(10), Pixels::from_aseprite(&drawing.aseprite()).unwrap());
    for frame in 0..7 {
        let [x, y] = sheet.clip("all").picture(frame).cell().corner;
        assert_eq!(
            rgba[4 * (y * size[0] + x) as usize..][..8],
            [0, 0, 0, 0, frame as u8, 0, 0, 255]
        );
    }
}

#[test]
fn an_export_may_have_a_byte_order_mark_and_windows_line_ends() {
    let read = |text: &str| format!("{:?}", Sheet::from_json(text.as_bytes(), 60).unwrap());
    let clean = knight(100).json(true);
    assert_eq!(read(&format!("\u{feff}{}", clean.replace('\n', "\r\n"))), read(&clean));
    assert_ne!(read(&knight(101).json(true)), read(&clean));
}
