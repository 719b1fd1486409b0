//! Text that is written only when it is shown, and so needs no allocator.

use core::fmt::{self, Display, Formatter};

/// `core::fmt::from_fn`, which would need Rust 1.93.
pub(super) fn printed(print: impl Fn(&mut Formatter<'_>) -> fmt::Result) -> impl Display {
    Printed(print)
}

struct Printed<F>(F);

impl<F: Fn(&mut Formatter<'_>) -> fmt::Result> Display for Printed<F> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.0(f)
    }
}
