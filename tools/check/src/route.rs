//! The moves that lead somewhere, in a form that takes little room until it is needed.

use std::iter::{repeat_n, successors};
use std::rc::Rc;

use crate::moves::Choice;

/// A situation of a search, and a move that is made from it so many times. `None` is no move at all.
pub(crate) type Way = Option<(u32, Choice, u32)>;

#[derive(Clone)]
pub(crate) enum Route {
    Listed(Vec<Choice>),
    /// The way to each situation of a search, and a last one.
    Mapped(Rc<Vec<Way>>, Way),
}

impl Route {
    pub(crate) fn moves(&self) -> Vec<Choice> {
        match self {
            Self::Listed(moves) => moves.clone(),
            Self::Mapped(ways, last) => moves(ways, *last),
        }
    }
}

/// The moves from the start, up to and with the last.
pub(crate) fn moves(ways: &[Way], last: Way) -> Vec<Choice> {
    let backward = successors(last, |&(from, ..)| ways[from as usize]);
    let mut moves: Vec<_> =
        backward.flat_map(|(_, choice, times)| repeat_n(choice, times as usize)).collect();
    moves.reverse();
    moves
}
