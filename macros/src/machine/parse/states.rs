//! `states { Name(Data): Type = EXPR lasts(EXPR) { .. }, .. }`

use proc_macro2::{Delimiter, Group, Ident, TokenStream, TokenTree};
use quote::ToTokens;
use syn::ext::IdentExt;
use syn::parse::ParseStream;
use syn::{Error, Result, Token, token};

use super::Parser;
use super::vocabulary::{clause, clause_after, exactly, expected, name, peek_word, target_name};
use crate::machine::ast::{Attributes, Data, State, Traits};
use crate::syntax::words::{self, is_group, is_punct};
use crate::syntax::{Ending, Expression, Type, is_expression};

const TRAITS: &[&str] = &["lasts", "cooldown", "runs"];

impl Parser<'_> {
    /// Reads braces, the states in them, and any default after those. None is enabled if their parent is not.
    pub(super) fn states(
        &mut self,
        input: ParseStream,
        is_enabled: bool,
    ) -> Result<(Vec<State>, Option<Ident>)> {
        if !input.peek(token::Brace) {
            return Err(expected(input, "the states in braces, as in `states { Idle, Run }`"));
        }
        let content;
        syn::braced!(content in input);
        let (mut states, mut default) = (Vec::new(), None::<Ident>);
        self.list(&content, &mut |parser, input| {
            let (attributes, is_own_enabled) = parser.attributes(input)?;
            if let Some(target) = default.take_if(|_| is_own_enabled) {
                let message = format!("a parent has one default, after its states; keep `default {target};` for the end");
                parser.lose(Error::new(target.span(), message));
            }
            if input.peek2(Ident::peek_any) && exactly(input, "default").is_some() {
                let target = parser.mention(name(input, "a state or multi")?);
                parser.semicolon_after(input, target.span())?;
                default = default.take().or(is_own_enabled.then_some(target));
            } else {
                states.extend(parser.state(input, attributes, is_enabled && is_own_enabled)?);
            }
            Ok(())
        });
        Ok((states, default))
    }

    fn state(
        &mut self,
        input: ParseStream,
        attributes: Attributes,
        is_enabled: bool,
    ) -> Result<Option<State>> {
        if let Some(span) = exactly(input, "final") {
            let message = "`final` comes after the state's name and type, as in `Dead: () final`";
            return Err(Error::new(span, message));
        }
        let name = self.declare(target_name(input, "a state's name")?);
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
            let (children, default) = self.states(input, is_enabled)?;
            (state.children, state.traits.default) = (Some(children), default);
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
                "lasts" => {
                    let is_random = &mut state.traits.lasts_at_random;
                    state.traits.lasts = Some(clause_after(input, keyword, &mut |content| {
                        *is_random = says_random(content)
                    })?);
                }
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

/// Reads the word `random`, unless it begins an expression, as in `random()` or `random * 2`.
fn says_random(input: ParseStream) -> bool {
    let ahead = input.fork();
    let is_keyword = exactly(&ahead, "random").is_some()
        && (ahead.peek(syn::Lit) && !ahead.peek(Token![-])
            || ahead.peek(Ident::peek_any) && !ahead.peek(Token![as])
            || ahead.parse::<TokenStream>().is_ok_and(has_range_operator));
    is_keyword && exactly(input, "random").is_some()
}

fn has_range_operator(tokens: TokenStream) -> bool {
    let trees: Vec<_> = tokens.into_iter().collect();
    trees.windows(2).any(|pair| pair.iter().all(|tree| is_punct(tree, '.')))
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
