//! `state_machine!`: parse, resolve, check, lower, generate.

mod ast;
mod catch_all;
mod check;
mod claims;
mod generate;
mod leaf_set;
mod lower;
mod methods;
mod model;
mod naming;
mod parse;
mod resolve;

use proc_macro2::TokenStream;

use crate::errors::Errors;
use ast::Names;
use parse::Parsed;

pub(crate) fn expand(input: TokenStream) -> TokenStream {
    let (mut names, mut errors) = (Names::default(), Errors::default());
    let parsed = parse::declaration(input.clone(), &mut names, &mut errors);
    let stub =
        |title, errors: &Errors| generate::stub(title, &names, &parse::type_names(&input), errors);
    let declaration = match parsed {
        Parsed::Complete(declaration) => *declaration,
        Parsed::Unsettled(question) => return generate::ask_again(&question),
        Parsed::Disabled => return TokenStream::new(),
        Parsed::Broken(title) => return stub(title, &errors),
    };
    let (title, syntax_errors) = (declaration.header.title.clone(), errors.len());
    let machine = resolve::machine(declaration, &mut errors);
    let is_resolved = errors.len() == syntax_errors;
    let Some(machine) = machine else { return stub(Some(title), &errors) };
    let can_be_written = check::machine(&machine, &mut errors);
    if !is_resolved || !can_be_written {
        return stub(Some(title), &errors);
    }
    // A typo that lost nothing, and most of what `check` finds, leave a machine that an editor can use.
    let plan = lower::machine(&machine, errors.is_empty());
    let functions = lower::rules::functions(&machine, &plan.storage, &plan.handlers);
    generate::machine(&plan, &functions, &errors)
}
