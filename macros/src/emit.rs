//! How both macros write code.
//!
//! The compiler and clippy do not lint tokens that belong to another crate's macro. Giving ours
//! such spans is what keeps the output quiet with no `#[allow]`, which a `#![forbid]` would reject.

use proc_macro2::{Ident, Literal, Span, TokenStream, TokenTree};
use quote::quote_spanned;

use crate::errors::Errors;
use crate::syntax::FieldNames;

/// Like `quote!`, but the locals that it names cannot clash with the user's.
macro_rules! code {
    ($($tokens:tt)*) => {
        ::quote::quote_spanned!(::proc_macro2::Span::mixed_site()=> $($tokens)*)
    };
}

/// The same, for code whose errors belong on the user's word at that span.
macro_rules! code_at {
    ($at:expr => $($tokens:tt)*) => {
        ::quote::quote_spanned!(::proc_macro2::Span::mixed_site().located_at($at)=> $($tokens)*)
    };
}

pub(crate) use {code, code_at};

/// A span that is the macro's for lints, and the user's for errors and go-to-definition.
pub(crate) fn located_at(user: Span) -> Span {
    Span::call_site().located_at(user)
}

/// The user's name, for an item that we declare.
pub(crate) fn declared(name: &Ident) -> Ident {
    // The new span has our edition, in which `gen` is reserved.
    let mut name = if name == "gen" { Ident::new_raw("gen", name.span()) } else { name.clone() };
    name.set_span(located_at(name.span()));
    name
}

/// A path of the user's that still means what it did, for an error to report at another place.
pub(crate) fn moved_to(at: Span, path: &TokenStream) -> TokenStream {
    let relocate = |mut tree: TokenTree| {
        tree.set_span(tree.span().located_at(at));
        tree
    };
    path.clone().into_iter().map(relocate).collect()
}

/// A name of ours.
pub(crate) fn word(name: &str) -> Ident {
    Ident::new(name, Span::call_site())
}

/// The `self` of a method that holds the user's code. Parsing gives theirs the same hygiene.
pub(crate) fn receiver() -> Ident {
    word("self")
}

pub(crate) fn number(number: usize) -> Literal {
    Literal::usize_unsuffixed(number)
}

/// Braces for the user's code. They confine a syntax error in it, which rustc reports `at` that
/// place.
pub(crate) fn braces(at: Span, code: &TokenStream) -> TokenStream {
    quote_spanned!(located_at(at)=> { #code })
}

/// The path of the runtime crate.
pub(crate) fn runtime(renamed: Option<&TokenStream>) -> TokenStream {
    renamed.cloned().unwrap_or_else(|| code!(::multistate))
}

/// A scope for impls and helpers, in which `__ms` is the runtime's hidden module.
pub(crate) fn private_scope(runtime: &TokenStream, items: &TokenStream) -> TokenStream {
    code! {
        const _: () = {
            use #runtime::__private as __ms;

            #items
        };
    }
}

/// The errors and `more` in a module of that name, and a path that stands for any type.
///
/// rustc takes a name that is missing from a module with a failed macro to be one that the macro
/// would have made, and reports nothing about any use of it. So one mistake stays one error, whatever
/// methods and variants the rest of the program uses.
pub(crate) fn errors_and_placeholder(
    errors: &Errors,
    module: &Ident,
    more: &TokenStream,
) -> (TokenStream, TokenStream) {
    (code!(mod #module { #errors #more }), code!(#module::Unknown))
}

/// The items of an `impl Settings`. Each row is a field's names, how to look at it with `__look`, and
/// how to read it from `__value`.
pub(crate) fn settings_items(
    name: &str,
    rows: &[(&FieldNames, TokenStream, TokenStream)],
) -> TokenStream {
    if rows.is_empty() {
        return code!();
    }
    let (this, names) = (receiver(), rows.iter().map(|(names, ..)| &names.written));
    let aliases = rows.iter().zip((0..).map(number)).flat_map(|((names, ..), index)| {
        names.aliases.iter().map(move |alias| code!((#alias, #index)))
    });
    let aliases: Vec<_> = aliases.collect();
    let aliases = (!aliases.is_empty()).then(
        || code!(const ALIASES: &'static [(&'static __ms::str, __ms::usize)] = &[#(#aliases),*];),
    );
    // The last row takes the rest, since the runtime asks only for those that are there.
    let patterns: Vec<_> = (1..rows.len())
        .map(|next| number(next - 1))
        .map(|index| code!(#index))
        .chain([code!(_)])
        .collect();
    let (looks, edits) = (rows.iter().map(|(_, look, _)| look), rows.iter().map(|(.., edit)| edit));
    code! {
        const NAME: &'static __ms::str = #name;
        const NAMES: &'static [&'static __ms::str] = &[#(#names),*];
        #aliases

        fn look<__L: __ms::Look>(&#this, __index: __ms::usize, __look: __L) -> __L::Output {
            match __index { #(#patterns => #looks,)* }
        }

        fn edit<'__de, __D: __ms::Deserializer<'__de>>(
            &mut #this, __index: __ms::usize, __value: __D,
        ) -> __ms::Result<(), __D::Error> {
            match __index { #(#patterns => #edits,)* }
        }
    }
}
