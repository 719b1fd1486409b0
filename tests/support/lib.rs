//! States for the cases in `ui` and `expand`, to which this is another crate, and what the
//! test programs here share.

pub mod repository;
pub mod scratch;

use multistate::CharacterState;

/// The context of the states here.
#[derive(Default)]
pub struct Hero {
    /// What the guards read.
    pub at_wall: bool,
}

macro_rules! guarded {
    ($($name:ident),*) => {$(
        /// A state with an entry guard.
        #[derive(CharacterState, Clone, Default)]
        #[state(context = Hero, can_enter)]
        pub struct $name;

        impl $name {
            fn can_enter(&self, hero: &Hero) -> bool {
                hero.at_wall
            }
        }
    )*};
}

guarded!(WallSlide, WallJump, AirJump);

/// A catch-all.
#[derive(CharacterState, Clone, Default)]
pub struct Locomotion;

/// A state that does not agree to be left.
#[derive(CharacterState, Clone, Default)]
#[state(can_exit(never))]
pub struct Stun;

/// Compiles and runs the examples in the README and the manual. The runtime's rustdoc does so for the
/// pages that it includes, and `tests/manual` for the guide.
#[cfg(doctest)]
mod manual {
    #[doc = include_str!("../../README.md")]
    struct Readme;

    #[doc = include_str!("../../docs/animation.md")]
    struct Animation;

    #[doc = include_str!("../../docs/arms.md")]
    struct Arms;

    #[doc = include_str!("../../docs/checking.md")]
    struct Checking;

    #[doc = include_str!("../../docs/choosing.md")]
    struct Choosing;

    #[doc = include_str!("../../docs/cookbook.md")]
    struct Cookbook;

    #[doc = include_str!("../../docs/data.md")]
    struct Data;

    #[doc = include_str!("../../docs/debugging.md")]
    struct Debugging;

    #[doc = include_str!("../../docs/events.md")]
    struct Events;

    #[doc = include_str!("../../docs/finishing.md")]
    struct Finishing;

    #[doc = include_str!("../../docs/multis.md")]
    struct Multis;

    #[doc = include_str!("../../docs/nesting.md")]
    struct Nesting;

    #[doc = include_str!("../../docs/parents.md")]
    struct Parents;

    #[doc = include_str!("../../docs/saving.md")]
    struct Saving;

    #[doc = include_str!("../../docs/sequences.md")]
    struct Sequences;

    #[doc = include_str!("../../docs/settings.md")]
    struct Settings;

    #[doc = include_str!("../../docs/strict.md")]
    struct Strict;

    #[doc = include_str!("../../docs/time.md")]
    struct Time;

    #[doc = include_str!("../../docs/waiting.md")]
    struct Waiting;
}
