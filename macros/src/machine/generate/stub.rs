//! What stands in for a machine that cannot be written, so that one mistake is one error.

use std::collections::HashSet;

use proc_macro2::TokenStream;
use quote::ToTokens;

use crate::emit::{self, code};
use crate::errors::Errors;
use crate::machine::ast::Title;
use crate::machine::naming::{self, EVENT, ID, STATES, TARGET};
use crate::syntax::words;

pub(in crate::machine) fn stub(
    title: Option<&Title>,
    input: &TokenStream,
    errors: &Errors,
) -> TokenStream {
    let Some(Title { visibility, name }) = title else { return errors.to_token_stream() };

    // Names each type that the declaration may have meant, or its import would count as unused.
    let mut seen = HashSet::from(["Self".to_owned()]);
    let mut types = words::all(input);
    types.retain(|word| {
        word.to_string().starts_with(char::is_uppercase) && seen.insert(word.to_string())
    });

    let names = [ID, TARGET, EVENT, STATES].map(|suffix| naming::suffixed(name, suffix));
    let unknown = emit::unknown();
    code! {
        #errors
        #visibility use {#unknown as #name, #(#unknown as #names),*};

        const _: () = {
            type __Mentions = #unknown<#(#types),*>;
        };
    }
}
