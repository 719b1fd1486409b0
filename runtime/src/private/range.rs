//! The clamps behind `range` and `priority`. Unlike `clamp`, they mend NaN and never panic.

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

/// A plain cast would make a priority of `u32::MAX` negative.
#[inline(always)]
pub const fn saturate(priority: i128) -> i32 {
    if priority > i32::MAX as i128 {
        i32::MAX
    } else if priority < i32::MIN as i128 {
        i32::MIN
    } else {
        priority as i32
    }
}
