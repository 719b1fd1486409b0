//! Long scripts that are the same on every run.

/// Well-mixed numbers, for a test to turn into calls.
pub(crate) fn script(length: usize) -> impl Iterator<Item = usize> {
    let mut random = fastrand::Rng::with_seed(1);
    (0..length).map(move |_| random.u32(..) as usize)
}
