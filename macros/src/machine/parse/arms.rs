//! `ATTRS PATTERN after(EXPR) if EXPR => ACTION`

use proc_macro2::{Delimiter, Ident, TokenTree};
use syn::ext::IdentExt;
use syn::parse::ParseStream;
use syn::{Error, Result, Token, token};

use super::Parser;
use super::vocabulary::{clause, exactly, expected, mutable_binding, name, peek_word};
use crate::machine::ast::{
    Action, Alternative, Arm, Manner, Pattern, Prefix, Target, Timer, TimerKind,
};
use crate::syntax::words::{is_group, is_punct};
use crate::syntax::{Block, Ending, Expression};

const TIMERS: [TimerKind; 4] =
    [TimerKind::After, TimerKind::During, TimerKind::Every, TimerKind::At];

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
        if input.peek(Token![*]) || input.peek2(Token![+]) {
            peer_syntax(input)?;
        }
        let pattern = self.pattern(input)?;
        let timer = self.timer(input)?;
        if let Some(second) = self.timer(input)? {
            let message = "an arm has one timer; for more, add `timed(time);` and read \
                           `time.elapsed()` after `if`";
            return Err(Error::new(second.clause.keyword, message));
        }
        let mut condition = None;
        if self.keyword(input, &["if"]).is_some() {
            condition = Some(Expression::parse(input, Ending::Arrow, "a condition after `if`")?);
            for word in TIMERS.map(TimerKind::word) {
                if let Some(late) = exactly(input, word) {
                    return Err(Error::new(
                        late,
                        format!("`{word}(..)` comes before `if`; swap the two"),
                    ));
                }
            }
        }
        let last_test = condition.as_ref().map(|condition| ("condition", condition));
        let last_test =
            last_test.or(timer.as_ref().map(|timer| ("timer", &timer.clause.expression)));
        let action = match last_test {
            // Half typed. With the arm kept, an editor can complete its expression.
            Some((noun, test)) if input.is_empty() || input.peek(Ident::peek_any) => {
                self.errors.at(test.end, format!("add `=>` and an action after this {noun}"));
                None
            }
            _ => {
                self.arrow(input)?;
                Some(self.action(input)?)
            }
        };
        Ok(is_enabled.then_some(Arm { attributes, pattern, timer, condition, action }))
    }

    fn pattern(&mut self, input: ParseStream) -> Result<Pattern> {
        input.parse::<Option<Token![|]>>()?;
        if let Some(underscore) = exactly(input, "_") {
            return Ok(Pattern::Any(underscore));
        }
        let mut names =
            vec![self.alternative(input, "a pattern: `_`, or states as in `Idle | Run`")?];
        while input.parse::<Option<Token![|]>>()?.is_some() {
            names.push(self.alternative(input, "a state or multi after `|`")?);
        }
        Ok(Pattern::Names(names))
    }

    fn alternative(&mut self, input: ParseStream, what: &str) -> Result<Alternative> {
        const SHAPE: &str = "one name for the leaf's data, as in `Loading(level)`";
        let name = self.mention(bare_name(input, what)?);
        if !input.peek(token::Paren) {
            return Ok(Alternative { name, data: None });
        }
        let content;
        syn::parenthesized!(content in input);
        let binding = mutable_binding(&content, SHAPE)?;
        content.parse::<Option<Token![,]>>()?;
        if content.is_empty() {
            Ok(Alternative { name, data: Some(binding) })
        } else {
            Err(expected(&content, SHAPE))
        }
    }

    fn timer(&mut self, input: ParseStream) -> Result<Option<Timer>> {
        let Some(keyword) = self.keyword(input, &TIMERS.map(TimerKind::word)) else {
            return Ok(None);
        };
        let (clause, kind) =
            (clause(input, keyword)?, TIMERS.into_iter().find(|kind| kind.word() == keyword.0));
        Ok(kind.map(|kind| Timer { kind, clause }))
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
    pub(super) fn action(&mut self, input: ParseStream) -> Result<Action> {
        if let Some(block) = self.block(input)? {
            self.optional_comma(input)?;
            return Ok(Action::Block(block));
        }
        if let Some(word) = peek_word(input).filter(|word| word == "finish" || word == "wait") {
            Ident::parse_any(input)?;
            if word == "finish" {
                return Ok(Action::Finish(word.span(), self.block_and_comma(input, &word)?));
            }
            if input.peek(token::Brace) {
                return Err(Error::new(input.span(), "`wait` takes no block; remove it"));
            }
            self.comma_after(input, &word)?;
            return Ok(Action::Wait(word.span()));
        }
        if let Some(word) = peek_word(input).filter(|word| word == "pass") {
            Ident::parse_any(input)?;
            return self.pass(input, &word);
        }
        let manner = self.manner(input);
        let prefix = self.modifier(input, &["only", "resume"]);
        let prefix = prefix.map(|word| if word == "only" { Prefix::Only } else { Prefix::Resume });
        let name = self.mention(bare_name(input, "a target, a block, `finish` or `wait`")?);
        let arguments = input.peek(token::Paren).then(|| self.arguments(input)).transpose()?;
        let block = self.block_and_comma(input, &name)?;
        Ok(Action::Target(Target { manner, prefix, name, arguments, block }))
    }

    fn block(&mut self, input: ParseStream) -> Result<Option<Block>> {
        let block = Block::parse(input)?;
        if let Some(error) = block.as_ref().and_then(action_inside) {
            self.lose(error);
        }
        Ok(block)
    }

    /// Reads what may follow an action whose last name is `last`.
    fn block_and_comma(&mut self, input: ParseStream, last: &Ident) -> Result<Option<Block>> {
        let block = self.block(input)?;
        if block.is_some() {
            self.optional_comma(input)?;
        } else {
            self.comma_after(input, last)?;
        }
        Ok(block)
    }

    pub(super) fn arguments(&mut self, input: ParseStream) -> Result<Vec<Expression>> {
        let content;
        syn::parenthesized!(content in input);
        let mut arguments = Vec::new();
        while !content.is_empty() {
            arguments.push(Expression::parse(&content, Ending::Comma, "an expression")?);
            if !content.is_empty() && !self.optional_comma(&content)? {
                return Err(expected(&content, "`,` or `)`"));
            }
        }
        Ok(arguments)
    }

    pub(super) fn manner(&mut self, input: ParseStream) -> Manner {
        match self.modifier(input, &["reset", "cancel", "force"]) {
            Some("reset") => Manner::Reset,
            Some("cancel") => Manner::Cancel,
            Some(_) => Manner::Force,
            None => Manner::Set,
        }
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

/// Recognises `{ ..; force Flinch }` and `{ ..; finish }`.
fn action_inside(block: &Block) -> Option<Error> {
    let trees: Vec<_> = block.statements.clone().into_iter().collect();
    let last_statement =
        trees.rsplit(|tree| is_punct(tree, ';')).find(|trees| !trees.is_empty())?;
    if let [TokenTree::Ident(word)] | [.., TokenTree::Group(_), TokenTree::Ident(word)] =
        last_statement
        && (word == "finish" || word == "done")
    {
        let message =
            format!("a block cannot say `{word}`; put it in front, as in `{word} {{ .. }}`");
        return Some(Error::new(word.span(), message));
    }
    let [TokenTree::Ident(word), TokenTree::Ident(target)] = last_statement else { return None };
    let is_ours = ["reset", "cancel", "force", "only", "resume"].iter().any(|ours| word == ours);
    let message = format!("a block cannot change the state; write `{word} {target} {{ .. }}`");
    is_ours.then(|| Error::new(word.span(), message))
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
