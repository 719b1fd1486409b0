//! Arithmetic whose results are finite, and have the same bits on every platform.

/// NaN becomes 0, and an infinity the largest number.
pub(super) fn finite(value: f32) -> f32 {
    if value.is_nan() { 0.0 } else { at_most(at_least(value, f32::MIN), f32::MAX) }
}

/// Finite, so that a sum of products is a number too.
pub(super) fn product(a: f32, b: f32) -> f32 {
    finite(finite(a) * finite(b))
}

/// `f32::max` may return either of 0.0 and -0.0.
pub(super) fn at_least(value: f32, lower: f32) -> f32 {
    if value > lower { value } else { lower }
}

/// `f32::min` may return either of 0.0 and -0.0.
pub(super) fn at_most(value: f32, upper: f32) -> f32 {
    if value < upper { value } else { upper }
}

/// For settings whose range has no upper end: JSON cannot hold an infinity.
pub(super) fn make_finite<'a>(settings: impl IntoIterator<Item = &'a mut f32>) {
    settings.into_iter().for_each(|setting| *setting = finite(*setting));
}

/// Whether a timer has yet to reach `limit`. A sum of ticks that rounds a hair short has reached
/// it.
pub(super) fn is_before(timer: f32, limit: f32) -> bool {
    timer + 1e-5 < limit
}
