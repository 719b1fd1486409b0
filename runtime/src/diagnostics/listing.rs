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

/// Words the error for a call of one of the machine's own methods on `self`, in the same way:
/// nothing meets the bound.
macro_rules! misplaced {
    ($($bound:ident $offer:ident $method:ident($($argument:ty),*) -> $returns:ty, $message:tt $label:tt;)*) => {
        $(
            #[diagnostic::on_unimplemented(message = $message, label = $label)]
            pub trait $bound {}

            pub trait $offer: Sized {
                #[allow(clippy::wrong_self_convention, reason = "the states' own method must come first")]
                fn $method(self, $(_: $argument),*) -> $returns {
                    Default::default()
                }
            }

            impl<S: $bound> $offer for &mut S {}
        )*

        pub mod machine_methods {
            pub use super::{$($offer as _),*};
        }
    };
}

misplaced! {
    HasElapsed OffersElapsed elapsed() -> u32, "in an arm `self` is the states struct, which has no clock"
        "add `timed(time);` to the machine, and write `time.elapsed()`";
    HasIsFinished OffersIsFinished is_finished() -> bool, "in an arm `self` is the states struct, which does not know whether the state has finished"
        "move this arm to `on finish`, whose arms run only then";
    HasClearBuffer OffersClearBuffer clear_buffer() -> (), "in an arm `self` is the states struct, which keeps no events"
        "give the event an arm that spends it here, such as `Stunned => {{}}`";
    HasHandle OffersHandle handle(()) -> (), "in an arm `self` is the states struct, so the machine cannot be sent an event"
        "aim this arm at that event's target, or note the event in the context for the game to send";
}
