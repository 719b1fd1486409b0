//! A user's expression. Its tokens pass through, so rustc reports what is wrong in them.

use proc_macro2::{Delimiter, Span, TokenStream, TokenTree};
use quote::{ToTokens, quote_spanned};
use syn::parse::ParseStream;
use syn::{Error, Lit, Result};

use super::extent::{self, Ending};
use super::fragments::{for_method, parenthesized};
use super::let_chain::{Link, links};
use super::outline::{full_expression, whole_expression};
use super::spacing::as_written;
use super::words::{is_group, is_punct, is_word, unwrapped};
use crate::emit::{braces, located_at};

#[derive(Clone)]
pub(crate) struct Expression {
    /// As it was written. It is also what an error about the whole underlines.
    written: TokenStream,
    /// Ready for a method of ours, and safe at the start of a statement.
    code: TokenStream,
    pub(crate) text: String,
    /// Its last token.
    pub(crate) end: Span,
    /// If it is one literal, with 1 or -1 for its sign.
    pub(crate) literal: Option<(f64, Lit)>,
    pub(crate) calls_machine_method: bool,
    /// Whether it has a `return`, or a macro that could hide one. That ends just the expression.
    pub(crate) may_return: bool,
    has_let: bool,
    /// Its parts, if it is a condition with a `let`.
    pub(crate) links: Vec<Link>,
}

impl Expression {
    /// Reads a non-empty expression. `what` names it in the error if there is none.
    pub(crate) fn parse(input: ParseStream, ending: Ending, what: &str) -> Result<Self> {
        Self::take(input, Self::peek(input, ending, what)?)
    }

    /// The tokens of the expression that comes next.
    pub(crate) fn peek(input: ParseStream, ending: Ending, what: &str) -> Result<Vec<TokenTree>> {
        let trees = extent::of_expression(input.cursor(), ending);
        if trees.is_empty() {
            return Err(Error::new(input.span(), format!("expected {what}")));
        }
        Ok(trees)
    }

    /// Reads the tokens that [`peek`](Self::peek) gave, or the first of them.
    pub(crate) fn take(input: ParseStream, trees: Vec<TokenTree>) -> Result<Self> {
        for _ in &trees {
            input.parse::<TokenTree>()?;
        }
        Ok(Self::new(trees.into_iter().collect()))
    }

    pub(crate) fn new(written: TokenStream) -> Self {
        let trees = unwrapped(&written);
        let end = trees.last().map_or_else(Span::call_site, TokenTree::span);
        let has_let = trees.iter().any(|tree| is_word(tree, &["let"]))
            && whole_expression(&trees).is_none_or(|outline| !links(outline).is_empty());
        let links =
            has_let.then(|| full_expression(&trees)).flatten().map(links).unwrap_or_default();
        let code = match &trees[..] {
            // The place may have needed them, as a parent's struct literal does, but ours does not.
            [TokenTree::Group(group)] if group.delimiter() == Delimiter::Parenthesis => {
                parenthesized(for_method(group.stream()), group.span()).into()
            }
            [_, .., _] if !has_let && trees.iter().any(|tree| is_group(tree, Delimiter::Brace)) => {
                parenthesized(for_method(trees.clone()), end).into()
            }
            _ => for_method(trees.clone()),
        };
        let literal = match &trees[..] {
            [TokenTree::Literal(literal)] => Some((1.0, Lit::new(literal.clone()))),
            [minus, TokenTree::Literal(literal)] if is_punct(minus, '-') => {
                Some((-1.0, Lit::new(literal.clone())))
            }
            _ => None,
        };
        let may_return = may_return(&written);
        let (text, calls_machine_method) = (as_written(&written), calls_machine_method(&written));
        Self { written, code, text, end, literal, calls_machine_method, may_return, has_let, links }
    }

    /// As the last expression of a body.
    pub(crate) fn value(&self) -> &TokenStream {
        &self.code
    }

    /// The same for a condition, in which `let` may stand as it does after `if`.
    pub(crate) fn condition(&self) -> TokenStream {
        let code = &self.code;
        if self.has_let {
            quote_spanned!(located_at(self.end)=> if #code { true } else { false })
        } else {
            code.clone()
        }
    }

    /// As one operand of a `match` guard.
    pub(crate) fn guard(&self) -> TokenStream {
        parenthesized(self.condition(), self.end).into()
    }

    /// As a body of its own.
    pub(crate) fn body(&self) -> TokenStream {
        braces(self.end, &self.code)
    }

    /// As one operand or argument.
    pub(crate) fn operand(&self) -> TokenStream {
        match self.literal {
            Some((1.0, _)) => self.code.clone(),
            _ => parenthesized(self.code.clone(), self.end).into(),
        }
    }

    /// Whether it is a literal of some other kind than an integer.
    pub(crate) fn is_other_than_an_integer(&self) -> bool {
        self.literal.as_ref().is_some_and(|(_, literal)| {
            !matches!(literal, Lit::Int(integer) if !integer.suffix().starts_with('f'))
        })
    }

    /// Its value, if it is a literal that can be compared as a number.
    pub(crate) fn number(&self) -> Option<f64> {
        let (sign, literal) = self.literal.as_ref()?;
        let size: f64 = match literal {
            Lit::Int(literal) => literal.base10_parse().ok()?,
            Lit::Float(literal) => literal.base10_parse().ok()?,
            Lit::Byte(literal) => literal.value().into(),
            Lit::Char(literal) => u32::from(literal.value()).into(),
            _ => return None,
        };
        Some(sign * size)
    }

    /// Whether it is an integer literal that is fine as a `u32`.
    pub(crate) fn is_plain_time(&self) -> bool {
        self.literal.is_some() && self.text.parse::<u32>().is_ok()
    }
}

impl ToTokens for Expression {
    fn to_tokens(&self, tokens: &mut TokenStream) {
        self.written.to_tokens(tokens);
    }
}

fn may_return(code: &TokenStream) -> bool {
    let trees: Vec<_> = code.clone().into_iter().collect();
    trees.iter().enumerate().any(|(index, tree)| match (tree, &trees[index + 1..]) {
        (TokenTree::Group(group), _) => may_return(&group.stream()),
        (TokenTree::Ident(_), [bang, TokenTree::Group(_), ..]) if is_punct(bang, '!') => true,
        _ => is_word(tree, &["return"]) || is_punct(tree, '?'),
    })
}

pub(super) fn calls_machine_method(code: &TokenStream) -> bool {
    let trees: Vec<_> = code.clone().into_iter().collect();
    trees.iter().enumerate().any(|(index, tree)| match (tree, &trees[index + 1..]) {
        (TokenTree::Group(group), _) => calls_machine_method(&group.stream()),
        (_, [_, method, ..]) => {
            is_word(tree, &["self"])
                && is_word(method, &["elapsed", "is_finished", "clear_buffer", "handle"])
        }
        _ => false,
    })
}
