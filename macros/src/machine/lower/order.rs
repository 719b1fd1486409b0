//! The catch-all rules. A macro cannot see a state's hooks, so each rule becomes a trait bound, and
//! the compiler reports it on the user's word.

use proc_macro2::{Ident, TokenStream};
use quote::quote_spanned;

use super::types::Types;
use crate::emit::{code, declared, word};
use crate::machine::ast::MultiKind;
use crate::machine::catch_all::Role;
use crate::machine::model::{Arm, LeafIndex, Machine, Multi, State};
use crate::syntax::{Generics, words};

/// That one candidate of a multi has, or lacks, an entry guard.
pub(crate) struct Demand<'a> {
    /// The runtime's trait, which holds the message.
    pub(crate) rule: Ident,
    /// A type that is `Guarded` if the leaf or a parent has an entry guard, and else `CatchAll`.
    pub(crate) entry: TokenStream,
    pub(crate) multi: &'a Multi,
    pub(crate) leaf: &'a State,
    /// `None` if it depends on a parameter, and so can be checked only where the machine is used.
    pub(crate) labels: Option<Labels>,
}

/// The message prints types, so the names become type parameters of a function that is never called.
pub(crate) struct Labels {
    pub(crate) generics: Generics,
    pub(crate) state: TokenStream,
    pub(crate) multi: TokenStream,
}

pub(super) fn demands<'a>(machine: &'a Machine, types: &Types) -> Vec<Demand<'a>> {
    let mut wanted = Vec::new();
    // With a figure it was meant to be another kind, and `check` has said so.
    let is_ordered = |multi: &&Multi| {
        multi.kind == MultiKind::Ordered
            && multi.members.iter().all(|member| member.figure.is_none())
    };
    for multi in machine.multis.iter().filter(is_ordered) {
        // An entry that does not end its member is checked where that member is declared.
        let early = multi.entries.split_last().map_or(&[][..], |(_, early)| early);
        let early = early.iter().filter(|entry| entry.ends_member);
        wanted.extend(early.map(|entry| ("MayComeEarly", multi, &entry.target)));
    }
    wanted.extend(machine.certain_choices().map(|(role, target, multi)| {
        let rule = match role {
            Role::Default => "EndsDefault",
            Role::Initial => "EndsInitial",
            Role::Forced => "EndsForced",
        };
        (rule, &machine.multis[multi], target)
    }));

    // Figures and cooldowns make a candidate guarded whatever its hooks, and `check` has seen to those.
    let demands = wanted.into_iter().filter_map(|(rule, multi, target)| {
        let (leaf, at) = machine.last_resort(target).ok()?;
        let is_open = machine.chain(leaf).all(|state| state.traits.cooldown.is_none());
        is_open.then(|| demand(machine, types, rule, multi, (leaf, at)))
    });
    demands.collect()
}

fn demand<'a>(
    machine: &'a Machine,
    types: &Types,
    rule: &str,
    multi: &'a Multi,
    (leaf, at): (LeafIndex, &Ident),
) -> Demand<'a> {
    let chain: Vec<_> =
        machine.chain(leaf).filter(|state| state.is_leaf || !state.ty.is_unit).collect();
    // Only the punctuation at the two ends gets the user's span. That is enough to place the error,
    // and keeps go-to-definition on their word from landing on one of ours.
    let (open, close) = (quote_spanned!(at.span()=> <), quote_spanned!(at.span()=> >));
    let (context, own) = (&types.context, &types.machine.ty);
    let entries = chain
        .iter()
        .map(|State { ty, .. }| code!(#open #ty as __ms::Hooks<#context, #own>>::Entry<#close));
    let entry =
        entries.reduce(|inner, parent| code!(#open #parent as __ms::Entry>::Around<#inner #close));
    let is_deferred = chain.iter().any(|state| machine.header.generics.stand_for(&state.ty));
    Demand {
        rule: word(rule),
        entry: entry.unwrap_or_default(),
        multi,
        leaf: machine.leaf(leaf),
        labels: (!is_deferred).then(|| labels(machine, types, multi, &chain)),
    }
}

fn labels(machine: &Machine, types: &Types, multi: &Multi, chain: &[&State]) -> Labels {
    let mut generics = types.machine.generics.and(&types.state_bounds).and(&types.context_generics);
    let context = machine.header.context.iter().map(|context| &context.ty.ty);
    let inner =
        machine.runs().map(|(_, run)| &run.ty).filter(|ty| machine.header.generics.stand_for(ty));
    let in_use: Vec<_> = chain.iter().map(|state| &state.ty).chain(context).chain(inner).collect();
    let mut label = |name: &Ident| {
        let mut label = declared(name);
        while let text = words::text(&label)
            && (in_use.iter().any(|ty| ty.mentions.contains(&text))
                || generics.uses_word(&text)
                || text == words::text(&types.machine.name))
        {
            label = Ident::new(&format!("{text}_"), label.span());
        }
        generics.add_type(&label);
        code!(#label)
    };
    let (multi, State { name, ty, .. }) = (label(&multi.name), chain[0]);
    let state = if ty.mentions.contains(&words::text(name)) { code!(#ty) } else { label(name) };
    Labels { generics, state, multi }
}

/// Each pair of names that the user's code would have at once, and that are spelt alike. Only the
/// compiler knows whether they are the same, or come from two macros.
pub(super) fn namesakes(machine: &Machine) -> Vec<[&Ident; 2]> {
    let context = machine.header.context_binding();
    let change = machine.observer.as_ref().and_then(|item| item.body.binding.as_ref());
    let mut pairs: Vec<_> =
        context.zip(change).into_iter().chain(context.zip(machine.time_binding())).collect();
    for (trigger, _, arms) in machine.handlers() {
        let payload =
            trigger.payload().iter().filter_map(|part| Some(&part.binding.as_ref()?.name));
        let everywhere = context.into_iter().chain(machine.time_binding());
        pairs.extend(
            payload.clone().flat_map(|name| everywhere.clone().map(move |first| (first, name))),
        );
        for data in arms.iter().filter_map(Arm::binding) {
            pairs
                .extend(everywhere.clone().chain(payload.clone()).map(|first| (first, &data.name)));
        }
    }
    pairs
        .into_iter()
        .filter(|(a, b)| words::text(a) == words::text(b))
        .map(<[_; 2]>::from)
        .collect()
}

/// Makes each demand that only a use of the machine can settle a bound of the items that run it.
pub(super) fn defer_to_uses(demands: &[Demand], types: &mut Types) {
    for Demand { rule, entry, multi, leaf, .. } in
        demands.iter().filter(|demand| demand.labels.is_none())
    {
        let (state, multi) = (&leaf.ty, declared(&multi.name));
        types.context_generics.require(code!(#entry: __ms::#rule<#state, __multi::#multi>));
    }
}
