//! How both macros write code.
//!
//! The compiler and clippy do not lint tokens that belong to another crate's macro. Giving ours
//! such spans is what keeps the output quiet with no `#[allow]`, which a `#![forbid]` would reject.

mod passing_on;

use proc_macro2::{Group, Ident, Span, TokenStream, TokenTree};

pub(crate) use passing_on::{block, braces, end_of, operand, receiver, sharing};

/// Like `quote!`, but the locals that it names cannot clash with the user's.
macro_rules! code {
    ($($tokens:tt)*) => {
        ::quote::quote_spanned!(::proc_macro2::Span::mixed_site()=> $($tokens)*)
    };
}

pub(crate) use code;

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

/// The same tokens, with spans that are not linted.
pub(crate) fn quietly(tokens: TokenStream) -> TokenStream {
    let respan = |tree: TokenTree| {
        let span = located_at(tree.span());
        let mut tree = match tree {
            TokenTree::Group(group) => {
                Group::new(group.delimiter(), quietly(group.stream())).into()
            }
            // `$crate` takes its meaning from its span.
            TokenTree::Ident(word) if word == "$crate" => return word.into(),
            tree => tree,
        };
        tree.set_span(span);
        tree
    };
    tokens.into_iter().map(respan).collect()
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

/// A path that resolves to nothing, for use beside an error.
///
/// rustc assumes that a name missing from a module in which a macro has failed would have been
/// there, and says nothing about any use of it. That makes it a stub which fits everywhere.
pub(crate) fn unknown() -> TokenStream {
    code!(self::__Unknown)
}
