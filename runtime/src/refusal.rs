use core::error::Error;
use core::fmt::{self, Display};

use crate::id::CommaList;
use crate::storage::multi::multi_at;
use crate::value::impl_plain_value;
use crate::{Id, Machine, MultiKind, Target};

/// Why a machine stayed where it was. For each candidate's verdict, call
/// [`explain`](crate::Drive::explain).
///
/// ```
#[doc = include_str!("doc/player.md")]
/// let refusal = player.can_set(PlayerTarget::WallSlide, &hero).unwrap_err();
/// assert_eq!(refusal.current(), PlayerStateId::Locomotion);
/// assert_eq!(refusal.cause(), Cause::CannotEnter);
/// assert_eq!(refusal.to_string(), "cannot enter WallSlide from Locomotion");
/// ```
pub struct Refusal<M: Machine> {
    pub(crate) current: M::StateId,
    pub(crate) target: M::Target,
    pub(crate) cause: Cause,
}

impl_plain_value!(Refusal { current, target, cause });

impl<M: Machine> Refusal<M> {
    /// The leaf that stayed current.
    pub const fn current(&self) -> M::StateId {
        self.current
    }

    /// What was asked for.
    pub const fn target(&self) -> M::Target {
        self.target
    }

    /// Which guards said no.
    pub const fn cause(&self) -> Cause {
        self.cause
    }
}

impl<M: Machine> Display for Refusal<M> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { current, target, cause } = *self;
        match cause {
            Cause::CannotExit => write!(f, "cannot leave {current} for {target}")?,
            Cause::CannotEnter => write!(f, "cannot enter {target} from {current}")?,
            Cause::NoMember => write!(f, "cannot enter any member of {target} from {current}")?,
            Cause::NeedsData => write!(f, "only an arm can enter {target}, which holds data")?,
        }
        if let Some(multi) = multi_at::<M::__Layout>(target.index()) {
            // A member that its figure takes out is never tried.
            let is_plain_list = multi.kind == MultiKind::Ordered
                && multi.entries.iter().all(|entry| entry.index() < M::StateId::ALL.len());
            let lead = if is_plain_list { "tried" } else { "its candidates are" };
            write!(f, " ({lead} {})", CommaList(target.members()))?;
        }
        Ok(())
    }
}

impl<M: Machine> Error for Refusal<M> {}

/// Which guards brought about a [`Refusal`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Cause {
    /// Exit guards refused every candidate.
    CannotExit,
    /// The target is a leaf, and an entry guard or a cooldown refused it.
    CannotEnter,
    /// The target is a multi, and no member was willing.
    NoMember,
    /// The target is a leaf that holds data, so only an arm can enter it.
    NeedsData,
}
