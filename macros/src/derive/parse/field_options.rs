//! The options on a struct's field.

use proc_macro2::{Delimiter, Ident, Spacing, TokenStream, TokenTree};
use quote::ToTokens;
use syn::parse::ParseStream;
use syn::{Error, Result, token};

use super::options::{FIELD_OPTIONS, type_option_names, unknown, value, value_expression};
use crate::derive::model::{Field, Range, Setting};
use crate::syntax::words::{is_punct, unwrapped};
use crate::syntax::{Ending, Expression};

pub(super) fn field_option(word: &Ident, input: ParseStream, field: &mut Field) -> Result<()> {
    match word.to_string().as_str() {
        "default" => field.default = Some(value_expression(word, input)?),
        "range" => field.range = Some(range(value(word, input, "a..=b")?)?),
        "setting" => {
            field.setting = Some(Setting { word: word.span(), is_nested: is_nested(input)? })
        }
        name if type_option_names().contains(&name) => {
            let message =
                format!("`{word}` is an option of the whole state; move it to the struct");
            return Err(Error::new(word.span(), message));
        }
        _ => return Err(unknown(word, FIELD_OPTIONS)),
    }
    Ok(())
}

fn is_nested(input: ParseStream) -> Result<bool> {
    if !input.peek(token::Paren) {
        return Ok(false);
    }
    let content;
    let parentheses = syn::parenthesized!(content in input);
    if content.parse::<TokenStream>()?.to_string().trim_end_matches([',', ' ']) == "nested" {
        return Ok(true);
    }
    let message = "`setting` has no such form; write `setting` or `setting(nested)`";
    Err(Error::new(parentheses.span.join(), message))
}

fn range(input: ParseStream) -> Result<Range> {
    const FORMS: &str = "a range: `a..=b`, `a..` or `..=b`";
    let whole = Expression::parse(input, Ending::Comma, FORMS)?;
    let not_a_range = || Error::new_spanned(&whole, format!("expected {FORMS}"));
    let mut trees = unwrapped(&whole.to_token_stream());
    while let [TokenTree::Group(group)] = &trees[..]
        && group.delimiter() == Delimiter::Parenthesis
    {
        trees = unwrapped(&group.stream());
    }

    // No operator binds less tightly than `..`, so the first outside brackets is the range's own.
    let is_dots = |pair: &[TokenTree]| {
        let is_joint = matches!(&pair[0], TokenTree::Punct(dot) if dot.spacing() == Spacing::Joint);
        is_joint && pair.iter().all(|tree| is_punct(tree, '.'))
    };
    let Some(dots) = trees.windows(2).position(is_dots) else {
        return if whole.literal.is_some() { Err(not_a_range()) } else { Ok(Range::Value(whole)) };
    };
    let end = |trees: &[TokenTree]| {
        (!trees.is_empty()).then(|| Expression::new(trees.iter().cloned().collect()))
    };
    let lower = end(&trees[..dots]);
    match &trees[dots + 2..] {
        [equals, upper @ ..] if is_punct(equals, '=') => {
            Ok(Range::Written { lower, upper: Some(end(upper).ok_or_else(not_a_range)?) })
        }
        [] if lower.is_some() => Ok(Range::Written { lower, upper: None }),
        [] => Err(not_a_range()),
        _ => {
            let message = "a value is clamped to the end of its range, so the end must be included; \
                           write `..=`";
            Err(Error::new_spanned(
                trees[dots..dots + 2].iter().cloned().collect::<TokenStream>(),
                message,
            ))
        }
    }
}
