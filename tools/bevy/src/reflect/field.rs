//! The wrapper, which every trait but those of reflection sees through.

use std::fmt::{self, Debug};
use std::hash::{Hash, Hasher};

use multistate::__tools::parts::{self, Apart, Layout, Position, Slot};

/// The type of a hidden field.
pub trait Field {
    /// What an editor sees of it.
    type Shown: Copy + Send + Sync;
    /// The name of that, if there is anything.
    const SHOWN: Option<&'static str> = None;

    fn shown(&self) -> &Self::Shown;
}

impl<I: Layout, D> Field for Position<I, D> {
    type Shown = I;
    const SHOWN: Option<&'static str> = Some("current");

    fn shown(&self) -> &I {
        parts::leaf(self)
    }
}

impl<E> Field for Slot<E> {
    type Shown = ();

    fn shown(&self) -> &() {
        &()
    }
}

impl<E, const N: usize> Field for Apart<E, N> {
    type Shown = ();

    fn shown(&self) -> &() {
        &()
    }
}

/// A hidden field of a reflected machine.
#[derive(Clone, Copy)]
pub struct Reflected<T: Field> {
    /// The field as any other machine has it.
    pub inner: T,
    /// An editor asks for `&mut` even to look, so it is lent this copy.
    pub(super) scratch: T::Shown,
}

impl<T: Field> Reflected<T> {
    /// Wraps the field.
    #[inline]
    pub fn new(inner: T) -> Self {
        Self { scratch: *inner.shown(), inner }
    }
}

impl<T: Field + Debug> Debug for Reflected<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.inner.fmt(f)
    }
}

impl<T: Field + PartialEq> PartialEq for Reflected<T> {
    fn eq(&self, other: &Self) -> bool {
        self.inner == other.inner
    }
}

impl<T: Field + Eq> Eq for Reflected<T> {}

impl<T: Field + Hash> Hash for Reflected<T> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.inner.hash(state);
    }
}
