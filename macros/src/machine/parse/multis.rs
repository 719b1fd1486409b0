//! `auto best multi Name margin(EXPR) = [Member: EXPR, ..];` and `sequence Name = [Step, ..];`

use syn::parse::ParseStream;
use syn::{Error, Result, Token, token};

use super::Parser;
use super::items::Start;
use super::vocabulary::{clause, expected, name, target_name};
use crate::machine::ast::{Multi, MultiKind};
use crate::syntax::{Ending, Expression};

impl Parser<'_> {
    /// `first` is the word that has been read.
    pub(super) fn multi(
        &mut self,
        input: ParseStream,
        start: Start,
        first: &'static str,
    ) -> Result<()> {
        let (is_auto, kind) = self.multi_kind(input, first)?;
        let multi = self.declare(target_name(input, &format!("the {}'s name", kind.noun()))?);
        let margin =
            self.keyword(input, &["margin"]).map(|keyword| clause(input, keyword)).transpose()?;
        if input.parse::<Token![=]>().is_err() || !input.peek(token::Bracket) {
            let shape = format!("a list, as in `{} {multi} = [First, Second];`", kind.noun());
            return Err(expected(input, &shape));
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
            if input.peek(syn::Lit) && input.peek2(Token![:]) {
                let message =
                    "a score or weight comes after its member, as in `[Slam: 3]`; swap the two";
                return Err(Error::new(input.span(), message));
            }
            let member = parser.mention(name(input, "a state or multi")?);
            let figure = input.parse::<Option<Token![:]>>()?;
            let figure = figure
                .map(|_| Expression::parse(input, Ending::Comma, "a score or weight"))
                .transpose()?;
            parser.comma_after(input, &member)?;
            members.push((member, figure));
            Ok(())
        });
        self.semicolon_after(input, brackets.span.close())?;
        if start.is_enabled {
            let attributes = start.attributes;
            self.items.multis.push(Multi {
                attributes,
                is_auto,
                kind,
                name: multi,
                margin,
                members,
            });
        } else {
            self.items.disabled.push(multi);
        }
        Ok(())
    }

    /// Reads the words before the name. Also says whether the first is `auto`.
    fn multi_kind(&mut self, input: ParseStream, first: &'static str) -> Result<(bool, MultiKind)> {
        let mut word = first;
        if first == "auto" {
            let next = self.keyword(input, &["multi", "best", "random", "sequence"]);
            let (next, span) = next.ok_or_else(|| expected(input, "`multi` after `auto`"))?;
            if next == "sequence" {
                let message = "a sequence does not choose again; remove `auto`, or list the \
                               sequence in an auto multi";
                return Err(Error::new(span, message));
            }
            word = next;
        }
        let kind = match word {
            "best" => MultiKind::Best,
            "random" => MultiKind::Random,
            "sequence" => MultiKind::Sequence,
            _ => MultiKind::Ordered,
        };
        if matches!(kind, MultiKind::Best | MultiKind::Random) {
            let shape = format!("`multi`, as in `{word} multi` or `auto {word} multi`");
            self.keyword(input, &["multi"]).ok_or_else(|| expected(input, &shape))?;
        }
        Ok((first == "auto", kind))
    }
}
