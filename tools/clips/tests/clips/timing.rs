//! Milliseconds into ticks, against a list of every frame's true start.

use crate::drawing::{DIRECTIONS, Drawing};

const NAMES: [&str; 6] = ["0", "1", "2", "3", "4", "5"];

#[test]
fn each_frame_and_marker_begins_in_the_nearest_tick_however_long_a_loop_has_run() {
    let mut dice = fastrand::Rng::with_seed(1);
    for _ in 0..40 {
        let millis = Vec::from_iter((0..dice.usize(1..=6)).map(|_| dice.u16(1..200)));
        let drawing = (0..millis.len())
            .fold(Drawing::of(&millis), |drawing, frame| drawing.marker(frame, NAMES[frame]));
        for rate in [30, 60, 144] {
            let mut now = 0_u32;
            let begin = |frame: usize| {
                let tick = (f64::from(now) * f64::from(rate) / 1000.0).round() as u32;
                now += u32::from(millis[frame]);
                (tick, frame)
            };
            let starts = Vec::from_iter((0..millis.len()).cycle().take(300).map(begin));
            let sheet = drawing.sheet(rate);
            let clip = sheet.clip("all");
            for tick in 0..starts[299].0 {
                let [before, by_now] =
                    [tick, tick + 1].map(|end| starts.partition_point(|&(start, _)| start < end));
                assert_eq!(
                    clip.picture(tick).frame(),
                    starts[by_now - 1].1,
                    "{millis:?} at {rate}, tick {tick}"
                );
                assert!(
                    clip.markers(tick..tick + 1)
                        .eq(starts[before..by_now].iter().map(|&(_, frame)| NAMES[frame]))
                );
            }
            for &(start, frame) in &starts[..millis.len()] {
                assert_eq!(clip.marker(NAMES[frame]), start);
            }
        }
    }
}

#[test]
fn a_frame_that_is_shorter_than_a_tick_loses_no_marker_window_or_box() {
    for frame in 0..3 {
        let mut millis = [100; 3];
        millis[usize::from(frame)] = 2;
        let keys = [[frame.into(), 0, 0, 1, 1], [i32::from(frame) + 1, 0, 0, 0, 0]];
        let drawing = Drawing::of(&millis)
            .tag("jab", [0, 2], "forward", 1)
            .tag("active", [frame; 2], "forward", 0);
        let sheet = drawing.marker(frame.into(), "hit").slice("fist", &keys).sheet(30);
        let (jab, tick) = (sheet.clip("jab"), [0, 3, 5][usize::from(frame)]);
        assert_eq!(
            (jab.length(), jab.marker("hit"), jab.window("active")),
            (6, tick, tick..tick + 1)
        );
        assert_eq!(
            Vec::from_iter((0..6).filter(|&tick| jab.picture(tick).area("fist").is_some())),
            [tick]
        );
    }
}

#[test]
fn the_end_of_the_clock_still_has_a_frame() {
    for (direction, rate) in DIRECTIONS.into_iter().zip([1, 60, 1_000_000, u32::MAX]) {
        let sheet = Drawing::of(&[1, 1, u16::MAX]).tag("it", [1, 2], direction, 0).sheet(rate);
        assert!((1..=2).contains(&sheet.clip("it").picture(u32::MAX).frame()));
    }
}
