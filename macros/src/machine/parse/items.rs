//! The items in a machine's body.

use proc_macro2::{Delimiter, Ident, Span, TokenTree};
use syn::parse::ParseStream;
use syn::{Error, Result, Token, token};

use super::Parser;
use super::arms::{block, parenthesized_expression, peer_syntax};
use super::vocabulary::{binding, exactly, expected, identifier, name, peek_word};
use crate::emit::code;
use crate::machine::ast::{Attributes, Event, Item, Multi, Observer, Payload, View};
use crate::syntax::words::{is_group, is_punct};
use crate::syntax::{first_borrow, parse_type, split_outside_angles};

const KEYWORDS: &[&str] =
    &["states", "auto", "multi", "default", "initial", "on", "observe", "view", "enum", "timed"];

/// What comes before an item's own syntax.
struct Start {
    attributes: Attributes,
    is_enabled: bool,
    keyword: Span,
}

impl Start {
    fn add<T>(self, list: &mut Vec<Item<T>>, body: T) {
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
                let states = self.states(input, is_enabled)?;
                start.add(&mut self.items.states, states);
            }
            "auto" => {
                self.keyword(input, &["multi"])
                    .ok_or_else(|| expected(input, "`multi` after `auto`"))?;
                self.multi(input, start, true)?;
            }
            "multi" => self.multi(input, start, false)?,
            "default" | "initial" | "enum" => {
                let what = if word == "enum" {
                    "the name of a generated enum"
                } else {
                    "a state or multi"
                };
                let name = name(input, what)?;
                self.semicolon_after(input, name.span())?;
                let list = match word {
                    "default" => &mut self.items.default,
                    "initial" => &mut self.items.initial,
                    _ => &mut self.items.enums,
                };
                start.add(list, name);
            }
            "on" => self.on(input, start)?,
            "observe" => self.observe(input, start)?,
            "view" => self.view(input, start)?,
            _ => {
                self.semicolon_after(input, keyword)?;
                start.add(&mut self.items.timed, ());
            }
        }
        Ok(())
    }

    fn multi(&mut self, input: ParseStream, start: Start, is_auto: bool) -> Result<()> {
        let multi = name(input, "the multi's name")?;
        if input.parse::<Token![=]>().is_err() || !input.peek(token::Bracket) {
            return Err(expected(
                input,
                &format!("a list, as in `multi {multi} = [First, Second];`"),
            ));
        }
        let content;
        let brackets = syn::bracketed!(content in input);
        let mut members = Vec::new();
        self.list(&content, &mut |parser, input| {
            if input.peek(Token![#]) {
                let message = "a member takes no attributes; put `#[cfg]` on the state itself, \
                               and it drops out of every list";
                return Err(Error::new(input.span(), message));
            }
            let member = name(input, "a state or multi")?;
            parser.comma_after(input, &member)?;
            members.push(member);
            Ok(())
        });
        self.semicolon_after(input, brackets.span.close())?;
        if start.is_enabled {
            self.items.multis.push(Multi {
                attributes: start.attributes,
                is_auto,
                name: multi,
                members,
            });
        } else {
            self.items.disabled.push(multi);
        }
        Ok(())
    }

    fn on(&mut self, input: ParseStream, mut start: Start) -> Result<()> {
        if let Some(keyword) = exactly(input, "tick") {
            start.keyword = keyword;
            let arms = self.arms(input)?;
            start.add(&mut self.items.on_tick, arms);
            return Ok(());
        }
        if let Some(keyword) = exactly(input, "finish") {
            start.keyword = keyword;
            let arms = self.arms(input)?;
            start.add(&mut self.items.on_finish, arms);
            return Ok(());
        }
        let name = name(input, "an event's name, `tick` or `finish`")?;
        let payload = if input.peek(token::Paren) {
            self.payload(input, start.is_enabled)?
        } else {
            Vec::new()
        };
        let buffer = self.keyword(input, &["buffer"]);
        let buffer = buffer.map(|keyword| parenthesized_expression(input, keyword)).transpose()?;
        let arms = self.arms(input)?;
        if start.is_enabled {
            let attributes = start.attributes;
            self.items.events.push(Event { attributes, name, payload, buffer, arms });
        }
        Ok(())
    }

    fn payload(&mut self, input: ParseStream, is_enabled: bool) -> Result<Vec<Payload>> {
        const OWNED: &str =
            "an event owns its payload; use an owned type, or reach this through the context";
        let content;
        syn::parenthesized!(content in input);
        let mut payload = Vec::new();
        self.list(&content, &mut |parser, input| {
            if !input.peek2(Token![:]) || input.peek2(Token![::]) {
                return Err(expected(input, "a payload with a name and a type, as in `push: f32`"));
            }
            let name = identifier(input, "a name for the payload")?;
            input.parse::<Token![:]>()?;
            let ty = parse_type(input)?;
            parser.comma_after(input, &name)?;
            // Until every `cfg` is settled, the event may yet turn out to be disabled.
            let counts = is_enabled && parser.unanswered.is_none();
            if let Some(borrow) = first_borrow(&ty).filter(|_| counts) {
                parser.lose(Error::new(borrow, OWNED));
            }
            payload.push(Payload { name, ty });
            Ok(())
        });
        Ok(payload)
    }

    fn observe(&mut self, input: ParseStream, start: Start) -> Result<()> {
        const SHAPE: &str = "one name and a block, as in `observe(change) { .. }`";
        if !input.peek(token::Paren) {
            return Err(expected(input, SHAPE));
        }
        let content;
        syn::parenthesized!(content in input);
        let binding = binding(&content, SHAPE)?;
        self.optional_comma(&content)?;
        if !content.is_empty() {
            return Err(expected(&content, SHAPE));
        }
        let block = block(input)?.ok_or_else(|| expected(input, SHAPE))?;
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
        let ty = parse_type(input)?;
        let ty = if split_outside_angles(&ty, '+').len() == 1 { ty } else { code!((#ty)) };
        self.semicolon_after(input, name.span())?;
        if start.is_enabled {
            self.items.views.push(View { attributes: start.attributes, name, ty });
        }
        Ok(())
    }
}
