//! How a host's generated code names an inner machine, so that a wrong type is one error.

use super::foresight::Due;
use crate::context::ContextUse;
use crate::diagnostics::signature::Is;
use crate::drive::{Arrival, Stop};
use crate::listener::Listener;
use crate::machine::{survey, tend};
use crate::storage::chore::Chore;
use crate::storage::layout::Layout;
use crate::storage::stores::Cooldowns;
use crate::storage::survey::Surveyor;
use crate::{Drive, Graph, Machine};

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
    const MAY_COOL: bool;

    /// As it stands until it is started.
    fn unstarted(states: Self::States) -> Self;
    fn is_done(machine: &Self) -> bool;
    fn drop_result(machine: &mut Self);
    fn validate(machine: &mut Self);
    fn tend(machine: &mut Self, chore: Chore<'_>);
    fn survey(machine: &Self, surveyor: &mut Surveyor<'_>);
}

#[diagnostic::do_not_recommend]
impl<M: Machine> InnerMachine for M {
    type States = M::States;

    const GRAPH: Graph = M::GRAPH;
    const CAN_BE_DONE: bool = M::__Layout::DONE != 0;
    const MAY_COOL: bool =
        !<M::__Layout as Layout>::Cooldowns::STATES.is_empty() || !M::__Layout::MACHINES.is_empty();

    fn unstarted(states: M::States) -> M {
        M::at(states, M::__Layout::INITIAL)
    }

    #[inline(always)]
    fn is_done(machine: &M) -> bool {
        Self::CAN_BE_DONE && M::__parts(machine).1.is_done()
    }

    #[inline]
    fn drop_result(machine: &mut M) {
        M::__swap_result(machine, None);
    }

    fn validate(machine: &mut M) {
        machine.validate();
    }

    #[inline]
    fn tend(machine: &mut M, chore: Chore<'_>) {
        tend(machine, chore);
    }

    fn survey(machine: &M, surveyor: &mut Surveyor<'_>) {
        survey(machine, surveyor);
    }
}

/// An inner machine that gets its host's whole context, `C`, or none if it takes none.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a machine that takes its host's context, `{C}`",
    label = "cannot run in this context",
    note = "if it is a machine, give it a part of the context, as in `with hero.weapon`"
)]
pub trait Takes<C: ?Sized> {
    // Each is the method of `Drive` with the same name.
    fn __start<L: Listener>(machine: &mut Self, resumes: bool, context: &mut C, listener: L);
    fn __tick<L: Listener>(
        machine: &mut Self,
        step: u32,
        arrival: Arrival,
        context: &mut C,
        listener: L,
    );
    fn __due(machine: &Self, context: &C) -> Due;
    fn __may_stop<L: Listener>(machine: &Self, priority: i32, context: &C, listener: L) -> bool;
    fn __stop<L: Listener>(
        machine: &mut Self,
        priority: i32,
        stop: Stop,
        context: &mut C,
        listener: L,
    );
}

#[diagnostic::do_not_recommend]
impl<M: Machine + Drive<GivenTo<M, C>>, C: ?Sized> Takes<C> for M {
    #[inline(always)]
    fn __start<L: Listener>(machine: &mut M, resumes: bool, context: &mut C, listener: L) {
        Drive::__start(machine, resumes, M::__ContextUse::lend_mut(context, &mut ()), listener);
    }

    #[inline(always)]
    fn __tick<L: Listener>(
        machine: &mut M,
        step: u32,
        arrival: Arrival,
        context: &mut C,
        listener: L,
    ) {
        Drive::__tick(
            machine,
            step,
            arrival,
            M::__ContextUse::lend_mut(context, &mut ()),
            listener,
        );
    }

    #[inline(always)]
    fn __due(machine: &M, context: &C) -> Due {
        Drive::__due(machine, M::__ContextUse::lend(context))
    }

    #[inline(always)]
    fn __may_stop<L: Listener>(machine: &M, priority: i32, context: &C, listener: L) -> bool {
        Drive::__may_stop(machine, priority, M::__ContextUse::lend(context), listener)
    }

    #[inline(always)]
    fn __stop<L: Listener>(
        machine: &mut M,
        priority: i32,
        stop: Stop,
        context: &mut C,
        listener: L,
    ) {
        Drive::__stop(
            machine,
            priority,
            stop,
            M::__ContextUse::lend_mut(context, &mut ()),
            listener,
        );
    }
}

#[diagnostic::on_unimplemented(
    message = "`{M}` does not give a `{Self}` when it is done",
    label = "not the type after `->` in that machine's header"
)]
pub trait ResultOf<M>: Sized {
    fn take(machine: &mut M) -> Option<Self>;
    fn give_back(machine: &mut M, result: Self);
}

// Through `Is`, a wrong type is reported in the words above, and not as a mismatch inside this impl.
#[diagnostic::do_not_recommend]
impl<M: Machine, T: Is<M::__Result>> ResultOf<M> for T {
    #[inline]
    fn take(machine: &mut M) -> Option<T> {
        M::__swap_result(machine, None).map(T::from_same)
    }

    #[inline]
    fn give_back(machine: &mut M, result: T) {
        M::__swap_result(machine, Some(result.into_same()));
    }
}

pub type StateIdOf<M> = <M as Machine>::StateId;
pub type ContextUseOf<M> = <M as Machine>::__ContextUse;
/// The context that the machine `M` gets from a host whose own is `C`.
pub type GivenTo<M, C> = <ContextUseOf<M> as ContextUse>::Given<C>;
pub type DataOf<M> = <M as Machine>::__Data;
/// An alias can name a variant, which the projection itself cannot.
pub type EventOf<'e, M> = <M as Machine>::BorrowedEvent<'e>;
/// The same where the machine is a parameter, so that only its bounds tell what its event is.
pub type OwnedEventOf<M> = <M as Machine>::Event;
