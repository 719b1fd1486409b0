//! The catch-all rules. A macro cannot see a state's hooks, so each rule becomes a trait bound in a
//! function that is never called, and the compiler reports it on the user's word.

use std::collections::HashSet;

use proc_macro2::{Ident, Span, TokenStream};
use quote::quote_spanned;

use super::writer::Writer;
use crate::emit::{code, declared};
use crate::machine::ast::{Action, Manner, TypeKind};
use crate::machine::model::{Candidate, Machine, Multi, Named};
use crate::syntax::words;

/// That one candidate of a multi has, or lacks, an entry guard.
struct Demand<'a> {
    /// The runtime's trait, which holds the message.
    rule: &'static str,
    multi: &'a Multi,
    candidate: &'a Candidate,
}

fn demands(machine: &Machine) -> Vec<Demand<'_>> {
    let mut demands = Vec::new();
    for multi in &machine.multis {
        // A candidate that does not end its member is checked where that member is declared.
        let early = multi.candidates.split_last().map_or(&[][..], |(_, early)| early);
        let early = early.iter().filter(|candidate| candidate.ends_member);
        demands.extend(early.map(|candidate| Demand { rule: "MayComeEarly", multi, candidate }));
    }

    let forced = machine.arms().filter_map(|arm| match arm.written.action {
        Action::Change { manner: Manner::Force, .. } => Some(("EndsForced", arm.aim?)),
        _ => None,
    });
    let chosen =
        [("EndsDefault", machine.default.body.named), ("EndsInitial", machine.initial().named)];
    let mut seen = HashSet::new();
    for (rule, named) in chosen.into_iter().chain(forced) {
        if let Named::Multi(index) = named
            && seen.insert(index)
        {
            let multi = &machine.multis[index];
            demands.extend(multi.candidates.last().map(|candidate| Demand {
                rule,
                multi,
                candidate,
            }));
        }
    }
    demands
}

impl Demand<'_> {
    fn chain(&self, w: &Writer) -> Vec<usize> {
        let leaf = self.candidate.leaf;
        std::iter::once(leaf)
            .chain(w.model.parents_of(leaf).filter(|&parent| w.has_hooks(parent)))
            .collect()
    }

    /// Whether it depends on a parameter, and so can be checked only where the machine is used.
    fn is_deferred(&self, w: &Writer) -> bool {
        self.chain(w).iter().any(|&state| w.state(state).ty.kind == TypeKind::Parameter)
    }

    /// `Guarded` if the leaf or a parent has an entry guard, else `CatchAll`.
    fn entry(&self, w: &Writer) -> TokenStream {
        // Only the punctuation at the two ends gets the user's span. That is enough to place the
        // error, and keeps go-to-definition on their word from landing on one of ours.
        let span = self.candidate.word.span();
        let (open, close) = (quote_spanned!(span=> <), quote_spanned!(span=> >));
        let (context, machine) = (&w.context, &w.machine.ty);
        let entry = |state: usize| {
            let ty = &w.state(state).ty.tokens;
            code!(#open #ty as __ms::Hooks<#context, #machine>>::Entry<#close)
        };
        let entries = self.chain(w).into_iter().map(entry);
        entries
            .reduce(|inner, parent| code!(#open #parent as __ms::Entry>::Around<#inner #close))
            .unwrap_or_default()
    }

    fn rule(&self) -> Ident {
        Ident::new(self.rule, Span::call_site())
    }

    /// The message prints types, so the names become type parameters of the function.
    fn check(&self, w: &Writer, number: usize, taken: &HashSet<String>) -> TokenStream {
        let (entry, rule) = (self.entry(w), self.rule());
        let leaf = w.state(self.candidate.leaf);
        let in_entry =
            words::mentioned(self.chain(w).into_iter().map(|state| &w.state(state).ty.tokens));
        let mut generics = w.machine.generics.and(&w.state_bounds).and(&w.context_generics);
        let mut label = |name: &Ident| {
            let mut label = declared(name);
            while in_entry.contains(&words::text(&label))
                || taken.contains(&words::text(&label))
                || generics.declares(&words::text(&label))
            {
                label = Ident::new(&format!("{}_", words::text(&label)), label.span());
            }
            generics.add_type(&label);
            code!(#label)
        };
        let multi = label(&self.multi.name);
        let is_named_by_type =
            words::mentioned([&leaf.ty.tokens]).contains(&words::text(&leaf.name));
        let state = if is_named_by_type { leaf.ty.tokens.clone() } else { label(&leaf.name) };

        let name = Ident::new(&format!("__order_{number}"), Span::call_site());
        let (declaration, where_clause, context) =
            (generics.declaration(), generics.where_clause(), &w.context);
        code! {
            fn #name #declaration(_: &#context) #where_clause {
                <#entry as __ms::#rule<#state, #multi>>::HOLDS
            }
        }
    }
}

/// The bounds for the demands that only a use of the machine can settle.
pub(super) fn deferred(w: &Writer) -> Vec<TokenStream> {
    if w.machine.generics.len() == 0 {
        return Vec::new();
    }
    let demands = demands(w.model);
    let bounds = demands.iter().filter(|demand| demand.is_deferred(w)).map(|demand| {
        let (entry, rule, multi) = (demand.entry(w), demand.rule(), declared(&demand.multi.name));
        let state = &w.state(demand.candidate.leaf).ty.tokens;
        code!(#entry: __ms::#rule<#state, __multi::#multi>)
    });
    bounds.collect()
}

pub(super) fn checks(w: &Writer) -> TokenStream {
    let generics = w.machine.generics.and(&w.context_generics);
    let taken = words::mentioned([
        &w.context,
        &w.machine.ty,
        &generics.declaration(),
        &generics.where_clause(),
    ]);
    let (deferred, immediate): (Vec<_>, Vec<_>) =
        demands(w.model).into_iter().partition(|demand| demand.is_deferred(w));
    let checks = immediate.iter().zip(1..).map(|(demand, number)| demand.check(w, number, &taken));
    let names = w.model.multis.iter().map(|multi| declared(&multi.name));
    let labels = (!deferred.is_empty()).then(|| code!(mod __multi { #(pub struct #names;)* }));
    code!(#(#checks)* #labels)
}
