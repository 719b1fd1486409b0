//! Looks for an expression, a type or a string in what a macro writes.

use multistate_parser_tests::{Answer, Macro};
use syn::visit::{self, Visit};
use syn::{Expr, File, LitStr, StmtMacro, Type};

/// The error is what the macro answered instead of code.
pub(crate) fn output(subject: Macro, source: &str) -> Result<File, Answer> {
    // Through text, since the compiler too ignores the invisible groups that a macro writes.
    let text = subject.expand(source.parse().expect("tokens")).to_string();
    let file = syn::parse_str(&text).ok().filter(|_| !text.contains("compile_error"));
    file.ok_or_else(|| subject.answer(source))
}

pub(crate) fn has_expression(output: &File, expression: &Expr) -> bool {
    match expression {
        Expr::Paren(inside) => has_expression(output, &inside.expr),
        _ => has(output, Wanted::Expression(expression)),
    }
}

/// Whether a string in the output reads as the expression.
pub(crate) fn has_text(output: &File, expression: &Expr) -> bool {
    has(output, Wanted::Text(expression))
}

pub(crate) fn has_type(output: &File, ty: &Type) -> bool {
    match ty {
        Type::Paren(inside) => has_type(output, &inside.elem),
        _ => has(output, Wanted::Type(ty)),
    }
}

enum Wanted<'a> {
    Expression(&'a Expr),
    Text(&'a Expr),
    Type(&'a Type),
}

fn has(output: &File, wanted: Wanted) -> bool {
    let mut search = Search { wanted, is_found: false };
    search.visit_file(output);
    search.is_found
}

struct Search<'a> {
    wanted: Wanted<'a>,
    is_found: bool,
}

impl Visit<'_> for Search<'_> {
    fn visit_expr(&mut self, expression: &Expr) {
        self.is_found |= matches!(self.wanted, Wanted::Expression(it) if it == expression);
        visit::visit_expr(self, expression);
    }

    // Alone in a block, a call with braces is a statement, and still gives the block its value.
    fn visit_stmt_macro(&mut self, call: &StmtMacro) {
        self.is_found |=
            matches!(self.wanted, Wanted::Expression(Expr::Macro(it)) if it.mac == call.mac);
    }

    fn visit_type(&mut self, ty: &Type) {
        self.is_found |= matches!(self.wanted, Wanted::Type(it) if it == ty);
        visit::visit_type(self, ty);
    }

    fn visit_lit_str(&mut self, string: &LitStr) {
        if let Wanted::Text(it) = self.wanted {
            self.is_found |= syn::parse_str::<Expr>(&string.value()).is_ok_and(|read| read == *it);
        }
    }
}
