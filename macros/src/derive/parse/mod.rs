//! Reads a struct or an enum. The compiler has checked its syntax already.

mod options;

use proc_macro2::{Delimiter, Group, Ident, Literal, TokenStream, TokenTree};
use quote::ToTokens;
use syn::ext::IdentExt;
use syn::parse::{ParseStream, Parser};
use syn::{Error, Result, Token};

use super::model::{Field, Range, State};
use crate::errors::Errors;
use crate::syntax::words::{is_punct, is_word, unwrapped};
use crate::syntax::{self, parse_type};
use options::{field_option, options, type_option};

/// Returns all that could be read, so that even a state with mistakes gets a stub.
pub(super) fn state(input: TokenStream, errors: &mut Errors) -> Option<State> {
    errors.report(syntax::check_brackets(&input))?;
    let result = (|input: ParseStream| item(input, errors)).parse2(input);
    errors.report(result)
}

fn item(input: ParseStream, errors: &mut Errors) -> Result<State> {
    let attributes = our_attributes(input)?;
    syntax::visibility(input)?;
    let keyword = Ident::parse_any(input)?;
    let name = input.parse()?;
    let mut generics = syntax::generic_parameters(input)?;
    // The `where` clause comes before braces, but after a tuple struct's parentheses.
    syntax::where_clause(input, &mut generics)?;
    let body: Option<Group> = input.parse()?;
    syntax::where_clause(input, &mut generics)?;
    input.parse::<Option<Token![;]>>()?;

    let mut state = State {
        name,
        generics,
        runtime: None,
        context: None,
        machine: None,
        priority: None,
        speed: None,
        hooks: Vec::new(),
        fields: Vec::new(),
        has_default: false,
    };
    options(&attributes, errors, &mut |word, input| type_option(word, input, &mut state));
    match body {
        _ if keyword == "union" => {
            errors.at(keyword.span(), "a union cannot be a state; use a struct or an enum");
        }
        Some(variants) if keyword == "enum" => refuse_options(&variants, errors),
        Some(body) => {
            let are_named = body.delimiter() == Delimiter::Brace;
            (|input: ParseStream| fields(input, are_named, &mut state, errors))
                .parse2(body.stream())?;
        }
        None => {}
    }
    Ok(state)
}

fn fields(
    input: ParseStream,
    are_named: bool,
    state: &mut State,
    errors: &mut Errors,
) -> Result<()> {
    while !input.is_empty() {
        let attributes = our_attributes(input)?;
        syntax::visibility(input)?;
        let mut member = Literal::usize_unsuffixed(state.fields.len()).into_token_stream();
        if are_named {
            member = Ident::parse_any(input)?.into_token_stream();
            input.parse::<Token![:]>()?;
        }
        let mut field =
            Field { member, ty: parse_type(input)?, default: None, range: Range::default() };
        options(&attributes, errors, &mut |word, input| {
            state.has_default |= word == "default";
            field_option(word, input, &mut field)
        });
        state.fields.push(field);
        if !input.is_empty() {
            input.parse::<Token![,]>()?;
        }
    }
    Ok(())
}

/// Reads all the attributes, and returns what is between the brackets of each `#[state]`.
fn our_attributes(input: ParseStream) -> Result<Vec<TokenStream>> {
    let mut ours = Vec::new();
    while input.parse::<Option<Token![#]>>()?.is_some() {
        ours.extend(if_ours(&input.parse()?));
    }
    Ok(ours)
}

fn if_ours(brackets: &TokenTree) -> Option<TokenStream> {
    let TokenTree::Group(brackets) = brackets else { return None };
    let trees = unwrapped(&brackets.stream());
    let is_longer_path = trees.get(1).is_some_and(|second| is_punct(second, ':'));
    (is_word(trees.first()?, &["state"]) && !is_longer_path).then(|| brackets.stream())
}

fn refuse_options(inside_enum: &Group, errors: &mut Errors) {
    const MESSAGE: &str = "`#[state(..)]` does nothing inside an enum; put hooks on the enum itself, and \
         settings in a struct";
    let mut is_attribute = false;
    for tree in inside_enum.stream() {
        match (&tree, if_ours(&tree)) {
            (_, Some(attribute)) if is_attribute => {
                errors.push(Error::new_spanned(attribute, MESSAGE))
            }
            (TokenTree::Group(fields), _) if !is_attribute => refuse_options(fields, errors),
            _ => {}
        }
        is_attribute = is_punct(&tree, '#');
    }
}
