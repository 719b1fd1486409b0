//! What stands in for a machine that cannot be written, so that one mistake is one error.

use proc_macro2::{Ident, TokenStream};
use quote::ToTokens;

use crate::emit::{self, code, declared};
use crate::errors::Errors;
use crate::machine::ast::Title;
use crate::machine::naming::{self, COOLDOWNS, EVENT, ID, STATES, TARGET};
use crate::syntax::words;

/// rustc's time grows with the square of the imports that fail. Past these, the user may get a
/// warning of an unused import beside the error.
const MOST_MENTIONS: usize = 500;

/// `types` are those that the declaration may have meant. It names them, or their imports would
/// count as unused.
pub(in crate::machine) fn stub(
    title: Option<Title>,
    types: &[Ident],
    errors: &Errors,
) -> TokenStream {
    let Some(Title { visibility, name }) = title else { return errors.to_token_stream() };
    let module = naming::named_after(&name, &format!("__{}Errors", words::text(&name)));
    let types = types.iter().take(MOST_MENTIONS).map(declared);
    let mentions = code!(use super::*; #(use self::#types as _;)*);
    let (errors, unknown) = emit::errors_and_placeholder(errors, &module, &mentions);
    let names =
        [ID, TARGET, EVENT, STATES, COOLDOWNS].map(|suffix| naming::suffixed(&name, suffix));
    code!(#errors #visibility use {#unknown as #name, #(#unknown as #names),*};)
}
