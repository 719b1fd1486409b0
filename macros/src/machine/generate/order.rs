//! The functions that are never called, and compile only if the machine keeps the rules that depend
//! on other types.

use proc_macro2::TokenStream;
use quote::quote_spanned;

use crate::emit::{code, declared, word};
use crate::machine::ast::{Restart, Run};
use crate::machine::lower::Plan;
use crate::machine::lower::order::{Demand, Labels};
use crate::syntax::Generics;

pub(super) fn checks(plan: &Plan) -> TokenStream {
    let catch_alls = plan.demands.iter().filter_map(|Demand { rule, entry, labels, .. }| {
        let Labels { generics, state, multi } = labels.as_ref()?;
        Some((generics.clone(), code!(<#entry as __ms::#rule<#state, #multi>>::HOLDS)))
    });
    let types = &plan.types;
    let resumes = plan.machine.runs().filter_map(|(_, Run { restart, ty, .. })| {
        let Restart::Resume(word) = *restart else { return None };
        let generics = types.machine.generics.and(&types.state_bounds).and(&types.context_generics);
        let data = quote_spanned!(word=> __ms::DataOf<#ty>);
        Some((generics, code!(<#data as __ms::MayResume<#ty>>::HOLDS)))
    });
    let function = |(number, (generics, body)): (usize, (Generics, TokenStream))| {
        let (name, context) = (word(&format!("__rule_{number}")), &types.context);
        let (declaration, where_clause) = (generics.declaration(), generics.where_clause());
        code!(fn #name #declaration(_: &#context) #where_clause { #body })
    };
    let rules = (1..).zip(catch_alls.chain(resumes)).map(function);
    let distinct = plan.namesakes.iter().map(
        |[a, b]| code!(const _: () = { fn __distinct(#a: (), #b: ()) { let _ = (#a, #b); } };),
    );
    rules.chain(distinct).collect()
}

/// A type for each multi's name, for the bounds that are checked where the machine is used.
pub(super) fn labels(plan: &Plan) -> Option<TokenStream> {
    let names = plan.machine.multis.iter().map(|multi| declared(&multi.name));
    plan.demands
        .iter()
        .any(|demand| demand.labels.is_none())
        .then(|| code!(mod __multi { #(pub struct #names;)* }))
}
