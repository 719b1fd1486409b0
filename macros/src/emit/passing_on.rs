//! Passes the user's expressions and blocks on, so that they mean what they would in place.

use proc_macro2::{Delimiter, Group, Ident, Span, TokenStream, TokenTree};
use quote::quote_spanned;

use super::located_at;
use crate::syntax::{is_path, words};

/// The `self` to declare for a method that contains the user's code.
///
/// `self` is hygienic, so theirs must be reused when a `macro_rules!` has passed the code on.
pub(crate) fn receiver<'a>(user_code: impl IntoIterator<Item = &'a TokenStream>) -> Ident {
    let theirs = user_code.into_iter().find_map(|code| words::find(code, "self"));
    theirs.unwrap_or_else(|| Ident::new("self", Span::call_site()))
}

/// The user's code, with each `self` in it meaning `receiver`, whichever macro wrote it.
pub(crate) fn sharing(receiver: &Ident, user_code: &TokenStream) -> TokenStream {
    let rebind = |tree| match tree {
        TokenTree::Ident(word) if word == "self" => {
            Ident::new("self", word.span().resolved_at(receiver.span())).into()
        }
        TokenTree::Group(group) if words::find(&group.stream(), "self").is_some() => {
            let mut rebuilt = Group::new(
                group.delimiter(),
                with_fragments_whole(&sharing(receiver, &group.stream())),
            );
            rebuilt.set_span(group.span());
            rebuilt.into()
        }
        tree => tree,
    };
    user_code.clone().into_iter().map(rebind).collect()
}

/// Braces for the user's code. They confine a syntax error in it, which rustc reports `at` that
/// place.
pub(crate) fn braces(at: Span, code: &TokenStream) -> TokenStream {
    let code = with_fragments_whole(code);
    quote_spanned!(located_at(at)=> { #code })
}

/// Where an expression ends.
pub(crate) fn end_of(expression: &TokenStream) -> Span {
    expression.clone().into_iter().last().map_or_else(Span::call_site, |last| last.span())
}

/// An expression as a block.
pub(crate) fn block(expression: &TokenStream) -> TokenStream {
    braces(end_of(expression), expression)
}

/// An expression as one operand.
pub(crate) fn operand(expression: &TokenStream) -> TokenStream {
    if words::is_literal(expression) { expression.clone() } else { block(expression) }
}

/// Puts parentheses around each `$expr` of a `macro_rules!`. Its invisible ones mean nothing to
/// rustc once a procedural macro has handled them, so `$sum * 2` would multiply only a part.
fn with_fragments_whole(code: &TokenStream) -> TokenStream {
    let protect = |tree| match tree {
        TokenTree::Group(group) if group.delimiter() == Delimiter::None => {
            let inside = with_fragments_whole(&group.stream());
            let delimiter = if is_compound_expression(&inside) {
                Delimiter::Parenthesis
            } else {
                Delimiter::None
            };
            let mut whole = Group::new(delimiter, inside);
            whole.set_span(located_at(group.span()));
            whole.into()
        }
        tree => tree,
    };
    code.clone().into_iter().map(protect).collect()
}

/// As opposed to one token, a path, a type, a statement or an item, which parentheses would break.
fn is_compound_expression(fragment: &TokenStream) -> bool {
    const NOT_EXPRESSIONS: &str = "# ' async const dyn enum extern fn impl let macro_rules mod \
        pub static struct trait type unsafe use";
    let trees: Vec<_> = fragment.clone().into_iter().collect();
    let [first, .., last] = &trees[..] else { return false };
    let first = first.to_string();
    !(NOT_EXPRESSIONS.split(' ').any(|word| word == first)
        || words::is_punct(last, ';')
        || is_path(fragment))
}
