//! The clamps behind `#[state(range = ..)]`. Unlike `clamp`, they mend NaN and never panic.

use core::cmp::Ordering::{Equal, Greater, Less};

#[inline]
pub fn at_least<T: PartialOrd>(value: &mut T, lower: T) {
    if !matches!((*value).partial_cmp(&lower), Some(Greater | Equal)) {
        *value = lower;
    }
}

#[inline]
pub fn at_most<T: PartialOrd>(value: &mut T, upper: T) {
    if !matches!((*value).partial_cmp(&upper), Some(Less | Equal)) {
        *value = upper;
    }
}
