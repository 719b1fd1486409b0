//! What happens when: the manual's page "The order of things", as plain functions.
//!
//! | File | Rules of |
//! |---|---|
//! | `tick`, `event`, `arms` | A tick, an event, and what one arm can do |
//! | `change` | A change: the search, then the hooks |
//! | `search`, `guards` | Going through a target's candidates, and asking one of them |
//! | `parents` | The order in which a leaf's parents are entered, left and updated |
//! | `buffer`, `time`, `cooldown`, `ranking`, `sequence`, `hosts`, `data` | One feature each |
//!
//! A rule that a machine has no use for stands behind a `const` test, and costs it nothing. With
//! optimisation on, a rule is inlined where its arguments are constants, which leaves only the
//! guards and hooks that this place can meet. Without it, the large ones stay calls, so that build
//! time and stack frames stay small.

/// Tells the listener, of the type `L`, unless nobody listens.
macro_rules! note {
    ($listener:expr, $note:expr) => {
        if L::LISTENS {
            $listener.hear($note);
        }
    };
}

/// A loop over `0..length`, where the constant `most` bounds the length.
///
/// Optimised builds write the first rounds out, so that a constant table folds away whole.
macro_rules! repeat {
    ($index:ident < $length:expr, at most $most:expr => $body:block) => {{
        let length = $length;
        let mut next = 0;
        #[cfg(not(debug_assertions))]
        repeat!(@rounds 0 1 2 3; next, length, $index, $most, $body);
        if const { $most > if cfg!(debug_assertions) { 0 } else { 4 } } {
            while next < length {
                let $index = next;
                $body
                next += 1;
            }
        }
    }};
    (@rounds $($round:literal)*; $next:ident, $length:ident, $index:ident, $most:expr, $body:block) => {{$(
        if const { $most > $round } && $round < $length {
            let $index: usize = $round;
            $body
            $next += 1;
        }
    )*}};
}

mod arms;
mod buffer;
mod change;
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
pub use data::*;
pub use event::handle;
pub use hosts::*;
pub use listener::Listener;
pub(crate) use listener::Rehearsal;
pub use manner::*;
pub(crate) use sequence::next_step;
pub use slots::*;
pub use tick::tick;
pub use time::{after, during, every, timing};
pub use turn::Turn;
