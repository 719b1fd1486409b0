//! The clamps behind `range` and `priority`. Unlike `clamp`, they mend NaN and never panic.

use core::cmp::Ordering::{Equal, Greater, Less};
use core::ops::{RangeFrom, RangeInclusive, RangeToInclusive};

/// A range that a value can be clamped to.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a range that a `{T}` can be clamped to",
    label = "write `a..=b`, `a..` or `..=b`"
)]
pub trait Limits<T> {
    fn ends(self) -> (Option<T>, Option<T>);
}

impl<T> Limits<T> for RangeInclusive<T> {
    fn ends(self) -> (Option<T>, Option<T>) {
        let (lower, upper) = self.into_inner();
        (Some(lower), Some(upper))
    }
}

impl<T> Limits<T> for RangeFrom<T> {
    fn ends(self) -> (Option<T>, Option<T>) {
        (Some(self.start), None)
    }
}

impl<T> Limits<T> for RangeToInclusive<T> {
    fn ends(self) -> (Option<T>, Option<T>) {
        (None, Some(self.end))
    }
}

/// For a range that is not written out, such as a constant. It comes first since it may read the
/// state that the value is in.
pub fn within<T: PartialOrd>(range: impl Limits<T>, value: &mut T) {
    let (lower, upper) = range.ends();
    lower.into_iter().for_each(|lower| at_least(value, lower));
    upper.into_iter().for_each(|upper| at_most(value, upper));
}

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
