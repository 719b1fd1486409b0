//! `on Event(name: Type, ..) buffer(EXPR) apart { .. }`, the other `on` items, and `events Type;`

use proc_macro2::Span;
use syn::Lifetime;
use syn::parse::ParseStream;
use syn::spanned::Spanned;
use syn::{Error, Result, Token, token};

use super::Parser;
use super::items::Start;
use super::vocabulary::{clause, exactly, expected, identifier, mutable_binding, name};
use crate::machine::ast::{Buffer, Event, News, OwnEvents, Part, Payload};
use crate::syntax::{OpenType, Type, event_lifetime};

mod keyword {
    syn::custom_keyword!(buffer);
}

impl Parser<'_> {
    pub(super) fn on(&mut self, input: ParseStream, mut start: Start) -> Result<()> {
        if input.peek2(Token![.]) {
            return self.news(input, start);
        }
        if let Some(update) = exactly(input, "update") {
            let message =
                "there is no `on update`; write `on tick`, whose arms are tried every tick";
            self.errors.at(update, message);
            return self.arms(input).map(drop);
        }
        for word in ["tick", "finish", "enter", "exit", "_"] {
            if let Some(keyword) = exactly(input, word) {
                start.keyword = keyword;
                let arms = self.arms(input)?;
                let list = match word {
                    "tick" => &mut self.items.on_tick,
                    "finish" => &mut self.items.on_finish,
                    "enter" => &mut self.items.on_enter,
                    "exit" => &mut self.items.on_exit,
                    _ => &mut self.items.on_other,
                };
                start.add(list, arms);
                return Ok(());
            }
        }
        let name = name(input, "an event's name, `tick` or `finish`")?;
        let (payload, buffer) = (self.payload(input)?, self.buffer(input)?);
        let arms = self.arms(input)?;
        if start.is_enabled {
            self.items.events.push(Event {
                attributes: start.attributes,
                name,
                payload,
                buffer,
                arms,
            });
        }
        Ok(())
    }

    fn news(&mut self, input: ParseStream, start: Start) -> Result<()> {
        let machine = self.mention(identifier(input, "an inner machine's name")?);
        input.parse::<Token![.]>()?;
        let word = identifier(input, &format!("`done` or a leaf of `{machine}`"))?;
        let (at, payload) = (input.span(), self.payload(input)?);
        let most_parts = usize::from(word == "done");
        if payload.parts.len() > most_parts || payload.braces.is_some() {
            let message = format!(
                "only `done` brings a value, and only one, as in `on {machine}.done(result: Type)`"
            );
            return Err(Error::new(at, message));
        }
        let arms = self.arms(input)?;
        if start.is_enabled {
            self.items.news.push(News {
                attributes: start.attributes,
                machine,
                word,
                payload,
                arms,
            });
        }
        Ok(())
    }

    fn payload(&mut self, input: ParseStream) -> Result<Payload> {
        let (content, mut payload);
        if input.peek(token::Paren) {
            syn::parenthesized!(content in input);
            payload = Payload::default();
        } else if input.peek(token::Brace)
            && (input.peek2(token::Brace) || input.peek2(keyword::buffer))
        {
            let braces = Some(syn::braced!(content in input).span.join());
            payload = Payload { parts: Vec::new(), braces };
        } else {
            return Ok(Payload::default());
        }
        self.list(&content, &mut |parser, input| {
            payload.parts.extend(parser.part(input, payload.braces.is_some())?);
            Ok(())
        });
        Ok(payload)
    }

    fn part(&mut self, input: ParseStream, is_field: bool) -> Result<Option<Part>> {
        let (attributes, is_enabled) = self.attributes(input)?;
        let (ahead, first) = (input.fork(), input.span());
        exactly(&ahead, "mut");
        if !ahead.peek2(Token![:]) || ahead.peek2(Token![::]) {
            return Err(expected(input, "a payload with a name and a type, as in `push: f32`"));
        }
        let binding = mutable_binding(input, "a name for the payload")?;
        if is_field && binding.is_none() {
            return Err(Error::new(
                first,
                "a struct variant's fields go by name; write the field's",
            ));
        }
        input.parse::<Token![:]>()?;
        let (ty, borrow) =
            OpenType::borrowing(Type::parse_tree(input)?, &event_lifetime(), &self.generics);
        let last_name = binding
            .as_ref()
            .map_or_else(|| syn::Ident::new("_", first), |binding| binding.name.clone());
        self.comma_after(input, &last_name)?;
        Ok(is_enabled.then_some(Part { attributes, binding, ty, borrow }))
    }

    fn buffer(&mut self, input: ParseStream) -> Result<Option<Buffer>> {
        if let Some(apart) = exactly(input, "apart") {
            return Err(Error::new(
                apart,
                "`apart` follows a buffer; write `buffer(6) apart`, say",
            ));
        }
        let Some(keyword) = self.keyword(input, &["buffer"]) else { return Ok(None) };
        let time = clause(input, keyword)?.expression;
        Ok(Some(Buffer { time, is_apart: self.keyword(input, &["apart"]).is_some() }))
    }

    pub(super) fn own_events(&mut self, input: ParseStream, start: Start) -> Result<()> {
        const SHAPE: &str = "the name of your enum, as in `events Input;`";
        if input.peek(token::Brace) {
            return Err(expected(input, SHAPE));
        }
        let tree = Type::parse_tree(input)?;
        let name = tree.span();
        let path = Type::bare_path(&tree)
            .ok_or_else(|| Error::new_spanned(&tree, format!("expected {SHAPE}")))?;
        let [(static_ty, _), (elided_ty, _)] = ["'static", "'_"].map(|lifetime| {
            OpenType::borrowing(
                tree.clone(),
                &Lifetime::new(lifetime, Span::call_site()),
                &self.generics,
            )
        });
        let (ty, borrow) = OpenType::borrowing(tree, &event_lifetime(), &self.generics);
        self.semicolon_after(input, name)?;
        start.add(
            &mut self.items.own_events,
            OwnEvents { ty, static_ty, elided_ty, path, name, borrows: borrow.is_some() },
        );
        Ok(())
    }
}
