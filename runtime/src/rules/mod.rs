//! What happens when: the manual's page "The order of things", as plain functions.
//!
//! | File | Rules of |
//! |---|---|
//! | `tick`, `event`, `arms` | A tick, an event, and what one arm can do |
//! | `change` | A change: the search, then the hooks |
//! | `search`, `guards` | Going through a target's candidates, and asking one of them |
//! | `choosing` | The way through multis that hold a best multi, a random multi or a sequence |
//! | `parents` | The order in which a leaf's parents are entered, left and updated |
//! | `buffer`, `time`, `cooldown`, `ranking`, `sequence`, `hosts`, `data` | One feature each |
//! | `turn`, `manner`, `slots`, `dice` | What those work with: one call, a request, kept events, draws |
//! | `listener`, `trace` | Who hears of it |
//!
//! A rule that a machine has no use for stands behind a `const` test, and costs it nothing. In a release
//! build, a rule is inlined where its arguments are constants, which leaves only the guards and hooks
//! that this place can meet. With debug assertions the large ones only have a hint, so that
//! unoptimised they stay calls, and build time and stack frames stay small.

/// Tells the listener, of the type `L`, unless nobody listens.
macro_rules! note {
    ($listener:expr, $note:expr) => {
        if L::LISTENS {
            $listener.hear($note);
        }
    };
}

/// A loop over a slice of one of the tables, whose length the constant `most` bounds.
///
/// Optimised builds write the first rounds out, so that a constant table folds away whole. In the
/// others, a slice pattern costs a fraction of an iterator.
macro_rules! each {
    ($item:ident in $slice:expr, at most $most:expr => $body:block) => {
        each!(@ [$item, tail @ ..], tail, $slice, $most, $body)
    };
    ($item:ident in $slice:expr, backwards, at most $most:expr => $body:block) => {
        each!(@ [head @ .., $item], head, $slice, $most, $body)
    };
    (@ $split:pat, $others:ident, $slice:expr, $most:expr, $body:block) => {
        if const { $most > 0 } {
            let mut rest: &[_] = $slice;
            #[cfg(not(debug_assertions))]
            each!(@rounds 0 1 2 3; $split, $others, rest, $most, $body);
            if const { cfg!(debug_assertions) || $most > 4 } {
                while let $split = rest {
                    rest = $others;
                    $body
                }
            }
        }
    };
    (@rounds $($round:literal)*; $split:pat, $others:ident, $rest:ident, $most:expr, $body:block) => {{$(
        if const { $most > $round } && let $split = $rest {
            $rest = $others;
            $body
        }
    )*}};
}

mod arms;
mod buffer;
mod change;
mod choosing;
mod cooldown;
mod data;
mod dice;
mod event;
mod guards;
mod hosts;
mod listener;
mod manner;
mod parents;
mod ranking;
mod search;
mod sequence;
mod slots;
mod tick;
mod time;
#[cfg(feature = "tracing")]
mod trace;
mod turn;

pub use arms::*;
pub use buffer::buffer;
pub(crate) use change::{preview, request, start};
pub use choosing::{Chooser, Route};
pub use data::*;
pub use event::handle;
pub use hosts::*;
pub use listener::Listener;
pub(crate) use listener::Rehearsal;
pub use manner::*;
pub use slots::*;
pub use tick::tick;
pub use time::{after, during, every, timing};
pub use turn::Turn;
