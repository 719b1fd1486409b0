//! How a host's generated code names an inner machine, so that a wrong type is one error.

use super::{
    Chore, Command, Dispatch, Layout, Listener, Storage, Surveyor, may_stop, run_command, tend,
};
use crate::__tools::survey_inner;
use crate::{Graph, Machine};

/// All that a host asks of an inner machine with no context.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a machine, so no state can run it",
    label = "not declared with `state_machine!`",
    note = "a state goes in `states`, as a leaf or a parent"
)]
pub trait InnerMachine {
    type States;

    const GRAPH: Graph;
    const CAN_BE_DONE: bool;

    /// As it stands until it is started.
    fn unstarted(states: Self::States) -> Self;
    fn validate(machine: &mut Self);
    fn tend(machine: &mut Self, chore: Chore);
    fn survey(machine: &Self, surveyor: &mut Surveyor<'_>);
}

#[diagnostic::do_not_recommend]
impl<M: Machine> InnerMachine for M {
    type States = M::States;

    const GRAPH: Graph = M::GRAPH;
    const CAN_BE_DONE: bool = M::StateId::CAN_BE_DONE;

    fn unstarted(states: M::States) -> M {
        M::at(states, M::StateId::INITIAL)
    }

    fn validate(machine: &mut M) {
        machine.validate();
    }

    #[inline]
    fn tend(machine: &mut M, chore: Chore) {
        tend(machine, chore);
    }

    fn survey(machine: &M, surveyor: &mut Surveyor<'_>) {
        survey_inner(machine, surveyor);
    }
}

/// An inner machine that gets its host's whole context, `C`, or none if it takes none.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a machine that takes its host's context, `{C}`",
    label = "cannot run in this context",
    note = "if it is a machine, give it a part of the context, as in `with hero.weapon`"
)]
pub trait Takes<C: ?Sized> {
    fn may_stop<L: Listener>(machine: &Self, context: &C, next_priority: i32, listener: L) -> bool;
    fn run_command<L: Listener>(
        machine: &mut Self,
        context: &mut C,
        command: Command,
        listener: L,
    ) -> bool;
}

#[diagnostic::do_not_recommend]
impl<M: Machine + Dispatch<GivenTo<M, C>>, C: ?Sized> Takes<C> for M {
    #[inline(always)]
    fn may_stop<L: Listener>(machine: &M, context: &C, next_priority: i32, listener: L) -> bool {
        may_stop(machine, ContextUseOf::<M>::lend(context), next_priority, listener)
    }

    #[inline(always)]
    fn run_command<L: Listener>(
        machine: &mut M,
        context: &mut C,
        command: Command,
        listener: L,
    ) -> bool {
        run_command(machine, ContextUseOf::<M>::lend_mut(context, &mut ()), command, listener)
    }
}

/// Whether a machine takes a context. One that takes none gets `()` from any host.
pub trait ContextUse {
    type Given<C: ?Sized>: ?Sized;

    fn lend<C: ?Sized>(context: &C) -> &Self::Given<C>;
    fn lend_mut<'a, C: ?Sized>(context: &'a mut C, none: &'a mut ()) -> &'a mut Self::Given<C>;
}

pub type ContextUseOf<M> =
    <M as Storage<<M as Machine>::StateId, <M as Machine>::States>>::ContextUse;
/// The context that the machine `M` gets from a host whose own is `C`.
pub type GivenTo<M, C> = <ContextUseOf<M> as ContextUse>::Given<C>;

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
