//! Asks syn about an expression's outline: its tokens with every bracket emptied.
//!
//! What is inside a bracket cannot change where an expression ends. Leaving it to rustc keeps its
//! errors and an editor's completion working there, and keeps syn from recursing into it.

use proc_macro2::{Delimiter, Group, TokenStream, TokenTree};
use syn::Expr;
use syn::parse::{ParseStream, Parser};

use super::nesting::{Extent, is_shallow};
use crate::emit::code;

/// syn's tree for a chain of operators is as deep as the chain is long, and dropping it recurses.
const MAX_TOKENS: usize = 4096;

fn outline(trees: impl Iterator<Item = TokenTree>) -> TokenStream {
    let empty = |tree| match tree {
        TokenTree::Group(group) => {
            let inside = match group.delimiter() {
                Delimiter::None => outline(group.stream().into_iter()),
                Delimiter::Brace => code!(),
                // An expression, a type, a bound, a pattern and an attribute can all be this.
                _ => code!(x),
            };
            Group::new(group.delimiter(), inside).into()
        }
        tree => tree,
    };
    trees.map(empty).collect()
}

/// The expression that `trees` start with, and how many of them it takes.
pub(super) fn leading_expression(trees: &[TokenTree]) -> Option<(Expr, usize)> {
    let outline = outline(trees.iter().cloned());
    if trees.len() > MAX_TOKENS || !is_shallow(outline.clone().into_iter(), 0, Extent::All) {
        return None;
    }
    let parse = |input: ParseStream| {
        let expression = input.parse()?;
        let rest = input.parse::<TokenStream>()?.into_iter().count();
        Ok((expression, trees.len().saturating_sub(rest)))
    };
    parse.parse2(outline).ok().filter(|&(_, length)| length > 0)
}

pub(super) fn whole_expression(trees: &[TokenTree]) -> Option<Expr> {
    leading_expression(trees).filter(|&(_, length)| length == trees.len()).map(|(whole, _)| whole)
}

/// The expression with its brackets' contents, unless it is half typed or too large for syn.
pub(super) fn full_expression(trees: &[TokenTree]) -> Option<Expr> {
    fn count(trees: impl Iterator<Item = TokenTree>) -> usize {
        let inside = |tree| match tree {
            TokenTree::Group(group) => count(group.stream().into_iter()),
            _ => 0,
        };
        trees.map(|tree| 1 + inside(tree)).sum()
    }
    let trees = || trees.iter().cloned();
    let is_safe = count(trees()) <= MAX_TOKENS && is_shallow(trees(), 0, Extent::All);
    is_safe.then(|| syn::parse2(trees().collect()).ok())?
}

pub(crate) fn is_expression(trees: &[TokenTree]) -> bool {
    whole_expression(trees).is_some()
}
