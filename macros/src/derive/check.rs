//! The mistakes in a state's options that literals give away.

use proc_macro2::{TokenStream, TokenTree};
use syn::Lit;

use super::model::{Range, State};
use crate::emit::code;
use crate::errors::Errors;
use crate::syntax::as_written;
use crate::syntax::words::{is_punct, unwrapped};

pub(super) fn state(state: &State, errors: &mut Errors) {
    priority_is_an_integer(state, errors);
    for field in &state.fields {
        range_is_in_order(&field.range, errors);
    }
}

/// The cast to `i32` would cut a fraction off without a word.
fn priority_is_an_integer(state: &State, errors: &mut Errors) {
    if let Some(priority) = &state.priority
        && let Some((_, literal)) = signed_literal(priority)
        && !matches!(literal, Lit::Int(integer) if !integer.suffix().starts_with('f'))
    {
        errors
            .over(priority, "a priority is an `i32`; write an integer or a fieldless enum's value");
    }
}

fn range_is_in_order(range: &Range, errors: &mut Errors) {
    if let Range { lower: Some(lower), upper: Some(upper) } = range
        && let (Some(low), Some(high)) = (number(lower), number(upper))
        && low > high
    {
        let (from, to) = (as_written(upper), as_written(lower));
        let message = format!("the ends of this range are swapped; write `{from}..={to}`");
        errors.over(code!(#lower #upper), message);
    }
}

fn number(tokens: &TokenStream) -> Option<f64> {
    let (sign, literal) = signed_literal(tokens)?;
    let size: f64 = match literal {
        Lit::Int(literal) => literal.base10_parse().ok()?,
        Lit::Float(literal) => literal.base10_parse().ok()?,
        Lit::Byte(literal) => literal.value().into(),
        Lit::Char(literal) => u32::from(literal.value()).into(),
        _ => return None,
    };
    Some(sign * size)
}

fn signed_literal(tokens: &TokenStream) -> Option<(f64, Lit)> {
    match &unwrapped(tokens)[..] {
        [TokenTree::Literal(literal)] => Some((1.0, Lit::new(literal.clone()))),
        [minus, TokenTree::Literal(literal)] if is_punct(minus, '-') => {
            Some((-1.0, Lit::new(literal.clone())))
        }
        _ => None,
    }
}
