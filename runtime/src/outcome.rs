use core::fmt::{self, Debug};

use crate::{Change, Machine, Refusal};

/// What came of a request or an event.
///
/// It is not `must_use`, because games ignore refusals all the time.
///
/// ```
#[doc = include_str!("doc/player.md")]
/// assert_eq!(player.try_set(PlayerTarget::Idle, &mut hero), Outcome::Unchanged);
/// assert!(player.try_set(PlayerTarget::WallSlide, &mut hero).is_refused());
/// assert!(player.handle(PlayerEvent::Hit, &mut hero).is_changed());
/// assert_eq!(player.handle(PlayerEvent::Hit, &mut hero), Outcome::Buffered);
/// ```
// With a tag of its own, an unoptimised build hands it on and tests it in fewer steps.
#[repr(u8)]
pub enum Outcome<M: Machine> {
    /// The machine changed state, or re-entered the one it was in.
    Changed(Change<M>),
    /// The target was already current, or the event asked for no change.
    Unchanged,
    /// The event is kept, and the next ticks try it again.
    Buffered,
    /// A guard said no, and nothing changed.
    Refused(Refusal<M>),
}

impl<M: Machine> Outcome<M> {
    /// Whether this is [`Changed`](Self::Changed).
    #[inline(always)]
    pub const fn is_changed(&self) -> bool {
        matches!(self, Self::Changed(_))
    }

    /// Whether this is [`Refused`](Self::Refused).
    #[inline(always)]
    pub const fn is_refused(&self) -> bool {
        matches!(self, Self::Refused(_))
    }

    /// The change, if there was one.
    #[inline(always)]
    pub const fn change(&self) -> Option<Change<M>> {
        match self {
            Self::Changed(change) => Some(*change),
            _ => None,
        }
    }
}

// Written out because the standard derives would ask the same of the machine.
impl<M: Machine> Clone for Outcome<M> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<M: Machine> Copy for Outcome<M> {}

impl<M: Machine> PartialEq for Outcome<M> {
    fn eq(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Changed(a), Self::Changed(b)) => a == b,
            (Self::Refused(a), Self::Refused(b)) => a == b,
            (Self::Unchanged, Self::Unchanged) | (Self::Buffered, Self::Buffered) => true,
            _ => false,
        }
    }
}

impl<M: Machine> Eq for Outcome<M> {}

impl<M: Machine> Debug for Outcome<M> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Changed(change) => f.debug_tuple("Changed").field(change).finish(),
            Self::Unchanged => f.write_str("Unchanged"),
            Self::Buffered => f.write_str("Buffered"),
            Self::Refused(refusal) => f.debug_tuple("Refused").field(refusal).finish(),
        }
    }
}
