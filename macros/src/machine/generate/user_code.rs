//! Gives the user's expressions and blocks the `self`, context and payload that they expect.
//!
//! They go into private methods of the states struct, which is what `self` means in them.

use proc_macro2::{Ident, TokenStream};

use super::writer::Writer;
use crate::emit::{code, declared, receiver};
use crate::machine::ast::{Block, Payload};
use crate::syntax::{Generics, words};

/// What such a method needs beyond the generics of the states struct.
fn generics(w: &Writer) -> Generics {
    w.states.unused.and(&w.state_bounds).and(&w.context_generics)
}

/// The generic arguments for a call of such a method.
pub(super) fn turbofish(w: &Writer) -> TokenStream {
    generics(w).turbofish()
}

/// Such a method, up to its braces.
pub(super) fn signature(
    w: &Writer,
    name: &Ident,
    parameters: &TokenStream,
    returns: Option<&TokenStream>,
) -> TokenStream {
    let generics = generics(w);
    let (declaration, where_clause, returns) =
        (generics.declaration(), generics.where_clause(), returns.into_iter());
    code!(fn #name #declaration(#parameters) #(-> #returns)* #where_clause)
}

/// A name of the user's, for code of ours that binds it or passes it on.
pub(super) fn local(name: &Ident) -> Ident {
    // A leading underscore says that it is unused, and clippy would blame the user for our use.
    if words::text(name).starts_with('_') { declared(name) } else { name.clone() }
}

/// Statements that use these names, since a user need not.
pub(super) fn touch<'a>(names: impl IntoIterator<Item = &'a Ident>) -> TokenStream {
    let names = names.into_iter().filter(|name| !words::text(name).starts_with('_'));
    code!(#(let _ = #names;)*)
}

/// `, push: f32` for each part of a payload.
pub(super) fn parameters(payload: &[Payload]) -> TokenStream {
    let (names, types) =
        (payload.iter().map(|part| local(&part.name)), payload.iter().map(|part| &part.ty));
    code!(#(, #names: #types)*)
}

pub(super) fn names(payload: &[Payload]) -> Vec<Ident> {
    payload.iter().map(|part| local(&part.name)).collect()
}

fn context_binding<'a>(w: &Writer<'a>) -> Option<&'a Ident> {
    w.model.header.context.as_ref()?.binding.as_ref()
}

fn pattern(binding: Option<&Ident>) -> TokenStream {
    binding.map_or_else(|| code!(_), |binding| code!(#binding))
}

/// An EXPR of type `ty`, in a place that has `context`.
pub(super) fn read(w: &Writer, ty: &TokenStream, expression: &TokenStream) -> TokenStream {
    if words::is_literal(expression) {
        return expression.clone();
    }
    let (binding, touch) = (pattern(context_binding(w)), touch(context_binding(w)));
    code!(__ms::read(context, |#binding| -> #ty { #touch #expression }))
}

/// A BLOCK as a method that takes the context, and then `more`.
pub(super) fn block_method(
    w: &Writer,
    name: &Ident,
    block: &Block,
    more: &[(Option<&Ident>, &TokenStream)],
) -> TokenStream {
    let Block { inner_attributes, statements } = block;
    let (this, context, binding) =
        (receiver([statements]), &w.context, pattern(context_binding(w)));
    let (patterns, types) =
        (more.iter().map(|&(name, _)| pattern(name)), more.iter().map(|(_, ty)| ty));
    let signature = signature(
        w,
        name,
        &code!(&mut #this, #binding: &mut #context #(, #patterns: #types)*),
        None,
    );
    let touch =
        touch(context_binding(w).into_iter().chain(more.iter().filter_map(|&(name, _)| name)));
    code! {
        #[inline]
        #signature {
            #inner_attributes
            #touch
            #statements
        }
    }
}
