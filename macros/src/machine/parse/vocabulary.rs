//! Keywords, names and separators, each with an answer to the usual typos.

use proc_macro2::{Ident, Span};
use syn::ext::IdentExt;
use syn::parse::ParseStream;
use syn::{Error, Result, Token, token};

use super::Parser;
use crate::machine::ast::{Binding, Clause};
use crate::machine::naming;
use crate::syntax::{Ending, Expression, nearest, words};

/// A new keyword cannot join these, since a program may have it as a name.
const RESERVED: &[&str] = &[
    "ALL", "after", "auto", "buffer", "cancel", "default", "finish", "force", "initial", "machine",
    "multi", "observe", "on", "only", "reset", "resume", "states", "tick", "timed", "view", "wait",
];

pub(super) fn peek_word(input: ParseStream) -> Option<Ident> {
    input.cursor().ident().map(|(word, _)| word)
}

/// Reads the next word if it is exactly `keyword`.
pub(super) fn exactly(input: ParseStream, keyword: &str) -> Option<Span> {
    peek_word(input).filter(|word| word == keyword)?;
    Ident::parse_any(input).ok().map(|word| word.span())
}

/// Points at the next token. syn's own errors would add "unexpected end of input".
pub(super) fn expected(input: ParseStream, what: &str) -> Error {
    Error::new(input.span(), format!("expected {what}"))
}

/// Reads any identifier. `what` describes it in an error.
pub(super) fn identifier(input: ParseStream, what: &str) -> Result<Ident> {
    let word = Ident::parse_any(input).map_err(|_| expected(input, what))?;
    // `gen` is a name before edition 2024, and in that edition rustc objects by itself.
    if word != "gen" && naming::is_keyword(&word.to_string()) {
        let message = format!("expected {what}, but `{word}` is a keyword of Rust");
        return Err(Error::new(word.span(), message));
    }
    Ok(word)
}

/// Reads an identifier, or `_` as `None`.
pub(super) fn binding(input: ParseStream, what: &str) -> Result<Option<Ident>> {
    if exactly(input, "_").is_some() { Ok(None) } else { identifier(input, what).map(Some) }
}

/// Reads a name that may be `mut`, or `_` as `None`.
pub(super) fn mutable_binding(input: ParseStream, what: &str) -> Result<Option<Binding>> {
    let is_mut = exactly(input, "mut").is_some();
    Ok(binding(input, what)?.map(|name| Binding { name, is_mut }))
}

/// Reads the `(EXPR)` after `keyword`.
pub(super) fn clause(input: ParseStream, keyword: (&str, Span)) -> Result<Clause> {
    clause_after(input, keyword, &mut |_| ())
}

/// The same where `prefix` may read a word in front of the expression.
pub(super) fn clause_after(
    input: ParseStream,
    (word, keyword): (&str, Span),
    prefix: &mut dyn FnMut(ParseStream),
) -> Result<Clause> {
    let (what, example) = match word {
        "during" => ("range", "3..=5"),
        "time_scale" => ("factor", "0.5"),
        "margin" => ("number", "0.1"),
        _ => ("time", "6"),
    };
    let error = || {
        Error::new(keyword, format!("`{word}` takes one {what}; write `{word}({example})`, say"))
    };
    if !input.peek(token::Paren) {
        return Err(error());
    }
    let content;
    syn::parenthesized!(content in input);
    prefix(&content);
    let expression = Expression::parse(&content, Ending::Comma, "").map_err(|_| error())?;
    content.parse::<Option<Token![,]>>()?;
    if content.is_empty() { Ok(Clause { keyword, expression }) } else { Err(error()) }
}

/// Reads the name of a state, a multi or an event.
pub(super) fn name(input: ParseStream, what: &str) -> Result<Ident> {
    let word = identifier(input, what)?;
    if RESERVED.contains(&words::text(&word).as_str()) {
        let message = format!("expected {what}, but `{word}` is reserved here; use another name");
        return Err(Error::new(word.span(), message));
    }
    Ok(word)
}

/// Reads the name that a state or a multi is declared with. It cannot be one that an arm takes for an action.
pub(super) fn target_name(input: ParseStream, what: &str) -> Result<Ident> {
    let word = name(input, what)?;
    if word == "done" || word == "pass" {
        let message =
            format!("`{word}` is an action, so no arm could aim at this; give it a capital");
        return Err(Error::new(word.span(), message));
    }
    Ok(word)
}

impl Parser<'_> {
    /// Reads one of `keywords`. A near miss is reported, and then read as what was meant.
    pub(super) fn keyword(
        &mut self,
        input: ParseStream,
        keywords: &[&'static str],
    ) -> Option<(&'static str, Span)> {
        let word = peek_word(input)?;
        let keyword = nearest(&word.to_string(), keywords.iter().copied())?;
        if word != keyword {
            self.errors.at(word.span(), format!("`{word}` is not a keyword; write `{keyword}`"));
        }
        Ident::parse_any(input).ok().map(|word| (keyword, word.span()))
    }

    /// Reads the `,` after an entry of a list, in which `name` is the last name.
    pub(super) fn comma_after(&mut self, input: ParseStream, name: &Ident) -> Result<()> {
        if input.is_empty() || self.optional_comma(input)? {
            return Ok(());
        }
        if !input.peek(Ident::peek_any) && !input.peek(Token![#]) {
            return Err(expected(input, &format!("`,` after `{name}`")));
        }
        self.errors.at(name.span(), format!("add a `,` after `{name}`"));
        Ok(())
    }

    /// Reads a `,` if there is one, and says whether there was.
    pub(super) fn optional_comma(&mut self, input: ParseStream) -> Result<bool> {
        if let Some(semicolon) = input.parse::<Option<Token![;]>>()? {
            let message = "this list is separated by commas; replace this `;` with `,`";
            self.errors.at(semicolon.span, message);
            return Ok(true);
        }
        Ok(input.parse::<Option<Token![,]>>()?.is_some())
    }

    /// Reads the `;` of an item whose last token is at `last`.
    pub(super) fn semicolon_after(&mut self, input: ParseStream, last: Span) -> Result<()> {
        if let Some(comma) = input.parse::<Option<Token![,]>>()? {
            self.errors.at(comma.span, "this item ends in a semicolon; replace this `,` with `;`");
        } else if input.parse::<Option<Token![;]>>()?.is_none() {
            if !input.is_empty() && !input.peek(Ident::peek_any) && !input.peek(Token![#]) {
                return Err(expected(input, "`;` to end the item"));
            }
            self.errors.at(last, "add a `;` after this, to end the item");
        }
        Ok(())
    }

    /// Reports and reads a `,` or `;` where an entry should start.
    pub(super) fn extra_separator(&mut self, input: ParseStream) -> bool {
        let Some((punct, _)) = input.cursor().punct() else { return false };
        let is_extra = matches!(punct.as_char(), ',' | ';');
        if is_extra {
            self.errors.at(punct.span(), format!("remove this extra `{punct}`"));
        }
        is_extra && input.parse::<proc_macro2::Punct>().is_ok()
    }
}
