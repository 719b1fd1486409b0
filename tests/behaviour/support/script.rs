//! Long scripts that are the same on every run.

/// Well-mixed numbers, for a test to turn into calls.
pub(crate) fn script(length: usize) -> impl Iterator<Item = usize> {
    let mut state = 1_u64;
    (0..length).map(move |_| {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        // The low bits of this generator have short periods.
        (state >> 33) as usize
    })
}
