//! `range` takes any expression that is a range with its ends included.

use std::ops::{RangeFrom, RangeInclusive, RangeToInclusive};

use multistate::CharacterState;

const BOTH: RangeInclusive<i32> = 1..=3;
const LOWER: RangeFrom<i32> = 1..;
const UPPER: RangeToInclusive<i32> = ..=3;

/// What becomes of -9, 2 and 9 in a field with this range.
macro_rules! clamped {
    ($($range:tt)*) => {{
        #[derive(CharacterState)]
        struct Level(#[state(range = $($range)*)] i32);

        [-9, 2, 9].map(|value| {
            let mut level = Level(value);
            level.validate();
            level.0
        })
    }};
}

#[test]
fn in_parentheses() {
    assert_eq!(clamped!((0..=3)), [0, 2, 3]);
    assert_eq!(clamped!((0..)), [0, 2, 9]);
    assert_eq!(clamped!((..=3)), [-9, 2, 3]);
    assert_eq!(clamped!((-1)..=(1 + 2)), [-1, 2, 3]);
}

#[test]
fn a_constant() {
    assert_eq!(clamped!(BOTH), [1, 2, 3]);
    assert_eq!(clamped!(LOWER), [1, 2, 9]);
    assert_eq!(clamped!(self::UPPER), [-9, 2, 3]);
}

#[test]
fn a_call_or_a_choice() {
    assert_eq!(clamped!(RangeInclusive::new(0, 4)), [0, 2, 4]);
    assert_eq!(clamped!(if cfg!(test) { 0..=1 } else { BOTH }), [0, 1, 1]);
}

#[test]
fn a_fragment() {
    macro_rules! passed_on {
        ($range:expr) => {
            clamped!($range)
        };
    }
    assert_eq!([passed_on!(1..=3), passed_on!((1..=3)), passed_on!(BOTH)], [[1, 2, 3]; 3]);
}

#[test]
fn one_that_reads_self_and_mends_nan() {
    #[derive(CharacterState)]
    struct Glide {
        #[state(range = self.allowed.clone())]
        tilt: f32,
        allowed: RangeInclusive<f32>,
    }
    let tilts = [f32::NAN, 0.25, 7.0].map(|tilt| {
        let mut glide = Glide { tilt, allowed: -0.5..=0.5 };
        glide.validate();
        glide.tilt
    });
    assert_eq!(tilts, [-0.5, 0.25, 0.5]);
}
