//! Refuses input that is deep enough to overflow the stack of a recursive parser.

use proc_macro2::{Delimiter, Spacing, TokenStream, TokenTree};
use syn::buffer::Cursor;
use syn::{Error, Result};

use super::words::{is_group, is_punct, is_word};

const MAX_BRACKETS: usize = 128;
/// Of references, generic arguments and the like, which nest with no brackets.
const MAX_LEVELS: usize = 128;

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

/// How much of the input [`check_depth`] looks at.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Extent {
    /// Up to a `,`, `;`, `=` or braces that are outside any `<..>`.
    OneType,
    UpToBraces,
    All,
}

/// Runs before syn parses a type, or an item with types in it.
pub(crate) fn check_depth(start: Cursor, extent: Extent) -> Result<()> {
    let trees = std::iter::successors(start.token_tree(), |(_, rest)| rest.token_tree());
    if is_shallow(trees.map(|(tree, _)| tree), 0, extent) {
        return Ok(());
    }
    let message = "this type is too long to read; name a part of it with a type alias";
    Err(Error::new(start.span(), message))
}

/// Counts each token at which a parser may call itself, so it errs on the deep side.
pub(super) fn is_shallow(
    trees: impl Iterator<Item = TokenTree>,
    outer: usize,
    extent: Extent,
) -> bool {
    const NESTING_WORDS: &[&str] = &[
        "become", "break", "dyn", "fn", "for", "if", "impl", "let", "match", "return", "while",
        "yield",
    ];
    let (mut level, mut open_angles) = (outer, Vec::new());
    let (mut previous, mut is_paired) = (None::<TokenTree>, false);
    for tree in trees {
        let before = match &previous {
            Some(TokenTree::Punct(punct)) => Some((punct.as_char(), punct.spacing())),
            _ => None,
        };
        let ends_type = ",;=".chars().any(|end| is_punct(&tree, end));
        let is_last = is_group(&tree, Delimiter::Brace) || ends_type && extent == Extent::OneType;
        if is_last && extent != Extent::All && open_angles.is_empty() {
            break;
        }
        match &tree {
            // syn keeps the arguments of an attribute as tokens.
            TokenTree::Group(_) if matches!(before, Some(('#', _))) => {}
            TokenTree::Group(group)
                if !is_shallow(group.stream().into_iter(), level + 1, Extent::All) =>
            {
                return false;
            }
            TokenTree::Punct(punct) => match (punct.as_char(), before) {
                (',', _) => level = open_angles.last().map_or(outer, |open| open + 1),
                (';', _) => (level, open_angles) = (outer, Vec::new()),
                ('>', Some(('-', _))) => level += 1,
                ('>', _) => level = open_angles.pop().unwrap_or(level),
                // A shift or a comparison closes what its first `<` seemed to open.
                ('<' | '=', Some(('<', Spacing::Joint))) => _ = open_angles.pop(),
                ('<', _) => {
                    open_angles.push(level);
                    level += 1;
                }
                ('=', Some(('=' | '!' | '>', Spacing::Joint))) | (':' | '\'', _) => {}
                ('=', _) if punct.spacing() == Spacing::Joint => {
                    level += usize::from(before.is_some())
                }
                ('=' | '@', _) => level += 1,
                // The second half of `&&` or `||`. If that is a prefix, its first half has counted.
                ('&' | '|', Some((first, Spacing::Joint)))
                    if first == punct.as_char() && !std::mem::replace(&mut is_paired, true) =>
                {
                    previous = Some(tree);
                    continue;
                }
                _ => {
                    level += usize::from(
                        before.is_some()
                            || previous
                                .as_ref()
                                .is_none_or(|word| is_word(word, &["const", "move", "mut"])),
                    )
                }
            },
            word => level += usize::from(is_word(word, NESTING_WORDS)),
        }
        if level > MAX_LEVELS {
            return false;
        }
        (previous, is_paired) = (Some(tree), false);
    }
    true
}
