//! A `view`: the current leaf as a trait object.

use proc_macro2::{Ident, TokenStream};
use quote::quote_spanned;

use super::attributes;
use super::docs::docs_unless_written;
use super::writer::Writer;
use crate::emit::{code, declared};
use crate::machine::ast::View;
use crate::machine::naming;
use crate::syntax::words;

pub(super) fn methods(w: &Writer, View { attributes, name, ty }: &View) -> TokenStream {
    let docs = docs_unless_written(attributes, "The current leaf, as a trait object.");
    let attributes = attributes::all(attributes);
    let method = |name: Ident, mutability: TokenStream| {
        let arms = w.model.leaves().map(|(leaf, state)| {
            // On the state's name, which is where a type that lacks the trait should be reported.
            let and = quote_spanned!(state.field.span()=> &);
            let (id, field) = (w.leaf_id(leaf), &state.field);
            code!(#id => #and #mutability self.states.#field)
        });
        code! {
            #docs #attributes
            pub fn #name(& #mutability self) -> & #mutability #ty {
                match self.position.current() { #(#arms,)* }
            }
        }
    };
    let name_mut = naming::named_after(name, &format!("{}_mut", words::text(name)));
    [method(declared(name), code!()), method(name_mut, code!(mut))].into_iter().collect()
}
