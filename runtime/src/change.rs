use core::fmt::{self, Debug};

use crate::Machine;
use crate::moves::{Move, MoveOf};
use crate::value::impl_plain_value;

/// A step from one leaf to another.
///
/// Guards that ask for it see the step under consideration; hooks, `observe` and the caller see
/// the one that was taken.
///
/// ```
#[doc = include_str!("doc/player.md")]
/// hero.grounded = false;
/// let change = player.tick(&mut hero).unwrap();
/// assert_eq!(change.previous(), Some(PlayerStateId::Locomotion));
/// assert_eq!(change.next(), PlayerStateId::WallSlide);
/// assert_eq!(change.target(), PlayerTarget::Idle);
/// ```
pub struct Change<M: Machine> {
    #[doc(hidden)]
    pub __move: MoveOf<M>,
}

impl_plain_value!(@comparable Change { __move });

impl<M: Machine> Debug for Change<M> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct(if self.is_stop() { "Stop" } else { "Change" })
            .field("previous", &self.previous())
            .field("next", &self.next())
            .field("target", &self.target())
            .field("next_priority", &self.next_priority())
            .finish()
    }
}

impl<M: Machine> Change<M> {
    /// Makes a change whose target is `next`, to test a hook with no machine.
    ///
    /// ```
    #[doc = include_str!("doc/player.md")]
    /// let change = Change::<Player>::new(None, PlayerStateId::Flinch, 5);
    /// assert_eq!(change.next_priority(), 5);
    /// ```
    pub fn new(
        previous: impl Into<Option<M::StateId>>,
        next: M::StateId,
        next_priority: i32,
    ) -> Self {
        let previous = previous.into();
        Self { __move: Move { previous, next, target: next.into(), next_priority, is_stop: false } }
    }

    /// The leaf that is left. `None` only when the machine starts.
    #[inline(always)]
    pub const fn previous(&self) -> Option<M::StateId> {
        self.__move.previous
    }

    /// The leaf that is entered.
    #[inline(always)]
    pub const fn next(&self) -> M::StateId {
        self.__move.next
    }

    /// What was asked for, or the watching multi if it is the one that chooses.
    #[inline(always)]
    pub const fn target(&self) -> M::Target {
        self.__move.target
    }

    /// The priority that the next leaf had before any hook ran.
    #[inline(always)]
    pub const fn next_priority(&self) -> i32 {
        self.__move.next_priority
    }

    /// Whether the machine stops: by [`stop`](crate::stop), as its host is left, or as its Bevy
    /// entity is despawned.
    ///
    /// `previous()` and `next()` are then both its own leaf, and `next_priority()` is that of the
    /// host's change.
    #[inline(always)]
    pub const fn is_stop(&self) -> bool {
        self.__move.is_stop
    }
}
