//! `states { Name: Type = EXPR { .. }, .. }`

use proc_macro2::{Delimiter, Group, TokenStream, TokenTree};
use quote::ToTokens;
use syn::parse::ParseStream;
use syn::{Error, Result, Token, token};

use super::Parser;
use super::vocabulary::{expected, name};
use crate::machine::ast::{State, StateType, TypeKind};
use crate::syntax::words::{self, is_group, is_punct, is_word};
use crate::syntax::{Ending, expression, parse_type};

impl Parser<'_> {
    /// Reads braces and the states in them. None is enabled if their parent is not.
    pub(super) fn states(&mut self, input: ParseStream, is_enabled: bool) -> Result<Vec<State>> {
        if !input.peek(token::Brace) {
            return Err(expected(input, "the states in braces, as in `states { Idle, Run }`"));
        }
        let content;
        syn::braced!(content in input);
        let mut states = Vec::new();
        self.list(&content, &mut |parser, input| {
            states.extend(parser.state(input, is_enabled)?);
            Ok(())
        });
        Ok(states)
    }

    fn state(&mut self, input: ParseStream, in_enabled: bool) -> Result<Option<State>> {
        let (attributes, is_enabled) = self.attributes(input)?;
        let is_enabled = is_enabled && in_enabled;
        let name = name(input, "a state's name")?;
        if input.peek(token::Paren) || input.peek(Token![<]) || input.peek(Token![::]) {
            let message = "a state's name is one word; give it a type after a colon, as in \
                           `Name: path::Type<T>`";
            return Err(Error::new(name.span(), message));
        }
        let ty = match input.parse::<Option<Token![:]>>()? {
            Some(_) => self.state_type(parse_type(input)?),
            None => self.state_type(name.to_token_stream()),
        };
        let value = input.parse::<Option<Token![=]>>()?.map(|_| value(input)).transpose()?;
        let children =
            input.peek(token::Brace).then(|| self.states(input, is_enabled)).transpose()?;
        if children.is_some() {
            self.optional_comma(input)?;
        } else {
            self.comma_after(input, &name)?;
        }
        if !is_enabled {
            self.items.disabled.push(name);
            return Ok(None);
        }
        Ok(Some(State { attributes, name, ty, value, children }))
    }

    fn state_type(&self, tokens: TokenStream) -> StateType {
        let is_parameter = |word: &proc_macro2::Ident| self.generics.declares(&words::text(word));
        let kind = match &words::unwrapped(&tokens)[..] {
            [unit @ TokenTree::Group(group)]
                if is_group(unit, Delimiter::Parenthesis) && group.stream().is_empty() =>
            {
                TypeKind::Unit
            }
            _ if self.generics.len() > 0
                && words::all(&tokens).first().is_some_and(is_parameter) =>
            {
                TypeKind::Parameter
            }
            _ => TypeKind::Named,
        };
        StateType { tokens, kind }
    }
}

/// Reads a state's value, and leaves the braces of a parent that follow it.
fn value(input: ParseStream) -> Result<TokenStream> {
    let ahead = input.fork();
    let mut trees: Vec<_> =
        expression(&ahead, Ending::Comma, "the state's value")?.into_iter().collect();
    if ends_in_children(&trees) {
        trees.pop();
    }
    for _ in &trees {
        input.parse::<TokenTree>()?;
    }
    Ok(match &trees[..] {
        // A parent's struct literal needs them here, but rustc would call them unused there.
        [TokenTree::Group(group)]
            if group.delimiter() == Delimiter::Parenthesis && ends_in_braces(group) =>
        {
            group.stream()
        }
        _ => trees.into_iter().collect(),
    })
}

fn ends_in_braces(group: &Group) -> bool {
    let parts = words::split_at_commas(group.stream());
    let last = group.stream().into_iter().last();
    parts.len() == 1 && last.is_some_and(|last| is_group(&last, Delimiter::Brace))
}

/// Tells `= Ground::new() { Walk, Run }` from `= Attack { damage: 5 }` and `= match x { .. }`.
fn ends_in_children(trees: &[TokenTree]) -> bool {
    let [.., before, TokenTree::Group(last)] = trees else { return false };
    if last.delimiter() != Delimiter::Brace {
        return false;
    }
    if is_group(before, Delimiter::Brace) {
        return true;
    }
    if is_word(&trees[0], &["if", "match"]) || is_word(before, &["const", "unsafe", "else", "loop"])
    {
        return false;
    }
    match before {
        TokenTree::Group(path) if path.delimiter() == Delimiter::None => !holds_fields(last),
        TokenTree::Ident(_) => !holds_fields(last),
        TokenTree::Punct(_) => is_punct(before, '>') && !holds_fields(last),
        TokenTree::Group(_) | TokenTree::Literal(_) => true,
    }
}

/// After a path, braces are a struct literal unless their first name starts with a capital.
fn holds_fields(braces: &Group) -> bool {
    let is_attribute = |tree: &TokenTree| is_punct(tree, '#') || is_group(tree, Delimiter::Bracket);
    match braces.stream().into_iter().find(|tree| !is_attribute(tree)) {
        Some(TokenTree::Ident(first)) => !words::text(&first).starts_with(char::is_uppercase),
        _ => true,
    }
}
