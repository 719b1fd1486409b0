//! The list of options in `#[state(..)]`, wherever it stands.

use proc_macro2::{Ident, TokenTree};
use syn::ext::IdentExt;
use syn::parse::{ParseStream, Parser};
use syn::{Error, Meta, Result, Token};

use crate::derive::model::Hook;
use crate::errors::Errors;
use crate::syntax::{Ending, Expression, nearest};

pub(super) const FIELD_OPTIONS: &[&str] = &["default", "range", "setting"];

pub(super) fn type_option_names() -> Vec<&'static str> {
    let others = ["context", "machine", "priority", "movement_speed_multiplier", "crate"];
    Hook::ALL.map(Hook::name).into_iter().chain(others).collect()
}

type ParseOption<'a> = &'a mut dyn FnMut(&Ident, ParseStream) -> Result<()>;

/// Calls `parse` after the first word of each option, and goes on after a mistake.
pub(super) fn options<'a>(
    attributes: impl Iterator<Item = &'a Meta>,
    errors: &mut Errors,
    parse: ParseOption,
) {
    let mut seen = Vec::new();
    for attribute in attributes {
        let list = match attribute {
            Meta::List(list) => list.tokens.clone(),
            _ => {
                errors.over(attribute, "options go in parentheses: `#[state(can_enter, ..)]`");
                continue;
            }
        };
        let read = |input: ParseStream| {
            while !input.is_empty() {
                if let Err(error) = option(input, &mut seen, errors, parse) {
                    errors.push(error);
                    // A value may hold commas, which do not end the option.
                    while !input.is_empty() && input.parse::<Option<Token![,]>>()?.is_none() {
                        if Expression::parse(input, Ending::Comma, "").is_err() {
                            input.parse::<TokenTree>()?;
                        }
                    }
                }
            }
            Ok(())
        };
        let result = read.parse2(list);
        // syn complains again of whatever a failed option left unread.
        if errors.is_empty() {
            errors.report(result);
        }
    }
}

fn option(
    input: ParseStream,
    seen: &mut Vec<Ident>,
    errors: &mut Errors,
    parse: ParseOption,
) -> Result<()> {
    if input.peek(Token![,]) {
        return Err(input.error("remove this extra `,`"));
    }
    let word = Ident::parse_any(input)
        .map_err(|error| Error::new(error.span(), "expected the name of an option"))?;
    parse(&word, input)?;
    match seen.iter().find(|first| **first == word) {
        Some(first) => {
            let message = format!("`{word}` is given twice; remove one");
            errors.conflict(first.span(), word.span(), message);
        }
        None => seen.push(word.clone()),
    }
    if input.is_empty() || input.parse::<Option<Token![,]>>()?.is_some() {
        return Ok(());
    }
    if let Some(semicolon) = input.parse::<Option<Token![;]>>()? {
        errors.at(semicolon.span, "options are separated by commas; replace this `;` with `,`");
    } else if input.peek(Ident::peek_any) {
        errors.at(word.span(), format!("add a `,` after the option `{word}`"));
    } else {
        return Err(input.error(format!("expected `,` after the option `{word}`")));
    }
    Ok(())
}

pub(super) fn unknown(word: &Ident, known: &[&str]) -> Error {
    let mend = match nearest(&word.to_string(), known.iter().copied()) {
        Some(nearest) => format!("did you mean `{nearest}`?"),
        None => format!("use one of `{}`", known.join("`, `")),
    };
    Error::new(word.span(), format!("unknown option `{word}`; {mend}"))
}

/// Reads the `=` of an option.
pub(super) fn value<'a>(
    word: &Ident,
    input: ParseStream<'a>,
    example: &str,
) -> Result<ParseStream<'a>> {
    if input.parse::<Token![=]>().is_err() || input.is_empty() || input.peek(Token![,]) {
        let message = format!("`{word}` needs a value; write `{word} = {example}`");
        return Err(Error::new(word.span(), message));
    }
    Ok(input)
}

pub(super) fn value_expression(word: &Ident, input: ParseStream) -> Result<Expression> {
    Expression::parse(value(word, input, "..")?, Ending::Comma, "an expression")
}
