//! The macros of `multistate`. Depend on that crate, which re-exports and documents them.

mod derive;
mod emit;
mod errors;
mod machine;
mod syntax;

use proc_macro::TokenStream;

// The runtime's documentation of each macro comes first, and rustdoc appends these lines to it.

/// The manual's page on errors shows every mistake that the derive reports.
#[proc_macro_derive(CharacterState, attributes(state))]
pub fn derive_character_state(input: TokenStream) -> TokenStream {
    derive::expand(input.into()).into()
}

/// The manual's page on errors shows every mistake that the macro reports.
#[proc_macro]
pub fn state_machine(input: TokenStream) -> TokenStream {
    machine::expand(input.into()).into()
}
