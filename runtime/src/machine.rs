use crate::__private::{EventOf, HasClock, HasSlot, Layout, Position, Same, Slots, Storage};
use crate::rules::is_needed_by;
use crate::{Graph, Id, Target};

/// What every machine offers with no context. [`Drive`](crate::Drive) has the rest.
///
/// A machine has these as inherent items too; the trait is for generic code. Only
/// [`state_machine!`](crate::state_machine) implements it.
///
/// ```
#[doc = include_str!("doc/player.md")]
/// fn status<M: Machine>(machine: &M) -> String {
///     match machine.watching() {
///         Some(multi) => format!("{} in {multi}", machine.current()),
///         None => machine.current().to_string(),
///     }
/// }
/// assert_eq!(status(&player), "Locomotion in Idle");
/// ```
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a machine",
    label = "not declared with `state_machine!`",
    note = "`runs` takes machines; a state goes in `states`, as a leaf or a parent"
)]
pub trait Machine: Sized + Storage<Self::StateId, Self::States> {
    /// The leaves, such as `PlayerStateId`.
    type StateId: Id + Layout<Target = Self::Target>;
    /// The leaves and multis, such as `PlayerTarget`.
    type Target: Target<StateId = Self::StateId>;
    /// The struct with a field for each state, such as `PlayerStates`.
    type States;
    /// The events, such as `PlayerEvent`. If a payload borrows, this is the `'static` form.
    type Event: Same<EventOf<'static, Self>>;

    /// Where the machine goes when a state has finished.
    const DEFAULT: Self::Target;
    /// The declaration, as data.
    const GRAPH: Graph;

    /// Validates the states and stands in `target`, with no guard, hook or `observe`.
    ///
    /// For a multi that is its last candidate, watched as if it had been chosen.
    ///
    /// # Panics
    ///
    /// If the target is a leaf that holds data, which only an arm can give it.
    #[track_caller]
    fn at(mut states: Self::States, target: impl Into<Self::Target>) -> Self {
        let target = target.into();
        assert!(
            !is_needed_by::<Self::StateId>(target),
            "`at` cannot stand in `{target}`, which holds data: only an arm can enter it",
        );
        Self::validate_states(&mut states);
        let mut position = Position::nowhere();
        position.stand_at(target);
        Self::assemble(states, position)
    }

    /// The current leaf.
    // rustc quotes the next line when a hook matches any machine's id against one machine's.
    #[rustfmt::skip]
    fn current(&self) -> Self::StateId { // To match on ids in a hook, say `machine = Player`.
        Self::parts(self).1.current()
    }

    /// The auto multi that chooses again each tick, if any.
    fn watching(&self) -> Option<Self::Target> {
        Self::parts(self).1.place.watching()
    }

    /// Whether the current state has finished, and will give way in the next tick.
    fn is_finished(&self) -> bool {
        Self::parts(self).1.is_finished()
    }

    /// Every state, current or not.
    fn states(&self) -> &Self::States {
        Self::parts(self).0
    }

    /// Every state. Call [`validate`](Self::validate) after editing settings.
    fn states_mut(&mut self) -> &mut Self::States {
        Self::parts_mut(self).0
    }

    /// Calls the states' own `validate()`, which generic code cannot name.
    fn validate(&mut self) {
        Self::validate_states(self.states_mut());
    }

    /// The priority of the current leaf.
    #[inline]
    fn priority(&self) -> i32 {
        Self::reading_of_leaf(self.states(), self.current().index())
    }

    /// The movement speed multiplier of the current leaf.
    #[inline]
    fn movement_speed_multiplier(&self) -> f32 {
        Self::reading_of_leaf(self.states(), self.current().index())
    }
}

/// A machine that keeps time, because it uses `after` or `every`, or says `timed`.
///
/// ```
#[doc = include_str!("doc/player.md")]
/// fn blinks(machine: &impl Timed) -> bool {
///     machine.elapsed() % 2 == 1
/// }
/// player.tick_by(3, &mut hero);
/// assert!(blinks(&player));
/// ```
pub trait Timed: Machine + HasClock {
    /// The time since the last change. It stops at `u32::MAX`.
    fn elapsed(&self) -> u32;
}

/// A machine that has an event with a `buffer`.
///
/// ```
#[doc = include_str!("doc/player.md")]
/// fn pause(machine: &mut impl Buffering) {
///     machine.clear_buffer();
/// }
/// player.handle(PlayerEvent::Hit, &mut hero);
/// player.handle(PlayerEvent::Hit, &mut hero);
/// assert!(player.is_buffering());
/// pause(&mut player);
/// assert!(!player.is_buffering());
/// ```
pub trait Buffering: Machine + HasSlot {
    /// Whether an event is kept.
    fn is_buffering(&self) -> bool;

    /// Drops every kept event.
    fn clear_buffer(&mut self);
}

#[diagnostic::do_not_recommend]
impl<M: Machine + HasSlot> Buffering for M {
    fn is_buffering(&self) -> bool {
        M::parts(self).2.is_any_full()
    }

    fn clear_buffer(&mut self) {
        *M::parts_mut(self).2 = Slots::EMPTY;
    }
}
