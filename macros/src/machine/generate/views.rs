//! A `view`: the current leaf as a trait object.

use proc_macro2::{Ident, TokenStream};
use quote::quote_spanned;

use super::docs::docs_unless_written;
use crate::emit::{code, declared};
use crate::machine::ast::View;
use crate::machine::lower::{Plan, attributes};
use crate::machine::naming;

pub(super) fn methods(plan: &Plan, View { attributes, name, ty }: &View) -> TokenStream {
    let docs = docs_unless_written(attributes, "The current leaf, as a trait object.");
    let (attributes, inside) = (attributes::all(attributes), plan.inside_field());
    let method = |name: Ident, mutability: TokenStream| {
        let arms = (0..plan.machine.leaves.len()).map(|leaf| {
            let state = plan.machine.leaf(leaf);
            // On the state's name, which is where a type that lacks the trait should be reported.
            let and = quote_spanned!(state.field.span()=> &);
            let (id, field) = (plan.leaf_id(leaf), &state.field);
            code!(#id => #and #mutability self.states.#field)
        });
        code! {
            #docs #attributes
            pub fn #name(& #mutability self) -> & #mutability #ty {
                match self.position #inside.leaf { #(#arms,)* }
            }
        }
    };
    [method(declared(name), code!()), method(naming::mutable(name), code!(mut))]
        .into_iter()
        .collect()
}
