/// What the clock says, for an arm or a hook that asks.
///
/// A hook takes it last, when it is listed with `(time)`. Arms have it under the name in
/// `timed(name)`.
///
/// ```
/// use multistate::{CharacterState, Timing};
///
/// #[derive(CharacterState)]
/// #[state(can_exit(time))]
/// struct Slash;
///
/// impl Slash {
///     /// The swing can be cancelled from its ninth frame on.
///     fn can_exit(&self, time: Timing) -> bool {
///         time.elapsed() >= 8
///     }
/// }
///
/// assert!(!Slash.can_exit(Timing::new(7, 1)));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Timing {
    elapsed: u32,
    step: u32,
}

impl Timing {
    /// Makes one, to test a hook with no machine.
    #[inline(always)]
    pub const fn new(elapsed: u32, step: u32) -> Self {
        Self { elapsed, step }
    }

    /// The time since the machine's last change, also in a parent's hook.
    #[inline(always)]
    pub const fn elapsed(&self) -> u32 {
        self.elapsed
    }

    /// The time that this tick covers. It is 0 outside a tick.
    #[inline(always)]
    pub const fn step(&self) -> u32 {
        self.step
    }
}
