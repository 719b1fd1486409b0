//! `#[derive(CharacterState)]`: parse, check, generate.

mod check;
mod generate;
mod model;
mod parse;

use proc_macro2::TokenStream;
use quote::ToTokens;

use crate::errors::Errors;

pub(crate) fn expand(input: TokenStream) -> TokenStream {
    let mut errors = Errors::default();
    let Some(state) = parse::state(input, &mut errors) else { return errors.into_token_stream() };
    check::state(&state, &mut errors);
    if errors.is_empty() { generate::state(&state) } else { generate::stub(&state, &errors) }
}
