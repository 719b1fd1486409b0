//! The items in a machine's body.

use proc_macro2::{Delimiter, Ident, Span, TokenTree};
use syn::parse::ParseStream;
use syn::{Result, Token, token};

use super::Parser;
use super::arms::peer_syntax;
use super::vocabulary::{binding, clause, exactly, expected, identifier, name, peek_word};
use crate::machine::ast::{Attributes, Item, Items, Observer, Timed, View};
use crate::syntax::words::{is_group, is_punct};
use crate::syntax::{Block, Type};

const KEYWORDS: &[&str] = &[
    "states",
    "auto",
    "best",
    "random",
    "multi",
    "sequence",
    "default",
    "initial",
    "on",
    "events",
    "observe",
    "view",
    "enum",
    "timed",
    "time_scale",
    "strict",
    "settings",
];

/// What comes before an item's own syntax.
pub(super) struct Start {
    pub(super) attributes: Attributes,
    pub(super) is_enabled: bool,
    pub(super) keyword: Span,
}

impl Start {
    pub(super) fn add<T>(self, list: &mut Vec<Item<T>>, body: T) {
        if self.is_enabled {
            list.push(Item { attributes: self.attributes, keyword: self.keyword, body });
        }
    }
}

fn ends_item(skipped: &TokenTree, rest: ParseStream) -> bool {
    is_punct(skipped, ';')
        || is_group(skipped, Delimiter::Brace)
        || peek_word(rest).is_some_and(|word| KEYWORDS.iter().any(|keyword| word == keyword))
}

impl Parser<'_> {
    pub(super) fn body(&mut self, input: ParseStream) {
        self.entries(input, ends_item, &mut Self::item);
    }

    fn item(&mut self, input: ParseStream) -> Result<()> {
        let (attributes, is_enabled) = self.attributes(input)?;
        peer_syntax(input)?;
        let Some((word, keyword)) = self.keyword(input, KEYWORDS) else {
            return Err(expected(input, &format!("an item: one of `{}`", KEYWORDS.join("`, `"))));
        };
        let start = Start { attributes, is_enabled, keyword };
        if let Some(punct) =
            input.cursor().punct().filter(|(punct, _)| ":=".contains(punct.as_char()))
        {
            let punct = punct.0;
            self.errors.at(punct.span(), format!("no `{punct}` follows `{word}`; remove it"));
            input.parse::<TokenTree>()?;
        }
        match word {
            "states" => {
                let (states, default) = self.states(input, is_enabled)?;
                if let Some(default) = default {
                    let message = format!(
                        "only a parent has a default among its states; move `default {default};` out of `states`"
                    );
                    self.lose(syn::Error::new(default.span(), message));
                }
                start.add(&mut self.items.states, states);
            }
            "auto" | "best" | "random" | "multi" | "sequence" => self.multi(input, start, word)?,
            "default" | "initial" => {
                let target = self.mention(name(input, "a state or multi")?);
                self.semicolon_after(input, target.span())?;
                let Items { default, initial, .. } = &mut self.items;
                start.add(if word == "default" { default } else { initial }, target);
            }
            "enum" => {
                let name = name(input, "the name of a generated enum")?;
                self.semicolon_after(input, name.span())?;
                start.add(&mut self.items.enums, name);
            }
            "on" => self.on(input, start)?,
            "observe" => self.observe(input, start)?,
            "view" => self.view(input, start)?,
            "events" => self.own_events(input, start)?,
            "timed" => self.timed(input, start)?,
            "time_scale" => {
                let factor = clause(input, (word, keyword))?.expression;
                self.semicolon_after(input, factor.end)?;
                start.add(&mut self.items.time_scale, factor);
            }
            "strict" => self.strict(input, start)?,
            _ => {
                self.semicolon_after(input, keyword)?;
                start.add(&mut self.items.settings, ());
            }
        }
        Ok(())
    }

    fn parenthesized_binding(&mut self, input: ParseStream, shape: &str) -> Result<Option<Ident>> {
        if !input.peek(token::Paren) {
            return Err(expected(input, shape));
        }
        let content;
        syn::parenthesized!(content in input);
        let binding = binding(&content, shape)?;
        self.optional_comma(&content)?;
        if content.is_empty() { Ok(binding) } else { Err(expected(&content, shape)) }
    }

    fn timed(&mut self, input: ParseStream, start: Start) -> Result<()> {
        let (mut binding, mut last) = (None, start.keyword);
        if input.peek(token::Paren) {
            binding = self.parenthesized_binding(input, "one name, as in `timed(time);`")?;
        }
        let by_updates = exactly(input, "by").is_some();
        if by_updates {
            let updates = self.keyword(input, &["updates"]);
            (_, last) = updates.ok_or_else(|| expected(input, "`updates` after `by`"))?;
        }
        self.semicolon_after(input, last)?;
        start.add(&mut self.items.timed, Timed { binding, by_updates });
        Ok(())
    }

    fn strict(&mut self, input: ParseStream, start: Start) -> Result<()> {
        let (mut requests, mut last) = (Vec::new(), start.keyword);
        if input.peek(token::Paren) {
            let content;
            last = syn::parenthesized!(content in input).span.close();
            self.list(&content, &mut |parser, input| {
                let manner = parser.manner(input);
                let target = parser.mention(name(input, "a state or multi")?);
                parser.comma_after(input, &target)?;
                requests.push((manner, target));
                Ok(())
            });
        }
        self.semicolon_after(input, last)?;
        start.add(&mut self.items.strict, requests);
        Ok(())
    }

    fn observe(&mut self, input: ParseStream, start: Start) -> Result<()> {
        const SHAPE: &str = "one name and a block, as in `observe(change) { .. }`";
        let binding = self.parenthesized_binding(input, SHAPE)?;
        let block = Block::parse(input)?.ok_or_else(|| expected(input, SHAPE))?;
        start.add(&mut self.items.observe, Observer { binding, block });
        Ok(())
    }

    fn view(&mut self, input: ParseStream, start: Start) -> Result<()> {
        let name: Ident = identifier(input, "the view's name")?;
        let shape = format!("a trait object, as in `view {name}: dyn Trait;`");
        input.parse::<Token![:]>().map_err(|_| expected(input, &shape))?;
        if !input.peek(Token![dyn]) {
            return Err(expected(input, &shape));
        }
        let ty = Type::parse(input)?;
        self.semicolon_after(input, name.span())?;
        if start.is_enabled {
            self.items.views.push(View { attributes: start.attributes, name, ty });
        }
        Ok(())
    }
}
