/// What every state offers. Implement it with [the derive](derive@crate::CharacterState).
///
/// `()` is a state with no hooks.
///
/// ```
/// use multistate::CharacterState;
///
/// #[derive(CharacterState)]
/// #[state(priority = 2, movement_speed_multiplier = self.speed)]
/// struct Crawl {
///     #[state(range = 0.0..=1.0)]
///     speed: f32,
/// }
///
/// let mut crawl = Crawl { speed: 7.0 };
/// crawl.validate();
/// assert_eq!(crawl.movement_speed_multiplier(), 1.0);
/// assert_eq!(crawl.priority(), 2);
/// ```
pub trait CharacterState {
    /// How this state ranks when another asks whether to yield to it.
    #[inline(always)]
    fn priority(&self) -> i32 {
        0
    }

    /// How fast the character may move in this state, as a share of its full speed.
    #[inline(always)]
    fn movement_speed_multiplier(&self) -> f32 {
        0.0
    }

    /// Clamps each field to its `range`, then calls the `on_validate` hook.
    #[inline(always)]
    fn validate(&mut self) {}

    /// Gives each field that serde skips its `default`.
    #[doc(hidden)]
    fn __restore(_: &mut Self) {}
}

impl CharacterState for () {}

/// What an `update` hook may return to say whether its state has finished.
///
/// ```
/// use multistate::{CharacterState, Flow};
///
/// #[derive(CharacterState)]
/// #[state(update)]
/// struct Swing { frames_left: u8 }
///
/// impl Swing {
///     fn update(&mut self) -> Flow {
///         self.frames_left -= 1;
///         if self.frames_left == 0 { Flow::Finish } else { Flow::Continue }
///     }
/// }
///
/// assert_eq!(Swing { frames_left: 1 }.update(), Flow::Finish);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Flow {
    /// The state goes on.
    Continue,
    /// The state is finished, and gives way in the next tick.
    Finish,
}
