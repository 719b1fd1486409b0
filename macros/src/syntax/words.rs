//! Small questions about tokens, for the parsers.

use std::collections::HashSet;

use proc_macro2::{Delimiter, Ident, TokenStream, TokenTree};
use syn::ext::IdentExt;

/// A name with no `r#`.
pub(crate) fn text(name: &Ident) -> String {
    name.unraw().to_string()
}

/// Every identifier in `tokens`, at any depth. The name of a lifetime is one.
pub(crate) fn all(tokens: &TokenStream) -> Vec<Ident> {
    let mut found = Vec::new();
    for tree in tokens.clone() {
        match tree {
            TokenTree::Ident(word) => found.push(word),
            TokenTree::Group(group) => found.extend(all(&group.stream())),
            _ => {}
        }
    }
    found
}

/// The names that could be generic parameters: lifetimes, with their `'`, and identifiers that
/// neither continue a path nor name an associated type.
///
/// One that starts a longer path, as `T` in `T::Output`, is there a second time as `T::`.
pub(super) fn mentioned(tokens: &TokenStream) -> HashSet<String> {
    let mut found = HashSet::new();
    collect(tokens.clone(), &mut found);
    found
}

fn collect(tokens: TokenStream, found: &mut HashSet<String>) {
    let trees: Vec<_> = tokens.into_iter().collect();
    for (index, tree) in trees.iter().enumerate() {
        let is_at = |offset, character| {
            index
                .checked_add_signed(offset)
                .and_then(|at| trees.get(at))
                .is_some_and(|tree| is_punct(tree, character))
        };
        match tree {
            TokenTree::Ident(_) if is_at(-2, ':') && is_at(-1, ':') || is_at(1, '=') => {}
            TokenTree::Ident(word) if is_at(-1, '\'') => drop(found.insert(format!("'{word}"))),
            TokenTree::Ident(word) => {
                found.extend((is_at(1, ':') && is_at(2, ':')).then(|| text(word) + "::"));
                found.insert(text(word));
            }
            TokenTree::Group(group) => collect(group.stream(), found),
            _ => {}
        }
    }
}

pub(crate) fn is_punct(tree: &TokenTree, character: char) -> bool {
    matches!(tree, TokenTree::Punct(punct) if punct.as_char() == character)
}

pub(crate) fn is_word(tree: &TokenTree, any_of: &[&str]) -> bool {
    matches!(tree, TokenTree::Ident(word) if any_of.iter().any(|known| word == known))
}

pub(crate) fn is_group(tree: &TokenTree, delimiter: Delimiter) -> bool {
    matches!(tree, TokenTree::Group(group) if group.delimiter() == delimiter)
}

/// The tokens, out of the invisible group that `macro_rules!` puts around a fragment.
pub(crate) fn unwrapped(tokens: &TokenStream) -> Vec<TokenTree> {
    let trees: Vec<_> = tokens.clone().into_iter().collect();
    match &trees[..] {
        [TokenTree::Group(group)] if group.delimiter() == Delimiter::None => {
            unwrapped(&group.stream())
        }
        _ => trees,
    }
}

pub(crate) fn split_at_commas(tokens: TokenStream) -> Vec<TokenStream> {
    let trees: Vec<_> = tokens.into_iter().collect();
    let parts = trees.split(|tree| is_punct(tree, ',')).filter(|part| !part.is_empty());
    parts.map(|part| part.iter().cloned().collect()).collect()
}

/// Whether the name is spelt anywhere in the code, a format string included.
pub(crate) fn is_mentioned(name: &Ident, code: &TokenStream) -> bool {
    let name = text(name);
    code.to_string()
        .split(|letter: char| !letter.is_alphanumeric() && letter != '_')
        .any(|word| word == name)
}
