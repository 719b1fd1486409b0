//! `pass(name, name.Event(EXPR, ..), ..) else ACTION`

use proc_macro2::{Ident, TokenStream, TokenTree};
use syn::parse::ParseStream;
use syn::{Error, Result, Token, token};

use super::Parser;
use super::vocabulary::{exactly, identifier};
use crate::machine::ast::{Action, Message};
use crate::syntax::Block;

/// Each `else` is a level of recursion, here and in the compiler.
const MOST_ELSES: usize = 32;

impl Parser<'_> {
    /// `word` is the `pass` that has been read.
    pub(super) fn pass(&mut self, input: ParseStream, word: &Ident) -> Result<Action> {
        let deliveries = self.deliveries(input);
        let (Ok(deliveries), false) = (deliveries, input.peek(token::Brace)) else {
            let message = "`pass` takes the names of inner machines, and no block; write `pass(legs, arms)` \
                           or `pass(legs.Stumble(2))`, say";
            self.errors.at(word.span(), message);
            if input.peek(token::Brace) {
                input.parse::<TokenTree>()?;
            }
            input.parse::<Option<Token![,]>>()?;
            return Ok(Action::Block(Block::empty(word.span())));
        };
        let otherwise = match exactly(input, "else") {
            Some(extra) if self.elses == MOST_ELSES => {
                return Err(Error::new(
                    extra,
                    format!(
                        "an arm can say `else` at most {MOST_ELSES} times; pass to several machines at once"
                    ),
                ));
            }
            Some(_) => {
                self.elses += 1;
                let action = self.action(input);
                self.elses -= 1;
                Some(Box::new(action?))
            }
            None => self.comma_after(input, word).map(|()| None)?,
        };
        Ok(Action::Pass { word: word.span(), deliveries, otherwise })
    }

    fn deliveries(&mut self, input: ParseStream) -> Result<Vec<(Ident, Option<Message>)>> {
        let content;
        syn::parenthesized!(content in input);
        let mut deliveries = Vec::new();
        while deliveries.is_empty() || !content.is_empty() {
            let delivery = self.delivery(&content);
            if delivery.is_err() || !content.is_empty() && !self.optional_comma(&content)? {
                // syn would report what is left over as well.
                content.parse::<TokenStream>()?;
                return Err(content.error("expected an inner machine"));
            }
            deliveries.push(delivery?);
        }
        Ok(deliveries)
    }

    fn delivery(&mut self, input: ParseStream) -> Result<(Ident, Option<Message>)> {
        let machine = self.mention(identifier(input, "an inner machine")?);
        if input.parse::<Option<Token![.]>>()?.is_none() {
            return Ok((machine, None));
        }
        let name = identifier(input, "an event")?;
        let arguments = input.peek(token::Paren).then(|| self.arguments(input)).transpose()?;
        Ok((machine, Some(Message { name, arguments })))
    }
}
