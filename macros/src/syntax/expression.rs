//! Finds where a user's expression ends, without parsing it.
//!
//! Its tokens pass through as they are. That spares users syn's `full` feature, leaves the errors
//! in it to rustc, and keeps completion working while it is half typed.

use proc_macro2::{Delimiter, Spacing, TokenStream, TokenTree};
use syn::buffer::Cursor;
use syn::parse::ParseStream;
use syn::{Error, Result};

use super::words::is_punct;

/// What ends an expression, besides a `,`, a `;` or a second operand in a row.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Ending {
    Comma,
    /// `=>`, or the `->` that is often typed for it.
    Arrow,
    /// `..` or `..=`.
    Dots,
}

/// Reads a non-empty expression. `what` names it in the error if there is none.
pub(crate) fn expression(input: ParseStream, ending: Ending, what: &str) -> Result<TokenStream> {
    let trees = input.step(|start| {
        let mut scanner = Scanner::default();
        let mut trees = Vec::new();
        let mut cursor = *start;
        while let Some((tree, rest)) = cursor.token_tree() {
            if scanner.is_outside() && (is_ending(cursor, ending) || scanner.starts_anew(&tree)) {
                break;
            }
            scanner.take(&tree);
            trees.push(tree);
            cursor = rest;
        }
        Ok((trees, cursor))
    })?;
    if trees.is_empty() {
        return Err(Error::new(input.span(), format!("expected {what}")));
    }
    Ok(trees.into_iter().collect())
}

fn is_ending(cursor: Cursor, ending: Ending) -> bool {
    let Some((TokenTree::Punct(first), rest)) = cursor.token_tree() else { return false };
    let second = rest.punct().filter(|_| first.spacing() == Spacing::Joint);
    match (first.as_char(), second.map(|(second, _)| second.as_char())) {
        (',' | ';', _) => true,
        ('=' | '-', Some('>')) => ending == Ending::Arrow,
        ('.', Some('.')) => ending == Ending::Dots,
        _ => false,
    }
}

/// Words after which an operand follows.
const PREFIX_WORDS: &[&str] = &[
    "as", "async", "break", "const", "dyn", "else", "for", "if", "in", "let", "loop", "match",
    "move", "mut", "ref", "return", "unsafe", "while",
];

/// Words that may follow an operand, or the `raw` of `&raw const`.
const INFIX_WORDS: &[&str] = &["as", "const", "else", "in", "mut"];

/// Tracks the two places where a comma is inside an expression but outside any group: generic
/// arguments and a closure's parameters.
#[derive(Default)]
struct Scanner {
    after_operand: bool,
    /// The latest token, if it is punctuation that is joined to the one after it.
    open_operator: Option<char>,
    in_cast: bool,
    angles: usize,
    in_parameters: bool,
}

impl Scanner {
    fn is_outside(&self) -> bool {
        self.angles == 0 && !self.in_parameters
    }

    /// Whether `tree` cannot go on from what came before, as when a comma is missing.
    fn starts_anew(&self, tree: &TokenTree) -> bool {
        self.after_operand
            && match tree {
                TokenTree::Ident(word) => !INFIX_WORDS.iter().any(|infix| word == infix),
                TokenTree::Literal(_) => true,
                _ => is_punct(tree, '#'),
            }
    }

    fn take(&mut self, tree: &TokenTree) {
        let joined_to = self.open_operator.take();
        self.after_operand = match tree {
            TokenTree::Ident(word) => {
                self.in_cast |= word == "as" && self.angles == 0;
                joined_to != Some('\'') && !PREFIX_WORDS.iter().any(|prefix| word == prefix)
            }
            TokenTree::Punct(punct) => {
                if punct.spacing() == Spacing::Joint {
                    self.open_operator = Some(punct.as_char());
                }
                self.take_punct(punct.as_char(), joined_to)
            }
            TokenTree::Group(group) => {
                self.in_cast &= group.delimiter() != Delimiter::Brace;
                true
            }
            TokenTree::Literal(_) => true,
        };
    }

    /// Returns whether it ends an operand. `joined_to` is the character before it in its operator.
    fn take_punct(&mut self, character: char, joined_to: Option<char>) -> bool {
        let is_prefix = !self.after_operand && joined_to != Some(character);
        match character {
            '=' if joined_to == Some('<') => {
                // That `<` was a comparison after all, as in `n as u8 <= 3`.
                (self.angles, self.in_cast) = (self.angles.saturating_sub(1), false);
            }
            '<' if self.angles > 0 || is_prefix || self.in_cast => {
                self.angles += 1;
            }
            '>' if self.angles > 0 && joined_to != Some('-') => {
                self.angles -= 1;
                return true;
            }
            '|' if self.in_parameters || is_prefix => self.in_parameters = !self.in_parameters,
            '?' => return true,
            ':' => {}
            _ => self.in_cast &= self.angles > 0,
        }
        false
    }
}
