//! Compares the hooks that a state lists with the methods that it has, in the user's terms.
//!
//! To find a method that is not listed, generated code brings [`Fallback`] into scope and names
//! `Self::can_enter`. An inherent method wins that lookup, so the path is the user's function if
//! there is one, and [`Missing`] if not. A listed hook is named with only [`unwritten`] in scope.

use super::Finishes;
use crate::{Change, Machine, Timing};

/// What a hook's name means when the state has no such method.
pub struct Missing;

#[expect(non_upper_case_globals, reason = "they stand in for methods")]
pub trait Fallback {
    const can_enter: Missing = Missing;
    const can_exit: Missing = Missing;
    const can_stay: Missing = Missing;
    const on_enter: Missing = Missing;
    const on_exit: Missing = Missing;
    const update: Missing = Missing;
    const on_validate: Missing = Missing;
}

impl<S: ?Sized> Fallback for S {}

/// Compares return types in a bound, which keeps a mismatch in our words.
pub trait Is<T> {}

impl<T> Is<T> for T {}

/// Nothing implements it. With a second impl to consider, rustc reports the unmet trait, in our
/// words and once, instead of the mismatch inside the first and all that follows from it.
pub trait Unimplemented {}

/// Declares a trait that the right function implements. `checked` returns that function itself,
/// so the call through it is a direct one. The bound is for one lifetime and not for all, because
/// `&dyn Trait` in a hook ties the object's lifetime to the reference's.
macro_rules! signature {
    ($name:ident ($($argument:ty),*) -> $returns:path, $message:tt, $label:tt, $note:tt, $more:tt) => {
        #[diagnostic::on_unimplemented(
            message = $message,
            label = $label,
            note = $note,
            note = $more
        )]
        pub trait $name<'s, 'c, S: ?Sized, C: ?Sized, M, Which> {
            type Function;
            fn checked(self) -> Self::Function;
        }

        signature!(@impl $name, (), R: $returns, M: Machine, F: Fn($($argument),*) -> R);
        signature!(@impl $name, Missing, M: Sized, F: Unimplemented);
    };
    (@impl $name:ident, $which:ty, $($parameters:tt)*) => {
        #[diagnostic::do_not_recommend]
        impl<'s, 'c, S: ?Sized + 's, C: ?Sized + 'c, $($parameters)*> $name<'s, 'c, S, C, M, $which> for F {
            type Function = F;

            #[inline(always)]
            fn checked(self) -> F {
                self
            }
        }
    };
}

/// One row for each way to write a hook: the trait, its arguments, and the signature as text.
macro_rules! signatures {
    ($returns:path, $message:tt, $note:tt, $more:tt; $($name:ident $arguments:tt $label:tt;)*) => {
        $(signature!($name $arguments -> $returns, $message, $label, $note, $more);)*
    };
}

