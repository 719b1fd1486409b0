//! The sink that every stage reports to, so that independent mistakes come out together.

use std::fmt::Display;

use proc_macro2::{Span, TokenStream};
use quote::ToTokens;
use syn::{Error, Result};

/// Nobody reads further than this, and it bounds the work that hopeless input causes.
const MAX_ERRORS: usize = 100;

#[derive(Default)]
pub(crate) struct Errors(Vec<Error>);

impl Errors {
    pub(crate) fn push(&mut self, error: Error) {
        if !self.is_full() {
            self.0.push(error);
        }
    }

    pub(crate) fn at(&mut self, span: Span, message: impl Display) {
        self.push(Error::new(span, message));
    }

    /// Underlines all of `tokens`, where a span would cover only the first.
    pub(crate) fn over(&mut self, tokens: impl ToTokens, message: impl Display) {
        self.push(Error::new_spanned(tokens, message));
    }

    /// Reports `second`, and marks `first` as the other end of the conflict.
    pub(crate) fn conflict(&mut self, first: Span, second: Span, message: impl Display) {
        self.at(second, message);
        self.at(first, "the first one is here");
    }

    /// The value, or `None` once the error is reported.
    pub(crate) fn report<T>(&mut self, result: Result<T>) -> Option<T> {
        result.map_err(|error| self.push(error)).ok()
    }

    pub(crate) fn len(&self) -> usize {
        self.0.len()
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(crate) fn is_full(&self) -> bool {
        self.0.len() >= MAX_ERRORS
    }
}

impl ToTokens for Errors {
    fn to_tokens(&self, tokens: &mut TokenStream) {
        tokens.extend(self.0.iter().map(Error::to_compile_error));
    }
}
