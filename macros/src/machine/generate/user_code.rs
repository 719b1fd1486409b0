//! Gives the user's expressions and blocks the `self`, context and other names that they expect.
//!
//! They go into private methods of the states struct, which is what `self` means in them. Our own
//! locals there start with `__`, so that no item of the user's can capture one.

use proc_macro2::{Ident, Span, TokenStream};
use quote::{ToTokens, quote_spanned};

use super::paths::impl_header;
use crate::emit::{braces, code, code_at, declared, located_at, receiver, word};
use crate::machine::ast::{Binding, Part};
use crate::machine::lower::Plan;
use crate::syntax::{Block, Expression, Generics, words};

/// A value that the user's code gets, beside `self` and the context.
#[derive(Clone)]
pub(super) struct Given {
    /// What the user calls it, if anything.
    pub(super) binding: Option<Binding>,
    /// What our code calls it.
    pub(super) local: Ident,
    pub(super) ty: TokenStream,
}

impl Given {
    /// `otherwise` is the local for a value that the user does not name.
    pub(super) fn new(binding: Option<Binding>, otherwise: &str, ty: impl ToTokens) -> Self {
        let local = binding.as_ref().map_or_else(
            || word(otherwise),
            |Binding { name, .. }| {
                // A leading underscore says that it is unused, and clippy would blame the user for our use.
                if words::text(name).starts_with('_') { declared(name) } else { name.clone() }
            },
        );
        Self { binding, local, ty: ty.into_token_stream() }
    }

    pub(super) fn named(name: Option<&Ident>, otherwise: &str, ty: impl ToTokens) -> Self {
        Self::new(name.map(|name| Binding { name: name.clone(), is_mut: false }), otherwise, ty)
    }

    pub(super) fn payload(parts: &[Part]) -> Vec<Self> {
        let given = |(part, index): (&Part, usize)| {
            Self::new(part.binding.clone(), &format!("__part{index}"), &part.ty)
        };
        parts.iter().zip(0..).map(given).collect()
    }

