//! Spells a plan out. Nothing here decides anything, or can fail.
//!
//! What the machine does comes first, then its types, and then the impls that describe it to the
//! runtime. The first and the last part each have a private scope.

mod docs;
mod graph;
mod ids;
mod layout;
mod machine_impl;
mod methods;
mod order;
mod paths;
mod rules;
mod saving;
mod settings;
mod storage;
mod strict;
mod stub;
mod types;
mod user_code;
mod values;
mod variants;
mod views;

use proc_macro2::TokenStream;

use super::ast::Question;
use super::lower::Plan;
use super::lower::steps::Function;
use crate::emit::{self, code};
use crate::errors::Errors;

pub(super) use stub::stub;

pub(super) fn machine(plan: &Plan, functions: &[Function], errors: &Errors) -> TokenStream {
    let users = [rules::all(plan, functions), values::all(plan)];
    let types = types::all(plan);
    let ours = [
        methods::inherent(plan),
        machine_impl::machine(plan),
        layout::layout(plan),
        storage::all(plan),
        saving::all(plan),
        settings::all(plan),
        ids::all(plan),
        order::checks(plan),
        strict::checks(plan),
    ];
    // Bounds in both scopes name these, so they need a scope around the two.
    let labels = order::labels(plan);
    let users = emit::private_scope(&plan.types.runtime, &code!(#(#users)*));
    let ours = emit::private_scope(&plan.types.runtime, &code!(use __ms::locals::*; #(#ours)*));
    let [user_lints, lints] = &plan.attributes.scopes;
    match labels {
        None => code!(#errors #user_lints #users #types #lints #ours),
        Some(labels) => {
            code!(#errors #types const _: () = { #labels #user_lints #users #lints #ours };)
        }
    }
}

/// Calls the macro again, with the answer to one more `cfg` predicate.
pub(super) fn ask_again(question: &Question) -> TokenStream {
    let Question { runtime, answers, predicate, declaration } = question;
    let runtime = emit::runtime(runtime.as_ref());
    // At the call site, so that the second call means by a name what the first one did.
    quote::quote! {
        #[cfg(#predicate)]
        #runtime::state_machine! { @cfg(#(#answers)* true) #declaration }
        #[cfg(not(#predicate))]
        #runtime::state_machine! { @cfg(#(#answers)* false) #declaration }
    }
}
