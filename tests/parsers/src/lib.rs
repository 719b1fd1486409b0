//! Runs the macros outside the compiler, for the property tests and the fuzzer.
//!
//! A proc-macro crate can export nothing else, so its modules are compiled in here a second time.

#[path = "../../../macros/src/derive/mod.rs"]
mod derive;
#[path = "../../../macros/src/emit.rs"]
mod emit;
#[path = "../../../macros/src/errors.rs"]
mod errors;
#[path = "../../../macros/src/machine/mod.rs"]
mod machine;
#[path = "../../../macros/src/syntax/mod.rs"]
mod syntax;

mod dice;

pub use dice::Dice;
use proc_macro2::{Span, TokenStream};
use syn::spanned::Spanned;
use syn::{Expr, File, Item, LitStr, Stmt};

/// One of the two macros.
#[derive(Clone, Copy, Debug)]
pub enum Macro {
    /// `#[derive(CharacterState)]`, given the item.
    Derive,
    /// `state_machine!`, given what is between its braces.
    Machine,
}

/// What a macro made of some source.
#[derive(Debug, PartialEq)]
pub enum Answer {
    /// The compiler would not have called the macro.
    NotInput,
    /// Code that parses, of this many bytes.
    Code(usize),
    /// The macro's own messages.
    Errors(Vec<String>),
    /// A syntax error in code of the user's that was passed on, which the compiler would report.
    UserSyntax,
}

impl Macro {
    /// Expands `source`.
    ///
    /// # Panics
    ///
    /// If the macro does, or its answer is neither code that parses nor an error with a place.
    pub fn answer(self, source: &str) -> Answer {
        let answer = match source.parse() {
            Ok(input) => self.judge(input, source),
            Err(_) => Answer::NotInput,
        };
        proc_macro2::extra::invalidate_current_thread_spans();
        answer
    }

    /// What the macro writes for `input`.
    pub fn expand(self, input: TokenStream) -> TokenStream {
        match self {
            Self::Derive => derive::expand(input),
            Self::Machine => machine::expand(input),
        }
    }

    fn judge(self, input: TokenStream, source: &str) -> Answer {
        let output = self.expand(input);
        let size = output.to_string().len();
        let file: File = match syn::parse2(output) {
            Ok(file) => file,
            Err(error) => {
                assert!(has_place(error.span()), "our own output has `{error}` for:\n{source}");
                return Answer::UserSyntax;
            }
        };
        if let Some(Item::Macro(again)) = file.items.first()
            && again.mac.path.segments.last().is_some_and(|name| name.ident == "state_machine")
        {
            // Settles every `cfg` as true.
            return self.judge(again.mac.tokens.clone(), source);
        }
        let errors = errors(file.items.iter().collect(), source);
        if errors.is_empty() { Answer::Code(size) } else { Answer::Errors(errors) }
    }
}

fn has_place(span: Span) -> bool {
    !span.byte_range().is_empty()
}

/// The messages among the items, and in the module that a stub keeps them in.
fn errors(items: Vec<&Item>, source: &str) -> Vec<String> {
    let inside = |item: &Item| match item {
        Item::Mod(module) => {
            errors(module.content.iter().flat_map(|(_, items)| items).collect(), source)
        }
        Item::Const(scope) => {
            let Expr::Block(scope) = &*scope.expr else { return Vec::new() };
            let items = scope.block.stmts.iter().filter_map(|statement| match statement {
                Stmt::Item(item) => Some(item),
                _ => None,
            });
            errors(items.collect(), source)
        }
        item => error(item, source).into_iter().collect(),
    };
    items.into_iter().flat_map(inside).collect()
}

/// The message, if the item is a `compile_error!`.
fn error(item: &Item, source: &str) -> Option<String> {
    let Item::Macro(call) = item else { return None };
    let message = call.mac.parse_body::<LitStr>().expect("a `compile_error!`").value();
    // Where the input has run out there is no word to point at, so the place is the call.
    let is_at_end = message.starts_with("expected") || message.contains("end of input");
    assert!(has_place(call.span()) || is_at_end, "`{message}` has no place in:\n{source}");
    Some(message)
}
