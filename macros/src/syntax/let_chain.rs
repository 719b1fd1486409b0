//! A condition that binds names with `let`.

use proc_macro2::{Group, Ident, TokenStream, TokenTree};
use quote::ToTokens;
use syn::visit_mut::{self, VisitMut};
use syn::{BinOp, Expr};

use super::fragments::for_method;
use super::words::{self, is_punct, is_word};

/// One operand of the `&&`s in such a condition.
#[derive(Clone)]
pub(crate) enum Link {
    Test(TokenStream),
    Let(Let),
}

#[derive(Clone)]
pub(crate) struct Let {
    pub(crate) pattern: TokenStream,
    pub(crate) bindings: Vec<Ident>,
    pub(crate) value: TokenStream,
    /// If the value is one name and no more.
    pub(crate) name: Option<Ident>,
}

impl Let {
    /// The pattern for a reference to the value, under which a binding can be neither `mut` nor `ref`.
    pub(crate) fn pattern_by_reference(&self) -> TokenStream {
        without_modes(self.pattern.clone(), &["mut", "ref"])
    }

    /// The pattern for code that changes none of its bindings.
    pub(crate) fn pattern_to_read(&self) -> TokenStream {
        without_modes(self.pattern.clone(), &["mut"])
    }
}

/// Empty unless it is an expression only after `if`.
pub(super) fn links(mut whole: Expr) -> Vec<Link> {
    let mut operands = Vec::new();
    while let Expr::Binary(both) = &whole
        && matches!(both.op, BinOp::And(_))
    {
        let Expr::Binary(both) = whole else { break };
        operands.push(*both.right);
        whole = *both.left;
    }
    operands.push(whole);
    if !operands.iter().any(|operand| matches!(operand, Expr::Let(_))) {
        return Vec::new();
    }
    operands.into_iter().rev().map(link).collect()
}

fn link(operand: Expr) -> Link {
    let Expr::Let(mut operand) = operand else {
        return Link::Test(for_method(operand.into_token_stream()));
    };
    let mut bindings = Bindings(Vec::new());
    bindings.visit_pat_mut(&mut operand.pat);
    let name =
        if let Expr::Path(path) = &*operand.expr { path.path.get_ident().cloned() } else { None };
    let value = for_method(operand.expr.into_token_stream());
    Link::Let(Let { pattern: operand.pat.into_token_stream(), bindings: bindings.0, value, name })
}

struct Bindings(Vec<Ident>);

impl VisitMut for Bindings {
    /// By Rust's naming rules, a name with a capital is a variant or a constant.
    fn visit_pat_ident_mut(&mut self, pattern: &mut syn::PatIdent) {
        if !words::text(&pattern.ident).starts_with(char::is_uppercase)
            && !self.0.contains(&pattern.ident)
        {
            self.0.push(pattern.ident.clone());
        }
        visit_mut::visit_pat_ident_mut(self, pattern);
    }
}

fn without_modes(pattern: TokenStream, modes: &[&str]) -> TokenStream {
    let mut is_after_ampersand = false;
    let keep = |tree: TokenTree| {
        let is_mode = is_word(&tree, modes) && !is_after_ampersand;
        is_after_ampersand = is_punct(&tree, '&');
        match tree {
            TokenTree::Group(group) => {
                let mut rebuilt =
                    Group::new(group.delimiter(), without_modes(group.stream(), modes));
                rebuilt.set_span(group.span());
                Some(rebuilt.into())
            }
            tree => (!is_mode).then_some(tree),
        }
    };
    pattern.into_iter().filter_map(keep).collect()
}