signatures! {
    Is<bool>,
    "this guard of `{S}` does not have the signature that its listing asks for",
    "a guard only reads: it takes `&self` and `&Context`, never `&mut`; with no `context = ..` in `#[state]` it takes only `&self`",
    "to match on one machine's ids, take `Change<Player>` and say `machine = Player` in `#[state(..)]`";
    Guard(&'s S)
        "write it as `fn(&self) -> bool`";
    GuardWithTime(&'s S, Timing)
        "write it as `fn(&self, Timing) -> bool`";
    GuardWithChange(&'s S, Change<M>)
        "write it as `fn(&self, Change<impl Machine>) -> bool`";
    GuardWithChangeWithTime(&'s S, Change<M>, Timing)
        "write it as `fn(&self, Change<impl Machine>, Timing) -> bool`";
    GuardWithContext(&'s S, &'c C)
        "write it as `fn(&self, &{C}) -> bool`";
    GuardWithContextWithTime(&'s S, &'c C, Timing)
        "write it as `fn(&self, &{C}, Timing) -> bool`";
    GuardWithContextWithChange(&'s S, &'c C, Change<M>)
        "write it as `fn(&self, &{C}, Change<impl Machine>) -> bool`";
    GuardWithContextWithChangeWithTime(&'s S, &'c C, Change<M>, Timing)
        "write it as `fn(&self, &{C}, Change<impl Machine>, Timing) -> bool`";
}

signatures! {
    Is<()>,
    "this hook of `{S}` does not have the signature that its listing asks for",
    "`on_enter` and `on_exit` take the context if there is a `context = ..`, and a `Change` if listed with `(change)`",
    "to match on one machine's ids, take `Change<Player>` and say `machine = Player` in `#[state(..)]`";
    Hook(&'s mut S)
        "write it as `fn(&mut self)`";
    HookWithTime(&'s mut S, Timing)
        "write it as `fn(&mut self, Timing)`";
    HookWithChange(&'s mut S, Change<M>)
        "write it as `fn(&mut self, Change<impl Machine>)`";
    HookWithChangeWithTime(&'s mut S, Change<M>, Timing)
        "write it as `fn(&mut self, Change<impl Machine>, Timing)`";
    HookWithContext(&'s mut S, &'c mut C)
        "write it as `fn(&mut self, &mut {C})`";
    HookWithContextWithTime(&'s mut S, &'c mut C, Timing)
        "write it as `fn(&mut self, &mut {C}, Timing)`";
    HookWithContextWithChange(&'s mut S, &'c mut C, Change<M>)
        "write it as `fn(&mut self, &mut {C}, Change<impl Machine>)`";
    HookWithContextWithChangeWithTime(&'s mut S, &'c mut C, Change<M>, Timing)
        "write it as `fn(&mut self, &mut {C}, Change<impl Machine>, Timing)`";
}

signatures! {
    Finishes,
    "`update` of `{S}` does not have the signature that its listing asks for",
    "it returns `()` or `Flow`",
    "it takes the context if there is a `context = ..`, and a `Timing` if listed with `(time)`";
    Update(&'s mut S)
        "write it as `fn(&mut self)`";
    UpdateWithTime(&'s mut S, Timing)
        "write it as `fn(&mut self, Timing)`";
    UpdateWithContext(&'s mut S, &'c mut C)
        "write it as `fn(&mut self, &mut {C})`";
    UpdateWithContextWithTime(&'s mut S, &'c mut C, Timing)
        "write it as `fn(&mut self, &mut {C}, Timing)`";
}

#[diagnostic::on_unimplemented(
    message = "`{S}` has an `on_validate` with another signature",
    label = "write it as `fn on_validate(&mut self)`"
)]
pub trait Validate<'s, 'c, S: ?Sized, C: ?Sized, M, Which> {
    type Function;
    fn checked(self) -> Self::Function;
}

signature!(@impl Validate, (), R: Is<()>, M: Sized, F: Fn(&'s mut S) -> R);
signature!(@impl Validate, Missing, M: Sized, F: Unimplemented);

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

/// Words the error for a name that the user's type lacks.
///
/// Each trait here offers the name under a bound that nothing meets. So it never competes with the
/// user's own methods or traits, and when there is none, rustc prints the bound's message.
pub mod unwritten {
    macro_rules! unwritten {
        ($($offer:ident $bound:ident $name:ident $message:tt $label:tt;)*) => {$(
            #[diagnostic::on_unimplemented(message = $message, label = $label)]
            pub trait $bound {}

            pub trait $offer {
                fn $name(&self) {}
            }

            impl<S: $bound> $offer for S {}
        )*};
    }

    unwritten! {
        OffersCanEnter HasCanEnter can_enter "`{Self}` lists `can_enter`, but has no such method"
            "write `fn can_enter(&self, context: &Context) -> bool`, or take it off the list";
        OffersCanStay HasCanStay can_stay "`{Self}` lists `can_stay`, but has no such method"
            "write `fn can_stay(&self, context: &Context) -> bool`, or take it off the list";
        OffersCanExit HasCanExit can_exit "`{Self}` lists `can_exit`, but has no such method"
            "write `fn can_exit(&self, context: &Context) -> bool`, or list `can_exit(never)`";
        OffersOnEnter HasOnEnter on_enter "`{Self}` lists `on_enter`, but has no such method"
            "write `fn on_enter(&mut self, context: &mut Context)`, or take it off the list";
        OffersOnExit HasOnExit on_exit "`{Self}` lists `on_exit`, but has no such method"
            "write `fn on_exit(&mut self, context: &mut Context)`, or take it off the list";
        OffersUpdate HasUpdate update "`{Self}` lists `update`, but has no such method"
            "write `fn update(&mut self, context: &mut Context)`, or take it off the list";
        OffersOnValidate HasOnValidate on_validate "`{Self}` lists `on_validate`, but has no such method"
            "write `fn on_validate(&mut self)`, or take it off the list";
    }

    #[diagnostic::on_unimplemented(
        message = "in an arm `self` is the states struct, which has no clock",
        label = "add `timed(time);` to the machine, and write `time.elapsed()`"
    )]
    pub trait HasElapsed {}

    pub trait OffersElapsed {
        fn elapsed(self) -> u32;
    }

    impl<S: HasElapsed> OffersElapsed for &mut S {
        fn elapsed(self) -> u32 {
            0
        }
    }
}
