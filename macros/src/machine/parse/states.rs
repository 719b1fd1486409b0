//! `states { Name(Data): Type = EXPR lasts(EXPR) { .. }, .. }`

use proc_macro2::{Delimiter, Group, TokenTree};
use quote::ToTokens;
use syn::parse::ParseStream;
use syn::{Error, Result, Token, token};

use super::Parser;
use super::vocabulary::{clause, exactly, expected, peek_word, target_name};
use crate::machine::ast::{Data, State, Traits};
use crate::syntax::words::{self, is_group, is_punct};
use crate::syntax::{Ending, Expression, Type, is_expression};

const TRAITS: &[&str] = &["lasts", "cooldown", "runs"];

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
        if let Some(span) = exactly(input, "final") {
            let message = "`final` comes after the state's name and type, as in `Dead: () final`";
            return Err(Error::new(span, message));
        }
        let name = target_name(input, "a state's name")?;
        if input.peek(Token![<]) || input.peek(Token![::]) {
            let message = "a state's name is one word; give it a type after a colon, as in \
                           `Name: path::Type<T>`";
            return Err(Error::new(name.span(), message));
        }
        let data = input.peek(token::Paren).then(|| data(input)).transpose()?;
        let ty = match input.parse::<Option<Token![:]>>()? {
            Some(_) => Type::parse(input)?,
            None => Type::from_tokens(name.to_token_stream()),
        };
        let value = input.parse::<Option<Token![=]>>()?.map(|_| value(input)).transpose()?;
        let mut state =
            State { attributes, name, data, ty, value, traits: Traits::default(), children: None };
        self.traits(input, &mut state, is_enabled)?;
        if input.peek(token::Brace) {
            state.children = Some(self.states(input, is_enabled)?);
            self.optional_comma(input)?;
        } else {
            self.comma_after(input, &state.name)?;
        }
        if !is_enabled {
            self.items.disabled.push(state.name);
            return Ok(None);
        }
        Ok(Some(state))
    }

    fn traits(&mut self, input: ParseStream, state: &mut State, is_enabled: bool) -> Result<()> {
        let mut seen = Vec::new();
        loop {
            // A near miss with no parentheses is more likely the next state, after a missing comma.
            let may_be_trait = input.peek2(token::Paren)
                || peek_word(input).is_some_and(|word| TRAITS.iter().any(|known| word == known));
            let keyword = match exactly(input, "final") {
                Some(span) => Some(("final", span)),
                None => may_be_trait.then(|| self.keyword(input, TRAITS)).flatten(),
            };
            let Some(keyword @ (word, span)) = keyword else { break };
            match seen.iter().find(|&&(other, _)| other == word) {
                Some(&(_, first)) => {
                    self.errors.conflict(first, span, format!("`{word}` is given twice; keep one"))
                }
                None => seen.push(keyword),
            }
            match word {
                "lasts" => state.traits.lasts = Some(clause(input, keyword)?),
                "cooldown" => state.traits.cooldown = Some(clause(input, keyword)?),
                "runs" => self.runs(input, state, span, is_enabled)?,
                _ => state.traits.is_final = true,
            }
        }
        match seen.first() {
            Some(&(word, span)) if input.peek(Token![:]) || input.peek(Token![=]) => {
                Err(Error::new(
                    span,
                    format!("`{word}` comes after the state's type and value; move it to the end"),
                ))
            }
            _ => Ok(()),
        }
    }
}

fn data(input: ParseStream) -> Result<Data> {
    let content;
    syn::parenthesized!(content in input);
    let tree = Type::parse_tree(&content)?;
    content.parse::<Option<Token![,]>>()?;
    if !content.is_empty() {
        return Err(Error::new(
            content.span(),
            "a leaf holds one value; put these in a tuple or a struct",
        ));
    }
    Ok(Data { ty: Type::new(&tree), text: Type::text_of(&tree) })
}

/// Reads a state's value, and leaves the braces of a parent that follow it.
///
/// `= Ground { Walk, Run }` looks like a struct literal, and is still an expression without its braces.
fn value(input: ParseStream) -> Result<Expression> {
    let mut trees = Expression::peek(input, Ending::Comma, "the state's value")?;
    let ahead = input.fork();
    Expression::take(&ahead, trees.clone())?;
    if let [before @ .., TokenTree::Group(last)] = &trees[..]
        && last.delimiter() == Delimiter::Brace
        && !ahead.peek(token::Brace)
        && !holds_fields(last)
        && is_expression(before)
    {
        trees.pop();
    }
    Expression::take(input, trees)
}

/// After a path, braces are a struct literal unless their first name starts with a capital.
fn holds_fields(braces: &Group) -> bool {
    let is_attribute = |tree: &TokenTree| is_punct(tree, '#') || is_group(tree, Delimiter::Bracket);
    match braces.stream().into_iter().find(|tree| !is_attribute(tree)) {
        Some(TokenTree::Ident(first)) => !words::text(&first).starts_with(char::is_uppercase),
        _ => true,
    }
}
