//! Finds where an expression ends.

use proc_macro2::{Spacing, TokenTree};
use syn::buffer::Cursor;

use super::outline::leading_expression;
use super::words::is_punct;

/// The most commas outside brackets in one expression. They part generic arguments, or a closure's
/// parameters.
const MAX_COMMAS: usize = 64;

/// What ends an expression, besides a `,` and a `;`.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Ending {
    Comma,
    /// `=>`, or the `->` that is often typed for it.
    Arrow,
}

/// The tokens of the expression at the cursor.
pub(super) fn of_expression(cursor: Cursor, ending: Ending) -> Vec<TokenTree> {
    valid(cursor).unwrap_or_else(|| half_typed(cursor, ending))
}

/// Offers syn the tokens up to each comma in turn, so that a long list is not read again for each of
/// its entries.
fn valid(mut cursor: Cursor) -> Option<Vec<TokenTree>> {
    let mut trees = Vec::new();
    for _ in 0..MAX_COMMAS {
        while !starts_with(cursor, &[",", ";", "=>"])
            && let Some((tree, rest)) = cursor.token_tree()
        {
            trees.push(tree);
            cursor = rest;
        }
        if let Some((_, length)) = leading_expression(&trees) {
            trees.truncate(length);
            return Some(trees);
        }
        let (comma, rest) = cursor.token_tree().filter(|(tree, _)| is_punct(tree, ','))?;
        trees.push(comma);
        cursor = rest;
    }
    None
}

/// For what is no expression yet, such as `hero.`: all up to the next separator. rustc reports it,
/// and an editor can complete it.
fn half_typed(mut cursor: Cursor, ending: Ending) -> Vec<TokenTree> {
    let ends: &[_] = if ending == Ending::Arrow { &[",", ";", "=>", "->"] } else { &[",", ";"] };
    let mut trees = Vec::new();
    while !starts_with(cursor, ends)
        && let Some((tree, rest)) = cursor.token_tree()
    {
        trees.push(tree);
        cursor = rest;
    }
    trees
}

fn starts_with(cursor: Cursor, operators: &[&str]) -> bool {
    let Some((TokenTree::Punct(first), rest)) = cursor.token_tree() else { return false };
    let second = rest.punct().filter(|_| first.spacing() == Spacing::Joint);
    operators.iter().any(|operator| {
        let mut wanted = operator.chars();
        wanted.next() == Some(first.as_char())
            && wanted.next().is_none_or(|next| {
                second.as_ref().is_some_and(|(second, _)| second.as_char() == next)
            })
    })
}
