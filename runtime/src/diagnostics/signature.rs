//! Checks each hook's signature, so that a wrong one is one error in the user's terms.

use crate::{Change, Flow, Machine, Timing};

/// What `update` may return.
pub trait Finishes {
    const MAY_FINISH: bool;

    fn finishes(self) -> bool;
}

impl Finishes for () {
    const MAY_FINISH: bool = false;

    #[inline(always)]
    fn finishes(self) -> bool {
        false
    }
}

impl Finishes for Flow {
    const MAY_FINISH: bool = true;

    #[inline(always)]
    fn finishes(self) -> bool {
        matches!(self, Self::Finish)
    }
}

/// Takes a call of `update` that is never made, to see what it returns.
pub const fn may_finish<S, C: ?Sized, R: Finishes>(_: fn(&mut S, &mut C) -> R) -> bool {
    R::MAY_FINISH
}

/// Compares two types in a bound, which keeps a mismatch in our words.
pub trait Is<T> {
    fn from_same(same: T) -> Self;
    fn into_same(self) -> T;
}

impl<T> Is<T> for T {
    #[inline]
    fn from_same(same: T) -> T {
        same
    }

    #[inline]
    fn into_same(self) -> T {
        self
    }
}

/// Nothing implements it. With a second impl to consider, rustc reports the unmet trait, in our
/// words and once, instead of the mismatch inside the first and all that follows from it.
pub trait Unimplemented {}

/// Tells that second impl from the first.
pub struct Never;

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
        signature!(@impl $name, Never, M: Sized, F: Unimplemented);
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
signature!(@impl Validate, Never, M: Sized, F: Unimplemented);
