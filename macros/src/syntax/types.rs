//! Finds where a type ends. The same goes for a path or a list of bounds.

use proc_macro2::{Delimiter, Spacing, TokenStream, TokenTree};
use syn::parse::{ParseStream, Parser};
use syn::{Error, Result};

use super::words::{is_group, is_punct, is_word, unwrapped};

/// A type nests no deeper than it is long, and rustc's stack is not endless.
const MAX_TOKENS: usize = 512;

/// Words after which a type goes on.
pub(super) const PREFIX_WORDS: &[&str] =
    &["const", "dyn", "extern", "for", "impl", "mut", "unsafe"];

/// Reads a type, out of any wrapping that would hide what kind it is.
pub(crate) fn parse_type(input: ParseStream) -> Result<TokenStream> {
    let start = input.span();
    let mut scanner = Scanner::default();
    let mut trees = Vec::new();
    while let Some((tree, rest)) = input.cursor().token_tree() {
        let next = rest.token_tree().map(|(next, _)| next);
        if !scanner.take(trees.last(), &tree, next.as_ref()) {
            break;
        }
        trees.push(input.parse()?);
        if trees.len() > MAX_TOKENS {
            let message = "this type is too long to read; name a part of it with a type alias";
            return Err(Error::new(start, message));
        }
    }
    let place =
        if input.is_empty() { trees.last().map_or(start, TokenTree::span) } else { input.span() };
    if !scanner.is_complete {
        return Err(Error::new(place, "expected a type"));
    }
    if !scanner.angles.is_empty() {
        return Err(Error::new(place, "expected `>` to close the generic arguments"));
    }
    Ok(match &unwrapped(&trees.into_iter().collect())[..] {
        [TokenTree::Group(group)]
            if group.delimiter() == Delimiter::Parenthesis && starts_with_dyn(&group.stream()) =>
        {
            group.stream()
        }
        trees => trees.iter().cloned().collect(),
    })
}

fn starts_with_dyn(tokens: &TokenStream) -> bool {
    let parts = split_outside_angles(tokens, ',');
    parts.len() == 1 && unwrapped(tokens).first().is_some_and(|first| is_word(first, &["dyn"]))
}

/// Whether the tokens are one path, such as `Vec<u8>` or `<T as Trait>::Output`, and no more.
pub(crate) fn is_path(tokens: &TokenStream) -> bool {
    let first = tokens.clone().into_iter().next();
    let has_prefix =
        first.is_some_and(|first| "&*-!".chars().any(|prefix| is_punct(&first, prefix)));
    !has_prefix
        && parse_type.parse2(tokens.clone()).is_ok()
        && split_outside_angles(tokens, '+').len() == 1
}

/// The non-empty parts between each `separator` that is outside any `<..>`.
pub(crate) fn split_outside_angles(tokens: &TokenStream, separator: char) -> Vec<TokenStream> {
    let mut parts = vec![TokenStream::new()];
    let mut angles = Angles::default();
    for tree in tokens.clone() {
        match parts.last_mut() {
            Some(part) if angles.depth_after(&tree) != 0 || !is_punct(&tree, separator) => {
                part.extend([tree])
            }
            _ => parts.push(TokenStream::new()),
        }
    }
    parts.retain(|part| !part.is_empty());
    parts
}

/// Counts the open `<`s of a type.
#[derive(Default)]
pub(crate) struct Angles {
    depth: isize,
    after_dash: bool,
}

impl Angles {
    /// Negative once a `>` closes what was opened before the count began.
    pub(crate) fn depth_after(&mut self, tree: &TokenTree) -> isize {
        self.depth += isize::from(is_punct(tree, '<'));
        self.depth -= isize::from(is_punct(tree, '>') && !self.after_dash);
        self.after_dash = is_punct(tree, '-');
        self.depth
    }
}

#[derive(Default)]
struct Scanner {
    /// Whether the type could end here.
    is_complete: bool,
    /// For each open `<`, whether it follows `for`.
    angles: Vec<bool>,
    /// Whether the next lifetime is that of a reference, so that a type must follow it.
    in_reference: bool,
}

impl Scanner {
    /// Returns whether `tree` is part of the type.
    fn take(
        &mut self,
        previous: Option<&TokenTree>,
        tree: &TokenTree,
        next: Option<&TokenTree>,
    ) -> bool {
        let after = |character| previous.is_some_and(|previous| is_punct(previous, character));
        let after_word = |word| previous.is_some_and(|previous| is_word(previous, &[word]));
        let (is_inside, was_complete) = (!self.angles.is_empty(), self.is_complete);
        let is_lifetime = after('\'')
            || is_group(tree, Delimiter::None)
                && unwrapped(&tree.clone().into())
                    .first()
                    .is_some_and(|first| is_punct(first, '\''));

        self.is_complete = match tree {
            _ if is_lifetime => !self.in_reference,
            TokenTree::Ident(word) if word == "as" && is_inside && was_complete => false,
            TokenTree::Ident(word) if was_complete || word == "where" => return false,
            TokenTree::Ident(_) => !is_word(tree, PREFIX_WORDS) && !is_word(tree, &["fn"]),
            TokenTree::Literal(_) if was_complete => return false,
            TokenTree::Literal(_) => !after_word("extern"),
            TokenTree::Group(group) => match group.delimiter() {
                // The arguments of `Fn` or of a macro.
                Delimiter::Parenthesis => true,
                _ if after('!') => true,
                Delimiter::Brace if !is_inside => return false,
                _ if was_complete => return false,
                _ => true,
            },
            TokenTree::Punct(punct) => {
                let is_joined_to = |second| {
                    punct.spacing() == Spacing::Joint
                        && next.is_some_and(|next| is_punct(next, second))
                };
                match punct.as_char() {
                    '<' => {
                        self.angles.push(after_word("for"));
                        false
                    }
                    '>' if after('-') => false,
                    '>' if !was_complete && !after('<') && !after(',') => return false,
                    '>' => match self.angles.pop() {
                        Some(is_binder) => !is_binder,
                        None => return false,
                    },
                    ':' if is_joined_to(':') || after(':') => false,
                    '-' if is_joined_to('>') => false,
                    ',' | '=' | ':' if is_inside && was_complete => false,
                    '&' | '*' | '?' | '-' | '\'' if !was_complete => false,
                    // A list of bounds may end in `+`, but the next of them is not a second type.
                    '+' if was_complete => next.is_none_or(|next| {
                        ",>=;".chars().any(|end| is_punct(next, end))
                            || is_group(next, Delimiter::Brace)
                    }),
                    '!' if !was_complete => true,
                    '!' if matches!(next, Some(TokenTree::Group(_))) => false,
                    _ => return false,
                }
            }
        };
        self.in_reference = is_punct(tree, '&') || self.in_reference && is_punct(tree, '\'');
        true
    }
}
