//! The parts around an item's name: its visibility, generic parameters and `where` clause.

use proc_macro2::{Delimiter, Ident, TokenStream, TokenTree};
use syn::parse::ParseStream;
use syn::{Lifetime, Result, Token, token};

use super::words::{is_word, unwrapped};
use super::{Generics, parse_type};
use crate::emit::code;

/// Empty if there is none.
pub(crate) fn visibility(input: ParseStream) -> Result<TokenStream> {
    if let Some((TokenTree::Group(fragment), _)) = input.cursor().token_tree()
        && fragment.delimiter() == Delimiter::None
        && unwrapped(&fragment.stream()).first().is_none_or(|first| is_word(first, &["pub"]))
    {
        input.parse::<TokenTree>()?;
        return Ok(fragment.stream());
    }
    let Some(public) = input.parse::<Option<Token![pub]>>()? else { return Ok(code!()) };
    // In a tuple struct, the parentheses after `pub` may be the field's type.
    let is_scope = input.cursor().group(Delimiter::Parenthesis).is_some_and(|(inside, ..)| {
        inside.ident().is_some_and(|(word, rest)| {
            word == "in" || rest.eof() && is_word(&word.into(), &["crate", "self", "super"])
        })
    });
    let scope = is_scope.then(|| input.parse::<TokenTree>()).transpose()?;
    Ok(code!(#public #scope))
}

pub(crate) fn generic_parameters(input: ParseStream) -> Result<Generics> {
    let mut generics = Generics::default();
    if input.parse::<Option<Token![<]>>()?.is_none() {
        return Ok(generics);
    }
    while input.parse::<Option<Token![>]>>()?.is_none() {
        parameter(input, &mut generics)?;
        if !input.peek(Token![>]) {
            input.parse::<Token![,]>()?;
        }
    }
    Ok(generics)
}

fn parameter(input: ParseStream, generics: &mut Generics) -> Result<()> {
    // Attributes are for the item itself, and not for the impls that repeat its parameters.
    while input.parse::<Option<Token![#]>>()?.is_some() {
        input.parse::<TokenTree>()?;
    }
    if let Some(lifetime) = input.parse::<Option<Lifetime>>()? {
        generics.add_lifetime(&lifetime);
        return bounds(input, &code!(#lifetime), generics);
    }
    let is_const = input.parse::<Option<Token![const]>>()?.is_some();
    let name: Ident = input.parse()?;
    if is_const {
        input.parse::<Token![:]>()?;
        generics.add_const(&name, &parse_type(input)?);
    } else {
        generics.add_type(&name);
        bounds(input, &code!(#name), generics)?;
    }
    if input.parse::<Option<Token![=]>>()?.is_some() {
        let is_block = input.peek(token::Brace);
        generics.set_last_default(if is_block {
            input.parse::<TokenTree>()?.into()
        } else {
            parse_type(input)?
        });
    }
    Ok(())
}

pub(crate) fn where_clause(input: ParseStream, generics: &mut Generics) -> Result<()> {
    let mut goes_on = input.parse::<Option<Token![where]>>()?.is_some();
    while goes_on && !is_at_end(input) {
        let subject = parse_type(input)?;
        input.fork().parse::<Token![:]>()?;
        bounds(input, &subject, generics)?;
        goes_on = input.parse::<Option<Token![,]>>()?.is_some();
    }
    Ok(())
}

fn bounds(input: ParseStream, subject: &TokenStream, generics: &mut Generics) -> Result<()> {
    let has_colon = input.parse::<Option<Token![:]>>()?.is_some();
    let is_empty =
        is_at_end(input) || input.peek(Token![,]) || input.peek(Token![>]) || input.peek(Token![=]);
    if has_colon && !is_empty {
        generics.bound(subject, &parse_type(input)?);
    }
    Ok(())
}

fn is_at_end(input: ParseStream) -> bool {
    input.is_empty() || input.peek(token::Brace) || input.peek(Token![;])
}
