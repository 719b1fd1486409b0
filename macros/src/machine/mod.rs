//! `state_machine!`: parse, resolve, check, generate.

mod ast;
mod check;
mod generate;
mod model;
mod naming;
mod parse;
mod resolve;

use proc_macro2::TokenStream;

use crate::errors::Errors;
use parse::Parsed;

pub(crate) fn expand(input: TokenStream) -> TokenStream {
    let mut errors = Errors::default();
    let declaration = match parse::declaration(input.clone(), &mut errors) {
        Parsed::Complete(declaration) => *declaration,
        Parsed::Unsettled(question) => return generate::ask_again(&question),
        Parsed::Disabled => return TokenStream::new(),
        Parsed::Broken(title) => return generate::stub(title.as_ref(), &input, &errors),
    };
    let title = declaration.header.title.clone();
    let slips = errors.len();
    let machine = resolve::machine(declaration, &mut errors);
    let is_sound = errors.len() == slips;
    if let Some(machine) = &machine {
        check::machine(machine, &mut errors);
    }
    match machine {
        // Slips, and what `check` finds, leave a machine that an editor can go on using.
        Some(machine) if is_sound => generate::machine(&machine, &errors),
        _ => generate::stub(Some(&title), &input, &errors),
    }
}
