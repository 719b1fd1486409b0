//! Compares the hooks that a state lists with the methods that it has, in the user's terms.
//!
//! Generated code names `Self::can_enter` with a trait in scope that also has that name. An inherent
//! method wins that lookup, so the path is the user's function if there is one. If not, it is
//! [`Missing`] for a hook that is not listed, and an error in our words for one that is.

use crate::CharacterState;
use crate::hook_set::HookSet;

/// What the derive knows of a state with no machine or context.
pub trait Declared: CharacterState {
    /// A tuple that says, for each hook's method, whether it is `Listed` or `Unlisted`.
    type Listing;

    const DECLARED: HookSet = 0;

    /// Never called. It compiles only if the state lists every method that is named like a hook.
    fn every_hook_is_listed() {}
}

impl Declared for () {
    type Listing = ();
}

/// What a hook's name means when the state has no such method.
pub struct Missing;

/// The state does not list the hook.
pub struct Unlisted;

pub struct Listed;

/// Declares two traits for each hook.
///
/// `$fallback` stands in for the method of a hook that is not listed. `$offer` is for one that is,
/// and nothing meets its bound. So it cannot compete with a trait of the user's that has the method,
/// and if nothing has, rustc prints the bound's message.
macro_rules! fallbacks {
    ($($fallback:ident $offer:ident $bound:ident $name:ident [$($before:ident)*] [$($after:ident)*] $message:tt $label:tt;)*) => {
        $(
            #[expect(non_upper_case_globals, reason = "it stands in for a method")]
            pub trait $fallback {
                const $name: Missing = Missing;
            }

            impl<S: ?Sized, $($before,)* $($after),*> $fallback for S
            where
                S: Declared<Listing = ($($before,)* Unlisted, $($after),*)>,
            {
            }

            #[diagnostic::on_unimplemented(
                message = $message,
                label = $label,
                note = "it takes the context if there is a `context = ..`, and then whatever its listing names, such as `(change)`"
            )]
            pub trait $bound {}

            pub trait $offer {
                fn $name(&self) {}
            }

            impl<S: $bound> $offer for S {}
        )*

        pub mod fallbacks {
            pub use super::{$($fallback as _),*};
        }

        pub mod offers {
            pub use super::{$($offer as _),*};
        }
    };
}

fallbacks! {
    LacksCanEnter OffersCanEnter HasCanEnter can_enter [] [B C D E F G] "`{Self}` lists `can_enter`, but has no such method"
        "write `fn can_enter(&self, ..) -> bool`, or take it off the list";
    LacksCanStay OffersCanStay HasCanStay can_stay [A] [C D E F G] "`{Self}` lists `can_stay`, but has no such method"
        "write `fn can_stay(&self, ..) -> bool`, or take it off the list";
    LacksCanExit OffersCanExit HasCanExit can_exit [A B] [D E F G] "`{Self}` lists `can_exit`, but has no such method"
        "write `fn can_exit(&self, ..) -> bool`, or list `can_exit(never)`";
    LacksOnEnter OffersOnEnter HasOnEnter on_enter [A B C] [E F G] "`{Self}` lists `on_enter`, but has no such method"
        "write `fn on_enter(&mut self, ..)`, or take it off the list";
    LacksOnExit OffersOnExit HasOnExit on_exit [A B C D] [F G] "`{Self}` lists `on_exit`, but has no such method"
        "write `fn on_exit(&mut self, ..)`, or take it off the list";
    LacksUpdate OffersUpdate HasUpdate update [A B C D E] [G] "`{Self}` lists `update`, but has no such method"
        "write `fn update(&mut self, ..)`, or take it off the list";
    LacksOnValidate OffersOnValidate HasOnValidate on_validate [A B C D E F] [] "`{Self}` lists `on_validate`, but has no such method"
        "write `fn on_validate(&mut self)`, or take it off the list";
}

/// Declares, for each hook, a trait that only [`Missing`] implements.
macro_rules! unlisted {
    ($($name:ident $message:tt $note:tt;)*) => {$(
        #[diagnostic::on_unimplemented(
            message = $message,
            label = "a machine would never call that method",
            note = $note
        )]
        pub trait $name<S: ?Sized>: Sized {
            fn unlisted(self) {}
        }

        #[diagnostic::do_not_recommend]
        impl<S: ?Sized> $name<S> for Missing {}
    )*};
}

unlisted! {
    NoCanEnter "`{S}` has a method `can_enter`, but does not list it"
        "add `#[state(can_enter)]`, or `#[state(can_enter(skip))]` if it is not a hook";
    NoCanExit "`{S}` has a method `can_exit`, but does not list it"
        "add `#[state(can_exit)]`, or `#[state(can_exit(skip))]` if it is not a hook";
    NoCanStay "`{S}` has a method `can_stay`, but does not list it"
        "add `#[state(can_stay)]`, or `#[state(can_stay(skip))]` if it is not a hook";
    NoOnEnter "`{S}` has a method `on_enter`, but does not list it"
        "add `#[state(on_enter)]`, or `#[state(on_enter(skip))]` if it is not a hook";
    NoOnExit "`{S}` has a method `on_exit`, but does not list it"
        "add `#[state(on_exit)]`, or `#[state(on_exit(skip))]` if it is not a hook";
    NoUpdate "`{S}` has a method `update`, but does not list it"
        "add `#[state(update)]`, or `#[state(update(skip))]` if it is not a hook";
    NoOnValidate "`{S}` has a method `on_validate`, but does not list it"
        "add `#[state(on_validate)]`, or `#[state(on_validate(skip))]` if it is not a hook";
    NoOwnCanExit "`{S}` has a method `can_exit`, and also a ready-made exit guard"
        "list plain `can_exit` to use the method, or rename the method";
}

#[diagnostic::on_unimplemented(
    message = "in an arm `self` is the states struct, which has no clock",
    label = "add `timed(time);` to the machine, and write `time.elapsed()`"
)]
pub trait HasElapsed {}

/// Words the error for `self.elapsed()` in the same way: nothing meets its bound.
pub trait OffersElapsed {
    fn elapsed(self) -> u32;
}

impl<S: HasElapsed> OffersElapsed for &mut S {
    fn elapsed(self) -> u32 {
        0
    }
}
