//! The lifetimes and `impl Trait`s that a type leaves open.

use proc_macro2::{Delimiter, Group, Ident, Span, TokenStream, TokenTree};
use syn::parse::Parser;
use syn::{Error, Lifetime, Result};

use super::types::{Angles, PREFIX_WORDS};
use super::words::{is_punct, is_word};
use super::{Generics, parse_type, split_outside_angles};
use crate::emit::{code, located_at};

/// A type whose `'_`s, undeclared lifetimes and `impl Trait`s have become parameters, so that an
/// impl and its methods can name the same type.
pub(crate) struct OpenType {
    pub(crate) ty: TokenStream,
    pub(crate) generics: Generics,
}

impl OpenType {
    /// New parameters are named after `role`. Those of `outer` are already declared.
    pub(crate) fn new(written: &TokenStream, role: &str, outer: &Generics) -> Self {
        let first = |tokens: &TokenStream| tokens.clone().into_iter().next();
        let mut ty = written.clone();
        if first(written).is_some_and(|first| is_word(&first, &["dyn"])) {
            let mut bounds = split_outside_angles(written, '+');
            if !bounds.iter().filter_map(first).any(|first| is_punct(&first, '\'')) {
                // As behind a reference, the object need not be `'static`.
                bounds.push(code!('_));
            }
            ty = code!((#(#bounds)+*));
        }
        let mut opener = Opener::new(role, outer);
        Self { ty: opener.open(&flattened(&ty)), generics: opener.generics }
    }
}

/// A plain `&mut T` is refused as a slip of habit. With a lifetime, it is taken as meant.
pub(crate) fn context(ty: &TokenStream, outer: &Generics) -> Result<OpenType> {
    if let [and, mutability, ..] = &flattened(ty)[..]
        && is_punct(and, '&')
        && is_word(mutability, &["mut"])
    {
        let message = "hooks already receive the context by reference; remove `&mut`";
        return Err(Error::new_spanned(code!(#and #mutability), message));
    }
    Ok(OpenType::new(ty, "Context", outer))
}

/// Where a type first borrows for less than `'static`.
pub(crate) fn first_borrow(ty: &TokenStream) -> Option<Span> {
    let none = Generics::default();
    let mut opener = Opener::new("", &none);
    opener.open(&flattened(ty));
    opener.first_borrow
}

/// The tokens, with a `$lifetime` of `macro_rules!` taken out of its invisible group.
fn flattened(tokens: &TokenStream) -> Vec<TokenTree> {
    let mut trees = Vec::new();
    for tree in tokens.clone() {
        match tree {
            TokenTree::Group(group)
                if group.delimiter() == Delimiter::None && group.to_string().starts_with('\'') =>
            {
                trees.extend(group.stream());
            }
            tree => trees.push(tree),
        }
    }
    trees
}

struct Opener<'a> {
    role: &'a str,
    outer: &'a Generics,
    generics: Generics,
    /// The lifetimes of each `for<..>` so far.
    bound: Vec<String>,
    first_borrow: Option<Span>,
}

impl<'a> Opener<'a> {
    fn new(role: &'a str, outer: &'a Generics) -> Self {
        Self { role, outer, generics: Generics::default(), bound: Vec::new(), first_borrow: None }
    }

    fn open(&mut self, mut rest: &[TokenTree]) -> TokenStream {
        let mut opened = TokenStream::new();
        while let [first, others @ ..] = rest {
            let (piece, length) = match (first, others) {
                (_, [TokenTree::Ident(name), ..]) if is_punct(first, '\'') => {
                    (self.lifetime(&format!("'{name}"), name.span()), 2)
                }
                (_, [next, ..]) if is_punct(first, '&') && !is_punct(next, '\'') => {
                    let lifetime = self.lifetime("'_", first.span());
                    (code!(#first #lifetime), 1)
                }
                // Bounds that are not whole stay where they are, for rustc to report.
                _ if is_word(first, &["impl"]) && are_bounds(&others[..extent(others)]) => {
                    let bounds = &others[..extent(others)];
                    (self.parameter(first.span(), bounds), 1 + bounds.len())
                }
                (TokenTree::Group(group), _) if group.delimiter() != Delimiter::Brace => {
                    let mut inside =
                        Group::new(group.delimiter(), self.open(&flattened(&group.stream())));
                    inside.set_span(group.span());
                    (code!(#inside), 1)
                }
                _ => {
                    let length = self.closed_length(first, others);
                    (rest[..length].iter().cloned().collect(), length)
                }
            };
            opened.extend(piece);
            rest = &rest[length..];
        }
        opened
    }

    /// How many tokens, from `first` on, leave nothing open.
    fn closed_length(&mut self, first: &TokenTree, others: &[TokenTree]) -> usize {
        match others {
            // An array's length is an expression.
            _ if is_punct(first, ';') => 1 + others.len(),
            [_, binder @ ..] if is_word(first, &["for"]) => {
                let names = binder.iter().take_while(|tree| !is_punct(tree, '>'));
                self.bound.extend(names.map(|name| format!("'{name}")));
                1
            }
            // A function's signature elides its own lifetimes.
            [TokenTree::Group(inputs), ..]
                if inputs.delimiter() == Delimiter::Parenthesis
                    && matches!(first, TokenTree::Ident(_))
                    && !is_word(first, PREFIX_WORDS) =>
            {
                1 + others[..extent(others)].iter().take_while(|tree| !is_punct(tree, '+')).count()
            }
            _ => 1,
        }
    }

    fn lifetime(&mut self, written: &str, span: Span) -> TokenStream {
        let fresh = format!("'__{}{}", self.role.to_lowercase(), self.generics.len());
        let name = if written == "'_" { &fresh } else { written };
        let lifetime = Lifetime::new(&name.replace("r#", ""), span);
        if name != "'static" && !self.bound.iter().any(|bound| bound == name) {
            self.first_borrow.get_or_insert(span);
            if !self.outer.declares(name) && !self.generics.declares(name) {
                self.generics.add_lifetime(&lifetime);
            }
        }
        code!(#lifetime)
    }

    /// The parameter that stands for an `impl Trait`.
    fn parameter(&mut self, keyword: Span, bounds: &[TokenTree]) -> TokenStream {
        let bounds = self.open(bounds);
        let name =
            Ident::new(&format!("__{}{}", self.role, self.generics.len()), located_at(keyword));
        self.generics.add_type(&name);
        self.generics.bound(&code!(#name), &bounds);
        code!(#name)
    }
}

/// How many tokens come before the end of the generic argument that they start in.
fn extent(trees: &[TokenTree]) -> usize {
    let mut angles = Angles::default();
    let ends = |tree: &TokenTree| match angles.depth_after(tree) {
        0 => is_punct(tree, ',') || is_punct(tree, ';'),
        depth => depth < 0,
    };
    trees.iter().position(ends).unwrap_or(trees.len())
}

fn are_bounds(trees: &[TokenTree]) -> bool {
    parse_type.parse2(trees.iter().cloned().collect()).is_ok()
}
