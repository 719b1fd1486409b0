//! Prints tokens as they were written, on one line. A stream that a macro has rebuilt has lost its
//! spacing, but its tokens still know where they stood.

use proc_macro2::{Delimiter, LineColumn, Spacing, Span, TokenStream, TokenTree};

use super::words::unwrapped;

pub(super) fn as_written(tokens: &TokenStream) -> String {
    let mut printer = Printer { text: String::new(), end: None, is_glued: true };
    printer.print(unwrapped(tokens));
    printer.text
}

struct Printer {
    text: String,
    /// Where the latest token ended.
    end: Option<LineColumn>,
    /// Whether no space may follow that token.
    is_glued: bool,
}

impl Printer {
    fn print(&mut self, trees: impl IntoIterator<Item = TokenTree>) {
        for tree in trees {
            let TokenTree::Group(group) = &tree else {
                let piece = tree.to_string();
                self.push(&piece, tree.span(), matches!(piece.as_str(), "," | ";" | "?"));
                self.is_glued |=
                    matches!(&tree, TokenTree::Punct(punct) if punct.spacing() == Spacing::Joint);
                continue;
            };
            let (open, close) = match group.delimiter() {
                Delimiter::Brace => ("{", "}"),
                Delimiter::Bracket => ("[", "]"),
                Delimiter::Parenthesis => ("(", ")"),
                // A fragment stands where its `$name` did, and is one operand.
                Delimiter::None => {
                    let inside = as_written(&group.stream());
                    let is_one_piece = !inside.contains(' ');
                    self.push(
                        &if is_one_piece { inside } else { format!("({inside})") },
                        group.span(),
                        false,
                    );
                    continue;
                }
            };
            self.push(open, group.span_open(), false);
            self.is_glued = open != "{";
            self.print(group.stream());
            self.push(close, group.span_close(), close != "}");
        }
    }

    fn push(&mut self, piece: &str, span: Span, is_suffix: bool) {
        let start = span.start();
        // A call may be broken before its dot, or follow a name that a macro has put in.
        let is_far_suffix = matches!(piece, "." | "(")
            && self.end.is_some_and(|end| end.line != start.line || end.column > start.column)
            && self.text.ends_with(|last: char| last.is_alphanumeric() || "_)]?".contains(last));
        if !(self.is_glued || is_suffix || is_far_suffix || self.end == Some(start)) {
            self.text.push(' ');
        }
        self.is_glued = piece == "." && !self.text.ends_with('.');
        self.text += piece;
        self.end = Some(span.end());
    }
}
