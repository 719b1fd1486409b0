//! Makes the user's tokens mean in our output what they meant where they were written.

use proc_macro2::{Delimiter, Group, Ident, Span, TokenStream, TokenTree};
use syn::Expr;

use super::outline::whole_expression;
use super::words::{self, is_punct, is_word};
use crate::emit::located_at;

/// Prepares code for a method of ours.
///
/// `self` is hygienic, so each one is made to mean our receiver, whichever macro wrote it.
pub(super) fn for_method(code: impl IntoIterator<Item = TokenTree>) -> TokenStream {
    let rebind = |tree| match tree {
        TokenTree::Ident(word) if word == "self" => {
            Ident::new("self", word.span().resolved_at(Span::call_site())).into()
        }
        TokenTree::Group(group)
            if words::all(&group.stream()).iter().any(|word| word == "self") =>
        {
            rebuilt(&group, for_method(group.stream()))
        }
        tree => tree,
    };
    with_fragments_whole(code.into_iter().map(rebind))
}

/// Prepares a type that syn has printed, and so has rebuilt at every depth.
pub(super) fn for_type(ty: TokenStream) -> TokenStream {
    let descend = |tree| match tree {
        TokenTree::Group(group) => rebuilt(&group, for_type(group.stream())),
        tree => tree,
    };
    with_fragments_whole(ty.into_iter().map(descend))
}

/// The same tokens, with spans that no lint reports.
pub(crate) fn unlinted(tokens: TokenStream) -> TokenStream {
    let respan = |tree: TokenTree| {
        let span = located_at(tree.span());
        let mut tree = match tree {
            TokenTree::Group(group) => rebuilt(&group, unlinted(group.stream())),
            // `$crate` takes its meaning from its span.
            TokenTree::Ident(word) if word == "$crate" => return word.into(),
            tree => tree,
        };
        tree.set_span(span);
        tree
    };
    tokens.into_iter().map(respan).collect()
}

fn rebuilt(group: &Group, inside: TokenStream) -> TokenTree {
    let mut rebuilt = Group::new(group.delimiter(), inside);
    rebuilt.set_span(group.span());
    rebuilt.into()
}

/// Parentheses that no lint calls unused.
pub(super) fn parenthesized(inside: TokenStream, at: Span) -> TokenTree {
    let mut group = Group::new(Delimiter::Parenthesis, inside);
    group.set_span(located_at(at));
    group.into()
}

/// Puts parentheses around each `$expr` of a `macro_rules!` that needs them. Its invisible ones mean
/// nothing to rustc once a procedural macro has handled them, so `$sum * 2` would multiply a part.
fn with_fragments_whole(code: impl Iterator<Item = TokenTree>) -> TokenStream {
    let mut code = code.peekable();
    let mut whole = TokenStream::new();
    while let Some(tree) = code.next() {
        whole.extend([match tree {
            TokenTree::Group(group) if group.delimiter() == Delimiter::None => {
                let inside = with_fragments_whole(group.stream().into_iter());
                if needs_parentheses(&inside, code.peek()) {
                    parenthesized(inside, group.span())
                } else {
                    rebuilt(&group, inside)
                }
            }
            tree => tree,
        }]);
    }
    whole
}

/// Parentheses would break a fragment that is a statement, an item, a path or a block.
fn needs_parentheses(fragment: &TokenStream, next: Option<&TokenTree>) -> bool {
    let trees: Vec<_> = fragment.clone().into_iter().collect();
    let has_operator_next = next.is_some_and(|next| {
        is_word(next, &["as"])
            || matches!(next, TokenTree::Punct(_))
                && !",;#':".chars().any(|end| is_punct(next, end))
    });
    let is_one_of_several_bounds = || {
        trees.first().is_some_and(|first| is_word(first, &["dyn"]))
            && trees.iter().any(|tree| is_punct(tree, '+'))
    };
    match whole_expression(&trees) {
        None => is_one_of_several_bounds(),
        Some(
            Expr::Array(_)
            | Expr::Call(_)
            | Expr::Group(_)
            | Expr::Infer(_)
            | Expr::Let(_)
            | Expr::Lit(_)
            | Expr::MethodCall(_)
            | Expr::Paren(_)
            | Expr::Path(_)
            | Expr::Tuple(_),
        ) => false,
        // These may be statements too, unless an operator goes on from them.
        Some(
            Expr::Block(_)
            | Expr::Const(_)
            | Expr::ForLoop(_)
            | Expr::If(_)
            | Expr::Loop(_)
            | Expr::Macro(_)
            | Expr::Match(_)
            | Expr::Unsafe(_)
            | Expr::While(_),
        ) => has_operator_next,
        Some(_) => true,
    }
}
