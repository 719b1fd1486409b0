//! Spells out the functions that `lower::rules` has made of steps: one small case for each kind.
//!
//! The ways in are items of `Drive`. The rest are methods of the states struct, which is what `self`
//! means in the user's code.

mod arms;
mod conditions;
mod events;
mod expressions;
mod inner;
mod names;
mod signatures;
mod statements;

use proc_macro2::TokenStream;

use super::paths::impl_header;
use crate::emit::{code, receiver};
use crate::machine::leaf_set::LeafSet;
use crate::machine::lower::Plan;
use crate::machine::lower::attributes::{self, LINT_LEVELS};
use crate::machine::lower::handlers::Handler;
use crate::machine::lower::steps::{Function, Routine};
use crate::machine::model::State;

/// Writes one function.
struct Writer<'a> {
    plan: &'a Plan<'a>,
    routine: Routine,
    /// The states struct, as this function knows it.
    states: TokenStream,
}

pub(super) fn all(plan: &Plan, functions: &[Function]) -> TokenStream {
    let (mut ways_in, mut shared, mut apart) = (code!(), code!(), code!());
    for Function { routine, body } in functions {
        let is_way_in = signatures::is_way_in(*routine);
        let states = if is_way_in {
            code!(__states)
        } else {
            quote::ToTokens::into_token_stream(receiver())
        };
        let writer = Writer { plan, routine: *routine, states };
        let (function, blocks) = (writer.function(body), writer.blocks());
        // An item with lint levels needs an impl of its own to carry them.
        let lints =
            writer.handler().map(|handler| attributes::only(handler.attributes, LINT_LEVELS));
        match lints.filter(|lints| !lints.is_empty()) {
            _ if is_way_in => ways_in.extend(function),
            Some(lints) => apart.extend([lints, plan.states_impl(&code!(#function #blocks))]),
            None => shared.extend([function, blocks]),
        }
    }
    shared.extend(expressions::methods(plan));
    let (types, context) = (&plan.types, &plan.types.context);
    let generics = types.machine.generics.and(&types.state_bounds).and(&types.context_generics);
    let drive = impl_header(&generics, &code!(__ms::Drive<#context> for), &types.machine.ty);
    let (shared, names, hooks) = (plan.states_impl(&shared), names::all(plan), hooks(plan));
    code!(#drive { #ways_in #hooks } #shared #apart #names)
}

/// The constants from which the runtime's `AnyState` knows which kinds of hook there are.
fn hooks(plan: &Plan) -> TokenStream {
    let machine = plan.machine;
    let watched =
        LeafSet::union(plan.storage.watchers.iter().map(|&multi| &machine.multis[multi].leaves));
    let union = |name: TokenStream, counts: &dyn Fn(&State) -> bool| {
        let states = machine.states.iter().filter(|state| !state.ty.is_unit && counts(state));
        let hooks: Vec<_> = states.map(|state| plan.hooks(state)).collect();
        (!hooks.is_empty())
            .then(|| code!(const #name: __ms::u16 = __ms::union(&[#(#hooks::LISTED),*]);))
    };
    let all = union(code!(__HOOKS), &|_| true);
    let watched = union(code!(__WATCHED_HOOKS), &|state| !watched.within(&state.leaves).is_empty());
    code!(#all #watched)
}

impl<'a> Writer<'a> {
    /// The arms that this function is about.
    fn handler(&self) -> Option<&'a Handler<'a>> {
        match self.routine {
            Routine::Arms(handler) | Routine::Keep(handler) => Some(&self.plan.handlers[handler]),
            _ => None,
        }
    }
}
