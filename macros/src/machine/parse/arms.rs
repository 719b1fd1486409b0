//! `ATTRS PATTERN after(EXPR) if EXPR => ACTION`

use proc_macro2::{Delimiter, Ident, Span, TokenStream, TokenTree};
use syn::ext::IdentExt;
use syn::parse::ParseStream;
use syn::{Error, Result, Token, token};

use super::Parser;
use super::vocabulary::{exactly, expected, name, peek_word};
use crate::emit::{code, end_of};
use crate::machine::ast::{Action, After, Aim, Arm, Block, Manner, Pattern};
use crate::syntax::words::{is_group, is_punct};
use crate::syntax::{Ending, expression};

mod keyword {
    syn::custom_keyword!(after);
}

fn ends_arm(skipped: &TokenTree, _: ParseStream) -> bool {
    is_punct(skipped, ',') || is_group(skipped, Delimiter::Brace)
}

impl Parser<'_> {
    /// Reads braces and the arms in them.
    pub(super) fn arms(&mut self, input: ParseStream) -> Result<Vec<Arm>> {
        if !input.peek(token::Brace) {
            return Err(expected(input, "arms in braces, as in `{ Idle => Run, _ => {} }`"));
        }
        let content;
        syn::braced!(content in input);
        let mut arms = Vec::new();
        self.entries(&content, ends_arm, &mut |parser, input| {
            arms.extend(parser.arm(input)?);
            Ok(())
        });
        Ok(arms)
    }

    fn arm(&mut self, input: ParseStream) -> Result<Option<Arm>> {
        let (attributes, is_enabled) = self.attributes(input)?;
        if input.peek(Token![*]) || input.peek2(Token![+]) || input.peek2(token::Paren) {
            peer_syntax(input)?;
        }
        let pattern = pattern(input)?;
        let mut after = None;
        if let Some(keyword) = self.keyword(input, &["after"]) {
            after =
                Some(After { keyword: keyword.1, time: parenthesized_expression(input, keyword)? });
        }
        let mut condition = None;
        if self.keyword(input, &["if"]).is_some() {
            condition = Some(expression(input, Ending::Arrow, "a condition after `if`")?);
            if let Some(late) = exactly(input, "after") {
                return Err(Error::new(late, "`after(..)` comes before `if`; swap the two"));
            }
        }
        let action = match &condition {
            // Half typed. With the arm kept, an editor can complete the condition.
            Some(condition) if input.is_empty() || input.peek(Ident::peek_any) => {
                let end = end_of(condition);
                self.errors.at(end, "add `=>` and an action after this condition");
                Action::Block(Block { braces: end, inner_attributes: code!(), statements: code!() })
            }
            _ => {
                self.arrow(input)?;
                self.action(input)?
            }
        };
        Ok(is_enabled.then_some(Arm { attributes, pattern, after, condition, action }))
    }

    fn arrow(&mut self, input: ParseStream) -> Result<()> {
        const MEND: &str = "an arm's arrow is `=>`; write that instead";
        if input.parse::<Option<Token![=>]>>()?.is_some() {
            return Ok(());
        }
        if let Some(arrow) = input.parse::<Option<Token![->]>>()? {
            self.errors.over(arrow, MEND);
        } else if let Some(equals) = input.parse::<Option<Token![=]>>()? {
            self.errors.over(equals, MEND);
        } else if input.peek(Token![,]) {
            let comma: Token![,] = input.parse()?;
            return Err(Error::new(
                comma.span,
                "expected `=>`; to match several states, write `A | B`",
            ));
        } else {
            return Err(expected(input, "`=>`, as in `State after(time) if condition => Target`"));
        }
        Ok(())
    }

    /// Reads an action and the comma after it.
    fn action(&mut self, input: ParseStream) -> Result<Action> {
        if let Some(block) = block(input)? {
            if let Some(error) = target_inside(&block) {
                self.lose(error);
            }
            self.optional_comma(input)?;
            return Ok(Action::Block(block));
        }
        if let Some(word) = peek_word(input).filter(|word| word == "finish" || word == "wait") {
            Ident::parse_any(input)?;
            if input.peek(token::Brace) {
                return Err(Error::new(
                    input.span(),
                    format!("`{word}` takes no block; remove it"),
                ));
            }
            self.comma_after(input, &word)?;
            return Ok(if word == "wait" {
                Action::Wait(word.span())
            } else {
                Action::Finish(word.span())
            });
        }
        let manner = match self.modifier(input, &["reset", "cancel", "force"]) {
            Some("reset") => Manner::Reset,
            Some("cancel") => Manner::Cancel,
            Some(_) => Manner::Force,
            None => Manner::Set,
        };
        let aim = match self.modifier(input, &["only", "resume"]) {
            Some("only") => Aim::Only,
            Some(_) => Aim::Resume,
            None => Aim::Target,
        };
        let name = bare_name(input, "a target, a block, `finish` or `wait`")?;
        let block = block(input)?;
        if block.is_some() {
            self.optional_comma(input)?;
        } else {
            self.comma_after(input, &name)?;
        }
        Ok(Action::Change { manner, aim, name, block })
    }

    /// Reads a keyword in front of a target. A state may be called `Reset`, so a near miss counts
    /// only if another word of the same arm follows it.
    fn modifier(&mut self, input: ParseStream, keywords: &[&'static str]) -> Option<&'static str> {
        let word = peek_word(input)?;
        let is_exact = keywords.iter().any(|keyword| word == keyword);
        let starts_next_arm = input.peek3(Token![=>])
            || input.peek3(Token![|])
            || input.peek3(Token![if])
            || input.peek3(keyword::after);
        if !is_exact && (!input.peek2(Ident::peek_any) || starts_next_arm) {
            return None;
        }
        self.keyword(input, keywords).map(|(keyword, _)| keyword)
    }
}

/// Recognises `{ ..; force Flinch }`, in which the two words are no Rust.
fn target_inside(block: &Block) -> Option<Error> {
    let trees: Vec<_> = block.statements.clone().into_iter().collect();
    let last_statement =
        trees.rsplit(|tree| is_punct(tree, ';')).find(|trees| !trees.is_empty())?;
    let [TokenTree::Ident(word), TokenTree::Ident(target)] = last_statement else { return None };
    let is_ours = ["reset", "cancel", "force", "only", "resume"].iter().any(|ours| word == ours);
    let message = format!("a block cannot change the state; write `{word} {target} {{ .. }}`");
    is_ours.then(|| Error::new(word.span(), message))
}

fn pattern(input: ParseStream) -> Result<Pattern> {
    input.parse::<Option<Token![|]>>()?;
    if let Some(underscore) = exactly(input, "_") {
        return Ok(Pattern::Any(underscore));
    }
    let mut names = vec![bare_name(input, "a pattern: `_`, or states as in `Idle | Run`")?];
    while input.parse::<Option<Token![|]>>()?.is_some() {
        names.push(bare_name(input, "a state or multi after `|`")?);
    }
    Ok(Pattern::Names(names))
}

/// Reads a name that, out of habit, may have been written as a path.
fn bare_name(input: ParseStream, what: &str) -> Result<Ident> {
    if let Some(prefix) = peek_word(input).filter(|_| input.peek2(Token![::])) {
        return Err(Error::new(
            prefix.span(),
            format!("write the name alone; remove `{prefix}::`"),
        ));
    }
    name(input, what)
}

/// Recognises a transition in the style of other state machine crates.
pub(super) fn peer_syntax(input: ParseStream) -> Result<()> {
    let is_transition = input.peek(Token![*])
        || input.peek2(Token![+])
        || input.peek2(Token![=>])
        || input.peek2(Token![->])
        || input.peek2(token::Paren) && input.peek3(Token![=>])
        || peek_word(input).is_some_and(|word| word == "transitions");
    if is_transition {
        let message =
            "transitions are grouped by event here; write `on Event { From => To, _ => {} }`";
        return Err(Error::new(input.span(), message));
    }
    Ok(())
}

/// Reads the `(EXPR)` after `keyword`.
pub(super) fn parenthesized_expression(
    input: ParseStream,
    (keyword, span): (&str, Span),
) -> Result<TokenStream> {
    let error =
        || Error::new(span, format!("`{keyword}` takes one time; write `{keyword}(6)`, say"));
    if !input.peek(token::Paren) {
        return Err(error());
    }
    let content;
    syn::parenthesized!(content in input);
    let time = expression(&content, Ending::Comma, "").map_err(|_| error())?;
    content.parse::<Option<Token![,]>>()?;
    if content.is_empty() { Ok(time) } else { Err(error()) }
}

/// Reads a block if one comes next. Its statements are not parsed.
pub(super) fn block(input: ParseStream) -> Result<Option<Block>> {
    if !input.peek(token::Brace) {
        return Ok(None);
    }
    let content;
    let braces = syn::braced!(content in input).span.join();
    let mut inner_attributes = code!();
    while content.peek(Token![#]) && content.peek2(Token![!]) && content.peek3(token::Bracket) {
        for _ in 0..3 {
            inner_attributes.extend([content.parse::<TokenTree>()?]);
        }
    }
    Ok(Some(Block { braces, inner_attributes, statements: content.parse()? }))
}
