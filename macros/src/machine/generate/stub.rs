//! What stands in for a machine that cannot be written, so that one mistake is one error.

use std::collections::BTreeMap;

use proc_macro2::{Ident, TokenStream};
use quote::ToTokens;

use crate::emit::{self, code, declared};
use crate::errors::Errors;
use crate::machine::ast::{Names, Title};
use crate::machine::naming::{self, COOLDOWNS, EVENT, ID, STATES, TARGET};
use crate::syntax::words;

/// rustc's time grows with the square of the imports that fail. Past these, the user may get a
/// warning of an unused import beside the error.
const MOST_MENTIONS: usize = 500;

/// `types` are those that the declaration may have meant. It names them, or their imports would
/// count as unused.
pub(in crate::machine) fn stub(
    title: Option<Title>,
    names: &Names,
    types: &[Ident],
    errors: &Errors,
) -> TokenStream {
    let Some(Title { visibility, name }) = title else { return errors.to_token_stream() };
    let module = naming::named_after(&name, &format!("__{}Errors", words::text(&name)));
    let types = types.iter().take(MOST_MENTIONS).map(declared);
    let (questions, answers) = completions(&module, names);
    let mentions = code!(#answers use super::*; #(use self::#types as _;)*);
    let (errors, unknown) = emit::errors_and_placeholder(errors, &module, &mentions);
    let names =
        [ID, TARGET, EVENT, STATES, COOLDOWNS].map(|suffix| naming::suffixed(&name, suffix));
    code!(#questions #errors #visibility use {#unknown as #name, #(#unknown as #names),*};)
}

/// Has an editor complete a half-typed name: each unknown word is imported from the module, which
/// gets a constant for each name.
///
/// The imports must come first in the output. rust-analyzer expands the macro with and without a
/// marker at the cursor, and expects the two to be the same up to there.
fn completions(module: &Ident, names: &Names) -> (TokenStream, TokenStream) {
    let known: BTreeMap<_, _> =
        names.declared.iter().map(|name| (words::text(name), declared(name))).collect();
    let unknown = names.mentioned.iter().filter(|word| !known.contains_key(&words::text(word)));
    let (unknown, known) = (unknown.take(MOST_MENTIONS).map(declared), known.values());
    (code!(use #module::{#(#unknown as _),*};), code!(#(pub(super) const #known: () = ();)*))
}
