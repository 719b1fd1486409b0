//! A condition with `let`, and how what it binds reaches the arm's code.

use proc_macro2::TokenStream;

use super::Writer;
use crate::emit::code;
use crate::machine::ast::Part;
use crate::machine::model::Arm;
use crate::syntax::{Let, Link};

impl Writer<'_> {
    /// Whether the `let` takes a bare payload apart, which it then only borrows. A reference needs no more.
    pub(super) fn borrows_payload(&self, binding: &Let) -> bool {
        let is_it = |part: &Part| {
            !part.ty.is_reference
                && part.binding.as_ref().is_some_and(|own| Some(&own.name) == binding.name.as_ref())
        };
        !binding.bindings.is_empty()
            && self.handler().is_some_and(|handler| handler.trigger.payload().iter().any(is_it))
    }

    /// The condition as the guard of a `match` arm, whose bindings that arm has.
    pub(super) fn let_guard(&self, arm: &Arm, links: &[Link]) -> TokenStream {
        let links = links.iter().map(|link| match link {
            Link::Test(test) => test.clone(),
            Link::Let(binding @ Let { value, bindings, .. }) if self.borrows_payload(binding) => {
                let (pattern, used) =
                    (binding.pattern_by_reference(), bindings.iter().filter(|_| arm.uses(binding)));
                code!(let #pattern = &#value && { #(let _ = #used;)* true })
            }
            // The code that would use the bindings is not there.
            Link::Let(binding @ Let { value, bindings, .. })
                if self.foresees() && arm.uses(binding) =>
            {
                let pattern = binding.pattern_to_read();
                code!(let #pattern = #value && { #(let _ = &#bindings;)* true })
            }
            Link::Let(Let { pattern, value, .. }) => code!(let #pattern = #value),
        });
        code!(#(#links)&&*)
    }

    /// Moves what the condition has found out of the payload, now that the arm acts.
    pub(super) fn move_bindings(&self, arm: &Arm) -> TokenStream {
        let moved = arm.lets().filter(|binding| self.borrows_payload(binding) && arm.uses(binding));
        let statements = moved.map(|Let { pattern, value, bindings, .. }| {
            code! {
                let __ms::Some(#pattern) = __ms::Some(#value) else { __ms::no_longer_matches() };
                #(let _ = &#bindings;)*
            }
        });
        statements.collect()
    }
}
