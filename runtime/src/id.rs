use core::error::Error;
use core::fmt::{self, Debug, Display};
use core::hash::Hash;
use core::str::FromStr;

/// What a machine's two enums of names, such as `PlayerStateId` and `PlayerTarget`, have in common.
///
/// The enums have these items as inherent ones too; the trait is for generic code. Only
/// [`state_machine!`](crate::state_machine) implements it.
///
/// ```
#[doc = include_str!("doc/player.md")]
/// fn names<I: Id>() -> Vec<&'static str> {
///     I::ALL.iter().map(|id| id.name()).collect()
/// }
/// assert_eq!(names::<PlayerStateId>(), ["Locomotion", "WallSlide", "Flinch"]);
/// ```
pub trait Id:
    Copy + Ord + Hash + Debug + Display + FromStr<Err = ParseNameError> + Send + Sync + 'static
{
    /// Every variant: the leaves as declared, then any multis as declared.
    const ALL: &'static [Self];

    /// The names of all targets, leaves first.
    #[doc(hidden)]
    const __NAMES: &'static [&'static str];

    /// The name as declared.
    fn name(self) -> &'static str {
        Self::__NAMES[self.index()]
    }

    /// The position in [`ALL`](Self::ALL).
    fn index(self) -> usize;

    /// The variant at that position in [`ALL`](Self::ALL).
    #[inline]
    fn from_index(index: usize) -> Option<Self> {
        Self::ALL.get(index).copied()
    }
}

/// What a machine can be asked to enter: a leaf or a multi.
///
/// Only [`state_machine!`](crate::state_machine) implements it.
///
/// ```
#[doc = include_str!("doc/player.md")]
/// fn last_resort<T: Target>(target: T) -> Option<T::StateId> {
///     target.members().last().copied()
/// }
/// assert_eq!(last_resort(PlayerTarget::Idle), Some(PlayerStateId::Locomotion));
/// ```
pub trait Target: Id + From<Self::StateId> {
    /// The machine's leaves.
    type StateId: Id;

    /// The candidates, in the written order. A leaf has one: itself.
    fn members(self) -> &'static [Self::StateId];
}

/// The error from parsing a name that the machine does not have.
///
/// ```
#[doc = include_str!("doc/player.md")]
/// assert_eq!("Idle".parse(), Ok(PlayerTarget::Idle));
///
/// let error: ParseNameError = "Idle".parse::<PlayerStateId>().unwrap_err();
/// assert_eq!(error.to_string(), "expected one of Locomotion, WallSlide, Flinch");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ParseNameError {
    pub(crate) expected: &'static [&'static str],
}

impl Display for ParseNameError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "expected one of {}", CommaList(self.expected))
    }
}

impl Error for ParseNameError {}

pub(crate) struct CommaList<'a, T>(pub(crate) &'a [T]);

impl<T: Display> Display for CommaList<'_, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut separator = "";
        for item in self.0 {
            write!(f, "{separator}{item}")?;
            separator = ", ";
        }
        Ok(())
    }
}
