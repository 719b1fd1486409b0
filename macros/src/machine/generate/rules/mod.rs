//! Spells out the functions that `lower::rules` has made of steps: one small case for each kind.
//!
//! The ways in are items of `Drive`. The rest are methods of the states struct, which is what `self`
//! means in the user's code.

mod aims;
mod arms;
mod calls;
mod conditions;
mod events;
mod expressions;
mod foresight;
mod inner;
mod lets;
mod names;
mod passing;
mod reports;
mod shapes;
mod signatures;
mod statements;
mod time;

use std::collections::BTreeMap;

use proc_macro2::TokenStream;
use quote::ToTokens;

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
    let (mut ways_in, mut shared, mut linted) = (code!(), code!(), BTreeMap::new());
    let writer = |routine| {
        let states = if shapes::is_way_in(routine) {
            code!(__states)
        } else {
            receiver().into_token_stream()
        };
        Writer { plan, routine, states }
    };
    let functions =
        functions.iter().map(|Function { routine, body }| (writer(*routine), Some(body)));
    let blocks = (0..plan.handlers.len()).map(|handler| (writer(Routine::Arms(handler)), None));
    for (writer, body) in functions.chain(blocks) {
        let items = body.map_or_else(|| writer.blocks(), |body| writer.function(body));
        // An item with lint levels needs an impl of its own to carry them.
        match writer
            .handler()
            .filter(|handler| !attributes::only(handler.attributes, LINT_LEVELS).is_empty())
        {
            Some(handler) => {
                linted.entry(&handler.stem).or_insert((handler, code!())).1.extend(items)
            }
            None if shapes::is_way_in(writer.routine) => ways_in.extend(items),
            None => shared.extend(items),
        }
    }
    let apart = linted.into_values().flat_map(|(handler, items)| {
        [attributes::only(handler.attributes, LINT_LEVELS), plan.states_impl(&items)]
    });
    shared.extend(expressions::methods(plan));
    let (types, context) = (&plan.types, &plan.types.context);
    let generics = types.machine.generics.and(&types.state_bounds).and(&types.context_generics);
    let drive = impl_header(&generics, &code!(__ms::Drive<#context> for), &types.machine.ty);
    let (shared, names, hooks) = (plan.states_impl(&shared), names::all(plan), hooks(plan));
    code!(#drive { #ways_in #hooks } #shared #(#apart)* #names)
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
    let watched = union(code!(__WATCHED_HOOKS), &|state| {
        machine.has_parent_defaults() || !watched.within(&state.leaves).is_empty()
    });
    code!(#all #watched)
}

impl<'a> Writer<'a> {
    /// The arms that this function is about.
    fn handler(&self) -> Option<&'a Handler<'a>> {
        match self.routine {
            Routine::Arms(handler)
            | Routine::Foresee(handler)
            | Routine::Keep(handler)
            | Routine::ParentHooks(handler, _)
            | Routine::TimedBlocks(handler)
            | Routine::FinishBlocks(handler) => Some(&self.plan.handlers[handler]),
            _ => None,
        }
    }
}
