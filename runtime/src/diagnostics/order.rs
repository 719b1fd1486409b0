//! The catch-all rules, as trait bounds, since only the compiler knows a state's hooks.
//!
//! The messages stand here and not in generated code, because `#[diagnostic]` cannot be named under
//! `#![no_implicit_prelude]`. Names reach them as type parameters, which print as they are spelt.

/// A state with a `can_enter` or a cooldown.
pub struct Guarded;

/// A state with none.
pub struct CatchAll;

pub trait Entry {
    /// The entry of a leaf, `Inner`, inside a parent with this one.
    type Around<Inner: Entry>: Entry;
}

impl Entry for Guarded {
    type Around<Inner: Entry> = Self;
}

impl Entry for CatchAll {
    type Around<Inner: Entry> = Inner;
}

macro_rules! rule {
    ($name:ident for $entry:ident: $($diagnostic:tt)*) => {
        #[diagnostic::on_unimplemented($($diagnostic)*)]
        pub trait $name<State, Multi> {
            const HOLDS: () = ();
        }

        #[diagnostic::do_not_recommend]
        impl<State, Multi> $name<State, Multi> for $entry {}
    };
}

rule! {
    MayComeEarly for Guarded:
    message = "`{State}` is a catch-all, so it must be the last candidate of `{Multi}`",
    label = "always willing, so the candidates after it are never tried",
    note = "move it to the end of `{Multi}`, or give it a guard with `#[state(can_enter)]`",
}

rule! {
    EndsDefault for CatchAll:
    message = "`{Multi}` is the default, so it must end in a catch-all, but `{State}` may refuse",
    label = "has an entry guard, so there may be no state to return to",
    note = "end `{Multi}` with a state that has no `can_enter`, or choose another default",
}

rule! {
    EndsInitial for CatchAll:
    message = "`{Multi}` is the initial target, so it must end in a catch-all, but `{State}` may refuse",
    label = "has an entry guard, so there may be no state to start in",
    note = "end `{Multi}` with a state that has no `can_enter`, or start in a leaf",
}

rule! {
    EndsForced for CatchAll:
    message = "an arm forces `{Multi}`, so it must end in a catch-all, but `{State}` may refuse",
    label = "has an entry guard, so `force {Multi}` may find no member",
    note = "end `{Multi}` with a state that has no `can_enter`, or write `cancel {Multi}`, which may be refused",
}

#[diagnostic::on_unimplemented(
    message = "`{Machine}` has a leaf with data, so it cannot be resumed",
    label = "a stop drops that data, and only an arm can make it again",
    note = "write `pause` to keep the machine as it is, or remove `resume` to start it afresh"
)]
pub trait MayResume<Machine> {
    const HOLDS: () = ();
}

/// The room for data in a machine that has none.
#[diagnostic::do_not_recommend]
impl<Machine> MayResume<Machine> for () {}
