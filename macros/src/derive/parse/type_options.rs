//! The options on the type.

use proc_macro2::{Ident, TokenStream};
use quote::ToTokens;
use syn::parse::ParseStream;
use syn::{Error, Path, Result, Token, token};

use super::options::{FIELD_OPTIONS, type_option_names, unknown, value, value_expression};
use crate::derive::model::{Hook, Listing, Modifier, State};
use crate::syntax::{OpenType, Type, words};

pub(super) fn type_option(word: &Ident, input: ParseStream, state: &mut State) -> Result<()> {
    if let Some(hook) = Hook::ALL.into_iter().find(|hook| word == hook.name()) {
        let modifiers = modifiers(hook, input)?;
        state.hooks.push(Listing { word: word.clone(), hook, modifiers });
        return Ok(());
    }
    match word.to_string().as_str() {
        "context" => {
            let ty = Type::parse_tree(value(word, input, "Type")?)?;
            state.context = Some(OpenType::context(ty, &state.generics)?);
        }
        "machine" => {
            let ty = Type::parse_tree(value(word, input, "Machine")?)?;
            state.machine = Some(OpenType::new(ty, "Machine", &state.generics));
        }
        "crate" => {
            state.runtime =
                Some(Path::parse_mod_style(value(word, input, "path")?)?.into_token_stream())
        }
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

fn modifiers(hook: Hook, input: ParseStream) -> Result<Vec<Modifier>> {
    let name = hook.name();
    if input.peek(Token![=]) {
        let message =
            format!("a hook takes no value; list `{name}` alone, and write a method of that name");
        return Err(input.error(message));
    }
    if !input.peek(token::Paren) {
        return Ok(Vec::new());
    }
    let content;
    let parentheses = syn::parenthesized!(content in input);
    let written: TokenStream = content.parse()?;
    let forms: Vec<_> =
        hook.modifiers().iter().map(|each| format!("`{name}({})`", each.name())).collect();
    let no_such_form =
        format!("`{name}` has no such form; write `{name}` alone, or one of {}", forms.join(", "));

    let mut found: Vec<Modifier> = Vec::new();
    for part in words::split_at_commas(written) {
        let text = part.to_string();
        let Some(&modifier) = hook.modifiers().iter().find(|known| known.name() == text) else {
            return Err(Error::new_spanned(part, no_such_form));
        };
        let clashes = |other: &&Modifier| {
            **other == modifier || other.stands_alone() || modifier.stands_alone()
        };
        if let Some(other) = found.iter().find(clashes) {
            let message = format!("`{text}` cannot go with `{}`; remove one", other.name());
            return Err(Error::new_spanned(part, message));
        }
        if modifier == Modifier::Change && found.contains(&Modifier::Time) {
            let message = format!("the `Timing` comes last; write `{name}(change, time)`");
            return Err(Error::new_spanned(part, message));
        }
        found.push(modifier);
    }
    if found.is_empty() {
        Err(Error::new(parentheses.span.join(), no_such_form))
    } else {
        Ok(found)
    }
}
