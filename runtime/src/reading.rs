use crate::CharacterState;

/// A number that a leaf reports: its priority, an `i32`, or its speed multiplier, an `f32`.
pub trait Reading {
    const ZERO: Self;

    fn of(state: &impl CharacterState) -> Self;
}

impl Reading for i32 {
    const ZERO: Self = 0;

    #[inline(always)]
    fn of(state: &impl CharacterState) -> Self {
        state.priority()
    }
}

impl Reading for f32 {
    const ZERO: Self = 0.0;

    #[inline(always)]
    fn of(state: &impl CharacterState) -> Self {
        state.movement_speed_multiplier()
    }
}

/// Calls [`CharacterState`] on a type that should be a state.
///
/// If it is not, the calls fall back on [`NotAState`], so that the one error is that of `Hooks`.
pub struct State<R>(pub R);

impl<S: CharacterState> State<&S> {
    #[inline(always)]
    pub fn reading<R: Reading>(self) -> R {
        R::of(self.0)
    }
}

impl<S: CharacterState> State<&mut S> {
    #[inline(always)]
    pub fn validate(self) {
        self.0.validate();
    }

    pub fn restore(self) {
        S::__restore(self.0);
    }
}

pub trait NotAState: Sized {
    fn reading<R: Reading>(self) -> R {
        R::ZERO
    }

    fn validate(self) {}

    fn restore(self) {}
}

impl<R> NotAState for State<R> {}
