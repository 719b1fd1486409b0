//! A user's type.

use std::collections::HashSet;

use proc_macro2::{Span, TokenStream};
use quote::ToTokens;
use syn::parse::ParseStream;
use syn::{Error, PathArguments, Result, Token};

use super::fragments::for_type;
use super::nesting::{Extent, check_depth};
use super::spacing::as_written;
use super::words;

#[derive(Clone)]
pub(crate) struct Type {
    tokens: TokenStream,
    /// The words in it that could be generic parameters, as [`words::mentioned`] spells them.
    pub(crate) mentions: HashSet<String>,
    /// All its words. The first is a parameter if the type is one, or is a path from one.
    pub(super) words: Vec<String>,
    pub(crate) is_unit: bool,
    pub(crate) is_reference: bool,
    /// Its last token.
    pub(crate) end: Span,
}

impl Type {
    pub(crate) fn parse(input: ParseStream) -> Result<Self> {
        Self::parse_tree(input).map(|tree| Self::new(&tree))
    }

    /// Reads a type, out of any wrapping that would hide what kind it is.
    pub(crate) fn parse_tree(input: ParseStream) -> Result<syn::Type> {
        Self::parse_within(input, Extent::OneType)
    }

    pub(crate) fn parse_tree_before_braces(input: ParseStream) -> Result<syn::Type> {
        Self::parse_within(input, Extent::UpToBraces)
    }

    fn parse_within(input: ParseStream, extent: Extent) -> Result<syn::Type> {
        if input.is_empty()
            || input.peek(Token![,])
            || input.peek(Token![;])
            || input.peek(syn::token::Brace)
        {
            return Err(Error::new(input.span(), "expected a type"));
        }
        check_depth(input.cursor(), extent)?;
        let mut tree = input.parse()?;
        loop {
            tree = match tree {
                syn::Type::Group(group) => *group.elem,
                syn::Type::Paren(parentheses) => *parentheses.elem,
                tree => return Ok(tree),
            };
        }
    }

    pub(crate) fn new(tree: &syn::Type) -> Self {
        let is_unit = matches!(tree, syn::Type::Tuple(tuple) if tuple.elems.is_empty());
        let written = tree.to_token_stream();
        let tokens = match tree {
            // Our `&` may come before it.
            syn::Type::TraitObject(object)
                if object.bounds.len() > 1 || object.bounds.trailing_punct() =>
            {
                crate::emit::code!((#written))
            }
            _ => written,
        };
        Self {
            is_unit,
            is_reference: matches!(tree, syn::Type::Reference(_)),
            ..Self::from_tokens(for_type(tokens))
        }
    }

    /// For a state whose type is its name.
    pub(crate) fn from_tokens(tokens: TokenStream) -> Self {
        let end =
            tokens.clone().into_iter().last().map_or_else(Span::call_site, |last| last.span());
        let words = words::all(&tokens).iter().map(words::text).collect();
        Self {
            mentions: words::mentioned(&tokens),
            words,
            is_unit: false,
            is_reference: false,
            end,
            tokens,
        }
    }

    pub(crate) fn text_of(tree: &syn::Type) -> String {
        as_written(&tree.to_token_stream())
    }

    /// The path of an enum with no generic arguments, to which a variant can be joined.
    pub(crate) fn bare_path(tree: &syn::Type) -> Option<TokenStream> {
        let syn::Type::Path(syn::TypePath { qself: None, path, .. }) = tree else { return None };
        let mut path = path.clone();
        path.segments.last_mut()?.arguments = PathArguments::None;
        Some(path.into_token_stream())
    }
}

impl ToTokens for Type {
    fn to_tokens(&self, tokens: &mut TokenStream) {
        self.tokens.to_tokens(tokens);
    }
}
