//! A user's block. Its tokens pass through, so rustc reports what is wrong in them.

use proc_macro2::{Span, TokenStream, TokenTree};
use syn::parse::ParseStream;
use syn::{Result, Token, token};

use super::expression::calls_machine_method;
use super::fragments::for_method;
use crate::emit::code;

pub(crate) struct Block {
    pub(crate) braces: Span,
    pub(crate) inner_attributes: TokenStream,
    /// Ready for a method of ours.
    pub(crate) statements: TokenStream,
    pub(crate) calls_machine_method: bool,
}

impl Block {
    pub(crate) fn empty(braces: Span) -> Self {
        Self { braces, inner_attributes: code!(), statements: code!(), calls_machine_method: false }
    }

    /// Reads a block if one comes next.
    pub(crate) fn parse(input: ParseStream) -> Result<Option<Self>> {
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
        let written: TokenStream = content.parse()?;
        let calls_machine_method = calls_machine_method(&written);
        Ok(Some(Self {
            braces,
            inner_attributes,
            statements: for_method(written),
            calls_machine_method,
        }))
    }
}