    fn pattern(&self) -> TokenStream {
        match &self.binding {
            Some(Binding { name, is_mut: true }) => code!(mut #name),
            Some(Binding { name, .. }) => code!(#name),
            None => code!(_),
        }
    }

    /// A statement that uses it, since the user need not.
    pub(super) fn mark_used(&self) -> Option<TokenStream> {
        match self.binding.as_ref()? {
            Binding { name, is_mut: true } => Some(code!(let _ = &mut #name;)),
            Binding { name, .. } => mark_used(name),
        }
    }
}

pub(super) fn mark_used(name: &Ident) -> Option<TokenStream> {
    (!words::text(name).starts_with('_')).then(|| code!(let _ = #name;))
}

/// Several values as one more argument or parameter. One by one, they could be too many for clippy.
pub(super) fn tuple(parts: impl IntoIterator<Item: ToTokens>) -> Option<TokenStream> {
    match &parts.into_iter().collect::<Vec<_>>()[..] {
        [] => None,
        [one] => Some(code!(#one)),
        several => Some(code!((#(#several),*))),
    }
}

pub(super) fn argument(parts: impl IntoIterator<Item: ToTokens>) -> Option<TokenStream> {
    tuple(parts).map(|tuple| code!(, #tuple))
}

/// The parameter that takes the values under our names.
pub(super) fn local_parameter(given: &[Given]) -> Option<TokenStream> {
    parameter(given.iter().map(|each| &each.local), given)
}

fn parameter(patterns: impl IntoIterator<Item: ToTokens>, given: &[Given]) -> Option<TokenStream> {
    let (patterns, types) = (tuple(patterns)?, tuple(given.iter().map(|each| &each.ty))?);
    Some(code!(, #patterns: #types))
}

impl Plan<'_> {
    /// An impl for such methods.
    pub(super) fn states_impl(&self, methods: &TokenStream) -> TokenStream {
        let header = impl_header(&self.types.states.generics, &code!(), &self.types.states.ty);
        if methods.is_empty() { code!() } else { code!(#header { #methods }) }
    }

    /// What such a method needs beyond the generics of the states struct.
    fn method_generics(&self) -> Generics {
        self.types.states.unused.and(&self.types.state_bounds).and(&self.types.context_generics)
    }

    /// The generic arguments for a call of such a method.
    pub(super) fn turbofish(&self) -> TokenStream {
        self.method_generics().turbofish()
    }

    /// The same for one that has a parameter of its own.
    pub(super) fn turbofish_and(&self, last: &TokenStream) -> TokenStream {
        self.method_generics().turbofish_and(last)
    }

    /// Such a method, up to its braces.
    pub(super) fn signature(
        &self,
        name: &Ident,
        more: &Generics,
        parameters: &TokenStream,
        returns: &TokenStream,
    ) -> TokenStream {
        let generics = self.method_generics().and(more);
        let (declaration, where_clause) = (generics.declaration(), generics.where_clause());
        code!(fn #name #declaration(#parameters) #returns #where_clause)
    }

    /// The context as the user names it, and the statement that uses that name.
    fn context_pattern(&self) -> (TokenStream, Option<TokenStream>) {
        let binding = self.machine.header.context_binding();
        (binding.map_or_else(|| code!(_), |name| code!(#name)), binding.and_then(mark_used))
    }

    /// Reads an expression, in a method that has `self` and `__context`. `ty` is a primitive type,
    /// and `prelude` binds any more names.
    pub(super) fn read(
        &self,
        ty: Option<&str>,
        expression: &Expression,
        prelude: Option<&TokenStream>,
    ) -> TokenStream {
        if expression.is_plain_time() && ty == Some("u32") {
            return expression.value().clone();
        }
        let value = match ty {
            Some("bool") => expression.condition(),
            Some("f32") => {
                let figure = expression.operand();
                code_at!(expression.end => #figure as __ms::f32)
            }
            _ => expression.value().clone(),
        };
        self.read_code(ty, expression, &value, prelude)
    }

    /// The same, where `value` is what the expression has been made into.
    pub(super) fn read_code(
        &self,
        ty: Option<&str>,
        expression: &Expression,
        value: &TokenStream,
        prelude: Option<&TokenStream>,
    ) -> TokenStream {
        let (context, used) = self.context_pattern();
        let hint = machine_method_hint(expression.calls_machine_method);
        let body = braces(expression.end, &code!(#hint #used #prelude #value));
        let at = located_at(expression.end);
        let returns = ty.map(|ty| Ident::new(ty, at)).map(|ty| quote_spanned!(at=> -> __ms::#ty));
        code_at!(expression.end => __ms::read(__context, |#context| #returns #body))
    }

    /// The user's code as a method that takes the context, and then what else it is given.
    pub(super) fn user_method(
        &self,
        name: &Ident,
        given: &[Given],
        body: Body,
        returns: Option<TokenStream>,
    ) -> TokenStream {
        let (this, ty, (context, used)) = (receiver(), &self.types.context, self.context_pattern());
        let more = parameter(given.iter().map(Given::pattern), given);
        let parameters = code!(&mut #this, #context: &mut __ms::Context<#ty> #more);
        let returns = returns.into_iter();
        let signature =
            self.signature(name, &self.types.events.borrow, &parameters, &code!(#(-> #returns)*));
        let given = given.iter().map(Given::mark_used);
        let body = body.after(&code!(#used #(#given)*));
        code!(#signature #body)
    }

    /// The same as a closure that is called on the spot, so that it also has the locals there.
    pub(super) fn user_closure(
        &self,
        given: &[Given],
        prelude: &TokenStream,
        body: Body,
        returns: Option<TokenStream>,
    ) -> TokenStream {
        let (context, used) = self.context_pattern();
        let is_renamed = |given: &&Given| {
            given.binding.as_ref().is_some_and(|own| own.is_mut || own.name != given.local)
        };
        let renamed = given.iter().filter(is_renamed).map(|given| {
            let (pattern, local, used) = (given.pattern(), &given.local, given.mark_used());
            code!(let #pattern = #local; #used)
        });
        let body = body.after(&code!(let #context = &mut *__context; #used #(#renamed)* #prelude));
        let returns = returns.unwrap_or_else(|| code!(()));
        code!(__ms::run(|| -> #returns #body))
    }
}

/// A block, or the expression in `Leaf(EXPR)` or `done(EXPR)`.
pub(super) struct Body<'a> {
    braces: Span,
    inner_attributes: Option<&'a TokenStream>,
    code: &'a TokenStream,
    calls_machine_method: bool,
}

impl<'a> Body<'a> {
    pub(super) fn value(value: &'a Expression) -> Self {
        let calls_machine_method = value.calls_machine_method;
        Self {
            braces: value.end,
            inner_attributes: None,
            code: value.value(),
            calls_machine_method,
        }
    }

    fn after(&self, prelude: &TokenStream) -> TokenStream {
        let (Self { inner_attributes, code, .. }, hint) =
            (self, machine_method_hint(self.calls_machine_method));
        braces(self.braces, &code!(#inner_attributes #hint #prelude #code))
    }
}

impl<'a> From<&'a Block> for Body<'a> {
    fn from(block: &'a Block) -> Self {
        Self {
            braces: block.braces,
            inner_attributes: Some(&block.inner_attributes),
            code: &block.statements,
            calls_machine_method: block.calls_machine_method,
        }
    }
}

/// Words the error for `self.elapsed()` and the like, if the user has no such method of their own.
fn machine_method_hint(is_called: bool) -> Option<TokenStream> {
    is_called.then(|| {
        code!(
            use __ms::listing::machine_methods::*;
        )
    })
}
