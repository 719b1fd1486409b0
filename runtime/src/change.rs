use crate::Machine;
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
    pub(crate) previous: Option<M::StateId>,
    pub(crate) next: M::StateId,
    pub(crate) target: M::Target,
    pub(crate) next_priority: i32,
}

impl_plain_value!(Change { previous, next, target, next_priority });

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
        Self { previous: previous.into(), next, target: next.into(), next_priority }
    }

    /// The leaf that is left. `None` only in a machine's first change.
    #[inline(always)]
    pub const fn previous(&self) -> Option<M::StateId> {
        self.previous
    }

    /// The leaf that is entered.
    #[inline(always)]
    pub const fn next(&self) -> M::StateId {
        self.next
    }

    /// What was asked for, or the watching multi if it is the one that chooses.
    #[inline(always)]
    pub const fn target(&self) -> M::Target {
        self.target
    }

    /// The priority that the next leaf had before any hook ran.
    #[inline(always)]
    pub const fn next_priority(&self) -> i32 {
        self.next_priority
    }
}
