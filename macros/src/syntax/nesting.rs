//! Refuses input that is deep enough to overflow the stack of a recursive parser.

use proc_macro2::{Delimiter, TokenStream, TokenTree};
use syn::{Error, Result};

use super::words::{is_group, is_punct};

const MAX_BRACKETS: usize = 128;
const MAX_PHRASE: usize = 256;

/// Runs first, and does not recurse. After it, code may recurse into groups.
pub(crate) fn check_brackets(tokens: &TokenStream) -> Result<()> {
    let mut open = vec![tokens.clone().into_iter()];
    while let Some(innermost) = open.last_mut() {
        match innermost.next() {
            Some(TokenTree::Group(group)) if open.len() > MAX_BRACKETS => {
                let message = format!(
                    "brackets are nested more than {MAX_BRACKETS} deep here; flatten them \
                     (states may be nested 32 deep)"
                );
                return Err(Error::new(group.span_open(), message));
            }
            Some(TokenTree::Group(group)) => open.push(group.stream().into_iter()),
            Some(_) => {}
            None => drop(open.pop()),
        }
    }
    Ok(())
}

/// For tokens that syn will parse. Types such as `&&&T` and `A<A<T>>` nest with no group, but never
/// deeper than the number of tokens on the way in, so that is what this counts.
pub(crate) fn check_phrases(trees: impl IntoIterator<Item = TokenTree>) -> Result<()> {
    check_from(0, &mut trees.into_iter())
}

fn check_from(outer: usize, trees: &mut dyn Iterator<Item = TokenTree>) -> Result<()> {
    let mut length = outer;
    let mut open_angles = Vec::new();
    let mut previous = ' ';
    let mut is_shifting = false;
    for tree in trees {
        match &tree {
            TokenTree::Punct(punct) => match punct.as_char() {
                ',' | ';' => length = open_angles.last().copied().unwrap_or(outer),
                // After a literal it is a shift, as in an enum of flags, and never closes.
                '<' if is_shifting => length += 1,
                '>' if previous != '-' => length = open_angles.pop().unwrap_or(length) + 1,
                '<' => {
                    length += 1;
                    open_angles.push(length);
                }
                '#' => {}
                _ => length += 1,
            },
            TokenTree::Group(group) if previous == '#' && is_group(&tree, Delimiter::Bracket) => {
                // Of an attribute, syn parses only a value after `=`.
                let mut value = group.stream().into_iter().skip_while(|tree| !is_punct(tree, '='));
                check_from(length, &mut value)?;
            }
            TokenTree::Group(group) => {
                length += 1;
                check_from(length, &mut group.stream().into_iter())?;
            }
            _ => length += 1,
        }
        if length > MAX_PHRASE {
            let message = "this type is too deep to read; name a part of it with a type alias";
            return Err(Error::new(tree.span(), message));
        }
        is_shifting = matches!(tree, TokenTree::Literal(_)) || is_shifting && is_punct(&tree, '<');
        previous = if let TokenTree::Punct(punct) = &tree { punct.as_char() } else { ' ' };
    }
    Ok(())
}
