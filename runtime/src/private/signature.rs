//! Compares the hooks that a state lists with the methods that it has, in the user's terms.
//!
//! Generated code brings [`Fallback`] into scope and names `Self::can_enter`. An inherent method
//! wins that lookup, so the path is the user's function if there is one, and [`Missing`] if not.

use super::Finishes;
use crate::{Change, Machine};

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
pub trait Decoy {}

/// Declares a trait that the right function implements. `checked` returns that function itself,
/// so the call through it is a direct one. The bound is for one lifetime and not for all, because
/// `&dyn Trait` in a hook ties the object's lifetime to the reference's.
macro_rules! signature {
    ($name:ident ($($argument:ty),*) -> $returns:path, $message:tt, $label:tt, $note:tt) => {
        #[diagnostic::on_unimplemented(
            message = $message,
            label = $label,
            note = $note,
            note = "the method must be inherent, and visible where the state is declared"
        )]
        pub trait $name<'s, 'c, S: ?Sized, C: ?Sized, M, Which> {
            type Function;
            fn checked(self) -> Self::Function;
        }

        signature!(@impl $name, (), R: $returns, M: Machine, F: Fn($($argument),*) -> R);
        signature!(@impl $name, Missing, M: Sized, F: Decoy);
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
    ($returns:path, $message:tt, $note:tt; $($name:ident $arguments:tt $label:tt;)*) => {
        $(signature!($name $arguments -> $returns, $message, $label, $note);)*
    };
}

signatures! {
    Is<bool>,
    "`{S}` lists this guard, but has no method of that name and signature",
    "a guard only reads: it takes `&self` and `&Context`, never `&mut`; with no `context = ..` in `#[state]` it takes only `&self`";
    Guard(&'s S) "write it as `fn(&self) -> bool`";
    GuardWithContext(&'s S, &'c C) "write it as `fn(&self, &{C}) -> bool`";
    GuardWithChange(&'s S, Change<M>) "write it as `fn(&self, Change<impl Machine>) -> bool`";
    GuardWithContextWithChange(&'s S, &'c C, Change<M>)
        "write it as `fn(&self, &{C}, Change<impl Machine>) -> bool`";
}

signatures! {
    Is<()>,
    "`{S}` lists this hook, but has no method of that name and signature",
    "`on_enter` and `on_exit` take the context if there is a `context = ..`, and a `Change` if listed with `(change)`";
    Hook(&'s mut S) "write it as `fn(&mut self)`";
    HookWithContext(&'s mut S, &'c mut C) "write it as `fn(&mut self, &mut {C})`";
    HookWithChange(&'s mut S, Change<M>) "write it as `fn(&mut self, Change<impl Machine>)`";
    HookWithContextWithChange(&'s mut S, &'c mut C, Change<M>)
        "write it as `fn(&mut self, &mut {C}, Change<impl Machine>)`";
}

signatures! {
    Finishes,
    "`{S}` lists `update`, but has no method of that name and signature",
    "it returns `()` or `Flow`, and takes the context if there is a `context = ..`";
    Update(&'s mut S) "write it as `fn update(&mut self)`";
    UpdateWithContext(&'s mut S, &'c mut C) "write it as `fn update(&mut self, &mut {C})`";
}

#[diagnostic::on_unimplemented(
    message = "`{S}` lists `on_validate`, but has no method of that name and signature",
    label = "write it as `fn on_validate(&mut self)`"
)]
pub trait Validate<'s, 'c, S: ?Sized, C: ?Sized, M, Which> {
    type Function;
    fn checked(self) -> Self::Function;
}

signature!(@impl Validate, (), R: Is<()>, M: Sized, F: Fn(&'s mut S) -> R);
signature!(@impl Validate, Missing, M: Sized, F: Decoy);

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
