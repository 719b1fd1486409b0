//! The parts of the id and target enums that are the same for every machine.

use crate::{Id, ParseNameError};

pub fn parse_name<I: Id>(name: &str) -> Result<I, ParseNameError> {
    let expected = I::__NAMES.get(..I::ALL.len()).unwrap_or_default();
    let index = expected.iter().position(|&known| known == name);
    index.and_then(I::from_index).ok_or(ParseNameError { expected })
}

#[inline]
pub const fn nth<T: Copy>(all: &[T], index: usize) -> Option<T> {
    if index < all.len() { Some(all[index]) } else { None }
}
