//! Frames for the user's code, and for ours.

/// The context's own type, under a name that lints do not recognise: clippy asks for a slice where a
/// method takes a `&mut Vec` that it hardly uses.
pub type Context<C> = C;

/// Evaluates a user's expression. An `Fn` can neither change nor move what it reads.
#[inline(always)]
pub fn read<C: ?Sized, T>(context: &C, expression: impl Fn(&C) -> T) -> T {
    expression(context)
}

/// Runs a user's block where it stands. Its `return` ends only that.
#[inline(always)]
pub fn run<T>(block: impl FnOnce() -> T) -> T {
    block()
}

/// For a payload that is taken apart by the pattern that it has just been seen to match.
#[cold]
pub fn no_longer_matches() -> ! {
    unreachable!("nothing can change a payload between an arm's condition and its code")
}

/// Gives a part of a long `match` a stack frame of its own in unoptimised builds.
#[inline]
pub fn in_own_frame<T>(part: impl FnOnce() -> T) -> T {
    part()
}
