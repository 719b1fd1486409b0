//! The options in `#[state(..)]`.

use proc_macro2::{Delimiter, Ident, TokenStream, TokenTree};
use syn::ext::IdentExt;
use syn::parse::{ParseStream, Parser};
use syn::{Error, Result, Token, token};

use crate::derive::model::{Field, Form, Hook, Listing, Range, State};
use crate::errors::Errors;
use crate::syntax::{self, Ending, OpenType, expression, nearest, parse_type, words};

const TYPE_OPTIONS: &[&str] =
    &["context", "machine", "priority", "movement_speed_multiplier", "crate"];
const FIELD_OPTIONS: &[&str] = &["default", "range"];

type ParseOption<'a> = &'a mut dyn FnMut(&Ident, ParseStream) -> Result<()>;

/// Calls `parse` after the first word of each option, and goes on after a mistake.
pub(super) fn options(attributes: &[TokenStream], errors: &mut Errors, parse: ParseOption) {
    let mut seen = Vec::new();
    for attribute in attributes {
        let list = match &words::unwrapped(attribute)[..] {
            [_, TokenTree::Group(list)] if list.delimiter() != Delimiter::None => list.stream(),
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
                        if expression(input, Ending::Comma, "").is_err() {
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

pub(super) fn type_option(word: &Ident, input: ParseStream, state: &mut State) -> Result<()> {
    if let Some(hook) = Hook::ALL.into_iter().find(|hook| word == hook.name()) {
        let form = form(hook, input)?;
        state.hooks.push(Listing { word: word.clone(), hook, form });
        return Ok(());
    }
    match word.to_string().as_str() {
        "context" => {
            let ty = parse_type(value(word, input, "Type")?)?;
            state.context = Some(syntax::context(&ty, &state.generics)?);
        }
        "machine" => {
            let ty = parse_type(value(word, input, "Machine")?)?;
            state.machine = Some(OpenType::new(&ty, "Machine", &state.generics));
        }
        "crate" => state.runtime = Some(parse_type(value(word, input, "path")?)?),
        "priority" => state.priority = Some(value_expression(word, input)?),
        "movement_speed_multiplier" => state.speed = Some(value_expression(word, input)?),
        name if FIELD_OPTIONS.contains(&name) => {
            let message =
                format!("`{word}` is an option of a struct's field; move it to the field");
            return Err(Error::new(word.span(), message));
        }
        _ => return Err(unknown(word, &type_option_names())),
    }
    Ok(())
}

pub(super) fn field_option(word: &Ident, input: ParseStream, field: &mut Field) -> Result<()> {
    match word.to_string().as_str() {
        "default" => field.default = Some(value_expression(word, input)?),
        "range" => field.range = range(value(word, input, "a..=b")?)?,
        name if type_option_names().contains(&name) => {
            let message =
                format!("`{word}` is an option of the whole state; move it to the struct");
            return Err(Error::new(word.span(), message));
        }
        _ => return Err(unknown(word, FIELD_OPTIONS)),
    }
    Ok(())
}

fn type_option_names() -> Vec<&'static str> {
    Hook::ALL.map(Hook::name).iter().chain(TYPE_OPTIONS).copied().collect()
}

fn unknown(word: &Ident, known: &[&str]) -> Error {
    let mend = match nearest(&word.to_string(), known.iter().copied()) {
        Some(nearest) => format!("did you mean `{nearest}`?"),
        None => format!("use one of `{}`", known.join("`, `")),
    };
    Error::new(word.span(), format!("unknown option `{word}`; {mend}"))
}

fn form(hook: Hook, input: ParseStream) -> Result<Form> {
    let name = hook.name();
    if input.peek(Token![=]) {
        let message =
            format!("a hook takes no value; list `{name}` alone, and write a method of that name");
        return Err(input.error(message));
    }
    if !input.peek(token::Paren) {
        return Ok(Form::Plain);
    }
    let content;
    let parentheses = syn::parenthesized!(content in input);
    let written = content.parse::<TokenStream>()?;
    let text = written.to_string();
    if let Some(&(_, form)) =
        hook.forms().iter().find(|(word, _)| *word == text.trim_end_matches([',', ' ']))
    {
        return Ok(form);
    }
    let forms: Vec<_> = hook.forms().iter().map(|(word, _)| format!("`{name}({word})`")).collect();
    let message = format!("`{name}` has no such form; write `{name}` or {}", forms.join(" or "));
    Err(if written.is_empty() {
        Error::new(parentheses.span.join(), message)
    } else {
        Error::new_spanned(written, message)
    })
}

/// Reads the `=` of an option.
fn value<'a>(word: &Ident, input: ParseStream<'a>, example: &str) -> Result<ParseStream<'a>> {
    if input.parse::<Token![=]>().is_err() || input.is_empty() || input.peek(Token![,]) {
        let message = format!("`{word}` needs a value; write `{word} = {example}`");
        return Err(Error::new(word.span(), message));
    }
    Ok(input)
}

fn value_expression(word: &Ident, input: ParseStream) -> Result<TokenStream> {
    expression(value(word, input, "..")?, Ending::Comma, "an expression")
}

fn range(input: ParseStream) -> Result<Range> {
    const FORMS: &str = "a range: `a..=b`, `a..` or `..=b`";
    let written = expression(input, Ending::Comma, FORMS)?;
    let parse = |input: ParseStream| {
        let lower = expression(input, Ending::Dots, FORMS).ok();
        if input.parse::<Option<Token![..=]>>()?.is_some() {
            return Ok(Range { lower, upper: Some(expression(input, Ending::Dots, FORMS)?) });
        }
        let dots = input.parse::<Token![..]>().ok();
        match (dots, input.is_empty()) {
            (Some(_), true) if lower.is_some() => Ok(Range { lower, upper: None }),
            (Some(dots), false) => {
                let message = "a value is clamped to the end of its range, so the end must be \
                               included; write `..=`";
                Err(Error::new_spanned(dots, message))
            }
            _ => Err(Error::new_spanned(&written, format!("expected {FORMS}"))),
        }
    };
    parse.parse2(words::unwrapped(&written).into_iter().collect())
}
