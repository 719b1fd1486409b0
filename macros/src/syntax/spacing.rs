//! Prints an expression as people write it. A stream that a macro has rebuilt has lost its spacing.

use proc_macro2::{Spacing, TokenStream, TokenTree};

pub(crate) fn as_written(expression: &TokenStream) -> String {
    let mut text = String::new();
    let (mut after_operand, mut is_glued) = (false, true);
    let mut operator = String::new();
    for tree in expression.clone() {
        let piece = tree.to_string();
        if let TokenTree::Punct(punct) = &tree {
            operator += &piece;
            if punct.spacing() == Spacing::Joint && !ends_operator(&operator) {
                continue;
            }
        }
        let is_operator = !operator.is_empty();
        let piece = if is_operator { std::mem::take(&mut operator) } else { piece };
        let is_tight = matches!(piece.as_str(), "." | "::" | ".." | "..=" | "!");
        let is_suffix = is_tight || piece == "?" || piece == "," || piece.starts_with(['(', '[']);
        if !(is_glued || after_operand && is_suffix) {
            text.push(' ');
        }
        text += &piece;
        is_glued = is_tight || is_operator && !after_operand;
        after_operand =
            piece == "?" || !is_operator && !matches!(piece.as_str(), "if" | "match" | "as" | "in");
    }
    text + &operator
}

/// Whether no longer operator starts like this. In `a&&!b` the `&&` is joined to the `!`.
fn ends_operator(operator: &str) -> bool {
    operator == "?" || operator.len() > 1 && !matches!(operator, ".." | "<<" | ">>")
}
