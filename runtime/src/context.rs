//! Whether a machine takes a context, for a host to give it the right one.

/// Whether a machine takes a context. One that takes none gets `()` from any host.
pub trait ContextUse {
    type Given<C: ?Sized>: ?Sized;

    fn lend<C: ?Sized>(context: &C) -> &Self::Given<C>;
    fn lend_mut<'a, C: ?Sized>(context: &'a mut C, none: &'a mut ()) -> &'a mut Self::Given<C>;
}

pub struct TakesContext;

impl ContextUse for TakesContext {
    type Given<C: ?Sized> = C;

    #[inline(always)]
    fn lend<C: ?Sized>(context: &C) -> &C {
        context
    }

    #[inline(always)]
    fn lend_mut<'a, C: ?Sized>(context: &'a mut C, _: &'a mut ()) -> &'a mut C {
        context
    }
}

pub struct TakesNone;

impl ContextUse for TakesNone {
    type Given<C: ?Sized> = ();

    #[inline(always)]
    fn lend<C: ?Sized>(_: &C) -> &() {
        &()
    }

    #[inline(always)]
    fn lend_mut<'a, C: ?Sized>(_: &'a mut C, none: &'a mut ()) -> &'a mut () {
        none
    }
}
