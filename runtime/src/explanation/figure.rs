use crate::Machine;
use crate::value::impl_plain_value;

/// A score or a weight that a choice read, from [`Explanation::figures`](crate::Explanation::figures).
///
/// ```
/// multistate::state_machine! {
///     machine Cat {
///         #[derive(Default)]
///         states { Sit: (), Nap: () }
///         best multi Mood = [Sit: 1, Nap: 9];
///         default Sit;
///     }
/// }
///
/// let explanation = Cat::new(CatStates::default()).explain(CatTarget::Mood);
/// let last = explanation.figures().last().unwrap();
/// assert_eq!((last.multi(), last.member(), last.value()), (CatTarget::Mood, CatTarget::Nap, 9.0));
/// ```
pub struct Figure<M: Machine> {
    pub(super) multi: M::Target,
    pub(super) member: M::Target,
    pub(super) bits: u32,
}

impl_plain_value!(Figure { multi, member, bits });

impl<M: Machine> Figure<M> {
    /// The best or random multi that it is written in.
    pub const fn multi(&self) -> M::Target {
        self.multi
    }

    /// The member that it is written after.
    pub const fn member(&self) -> M::Target {
        self.member
    }

    /// Its value, before any margin.
    pub const fn value(&self) -> f32 {
        f32::from_bits(self.bits)
    }
}
