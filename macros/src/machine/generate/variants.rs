//! How an event is written.

use proc_macro2::{Ident, Span, TokenStream};
use quote::{ToTokens, quote_spanned};

use crate::emit::{declared, located_at};
use crate::machine::ast::Part;
use crate::machine::model::Event;

/// A local of ours for each part of a payload.
pub(super) fn locals(event: &Event) -> Vec<TokenStream> {
    // If the user's own variant has another type, the error is on the one that they wrote here.
    let local =
        |(index, part): (usize, &Part)| Ident::new(&format!("__{index}"), located_at(part.ty.end));
    event.payload.parts.iter().enumerate().map(local).map(Ident::into_token_stream).collect()
}

/// A variant of an event enum, as a pattern or as a value.
pub(super) fn variant(
    path: &TokenStream,
    at: Span,
    event: &Event,
    parts: &[TokenStream],
) -> TokenStream {
    let fields = event.payload.parts.iter().filter_map(|part| Some(&part.binding.as_ref()?.name));
    // Errors about the variant's shape then underline all of it.
    let span = located_at(at);
    match event.payload.braces {
        Some(_) => {
            let fields = fields.map(declared);
            quote_spanned!(span=> #path { #(#fields: #parts),* })
        }
        None if parts.is_empty() => path.clone(),
        None => quote_spanned!(span=> #path(#(#parts),*)),
    }
}
