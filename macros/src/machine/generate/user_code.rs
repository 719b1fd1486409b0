//! Gives the user's expressions and blocks the `self`, context and payload that they expect.
//!
//! They go into private methods of the states struct, which is what `self` means in them.

use proc_macro2::{Ident, Span, TokenStream};
use quote::{ToTokens, quote_spanned};

use super::attributes;
use super::writer::{Writer, impl_header};
use crate::emit::{braces, code, declared, end_of, located_at, receiver, sharing};
use crate::machine::ast::{Attributes, Block, Item, Payload};
use crate::syntax::{Generics, words};

/// An impl for such methods, under the lint levels of the item that they come from.
pub(super) fn states_impl(w: &Writer, item: &Attributes, methods: &TokenStream) -> TokenStream {
    let header = impl_header(&w.states.generics, &code!(), &w.states.ty);
    let lints = attributes::lint_levels(item);
    code!(#lints #header { #methods })
}

pub(super) fn method_name(kind: &str, stem: &str) -> Ident {
    Ident::new(&format!("__{kind}_{stem}"), Span::call_site())
}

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

/// The parts of a payload as one more argument. As several, they could be too many for clippy.
pub(super) fn argument(parts: impl IntoIterator<Item: ToTokens>) -> TokenStream {
    let tuple = tuple(parts).into_iter();
    code!(#(, #tuple)*)
}

/// The parameter that takes such an argument.
pub(super) fn parameter(
    names: impl IntoIterator<Item: ToTokens>,
    types: impl IntoIterator<Item: ToTokens>,
) -> TokenStream {
    tuple(names).zip(tuple(types)).map(|(names, types)| code!(, #names: #types)).unwrap_or_default()
}

fn tuple(parts: impl IntoIterator<Item: ToTokens>) -> Option<TokenStream> {
    match &parts.into_iter().collect::<Vec<_>>()[..] {
        [] => None,
        [one] => Some(code!(#one)),
        several => Some(code!((#(#several),*))),
    }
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

/// An EXPR of type `ty`, in a method that has `this` and `context`.
pub(super) fn read(w: &Writer, this: &Ident, ty: &str, expression: &TokenStream) -> TokenStream {
    if words::is_literal(expression) && expression.to_string().parse::<u32>().is_ok() {
        return expression.clone();
    }
    let (binding, touch) = (pattern(context_binding(w)), touch(context_binding(w)));
    let (end, expression) = (end_of(expression), sharing(this, expression));
    // `let` is an expression only after `if`.
    let has_let = expression.clone().into_iter().any(|tree| words::is_word(&tree, &["let"]));
    let expression = if has_let {
        quote_spanned!(located_at(end)=> if #expression { true } else { false })
    } else {
        expression
    };
    let (ty, body) = (Ident::new(ty, located_at(end)), braces(end, &code!(#touch #expression)));
    code!(__ms::read(context, |#binding| -> #ty #body))
}

/// A BLOCK as a method that takes the context, and then `more`.
pub(super) fn block_method(
    w: &Writer,
    name: &Ident,
    block: &Block,
    more: &[(Option<&Ident>, &TokenStream)],
) -> TokenStream {
    let Block { inner_attributes, statements, .. } = block;
    let (this, context, binding) =
        (receiver([statements]), &w.context, pattern(context_binding(w)));
    let (patterns, types) =
        (more.iter().map(|&(name, _)| pattern(name)), more.iter().map(|(_, ty)| ty));
    let more_parameter = parameter(patterns, types);
    let signature =
        signature(w, name, &code!(&mut #this, #binding: &mut #context #more_parameter), None);
    let touch =
        touch(context_binding(w).into_iter().chain(more.iter().filter_map(|&(name, _)| name)));
    let statements = sharing(&this, statements);
    let body = braces(block.braces, &code!(#inner_attributes #touch #statements));
    code!(#[inline] #signature #body)
}

pub(super) fn observer(w: &Writer) -> Option<TokenStream> {
    let Item { attributes, body: observer, .. } = w.model.observer.as_ref()?;
    let (attributes, machine) = (attributes::all(attributes), &w.machine.ty);
    let change = (observer.binding.as_ref(), &code!(__ms::Change<#machine>));
    let method =
        block_method(w, &Ident::new("__observe", Span::call_site()), &observer.block, &[change]);
    Some(states_impl(w, &Attributes::default(), &code!(#attributes #method)))
}
