//! A machine's inherent methods, which spare users an import of the traits.

use proc_macro2::{Ident, Span, TokenStream};

use super::attributes;
use super::docs::{docs, docs_unless_written};
use super::writer::Writer;
use super::{events, tick, views};
use crate::emit::code;
use crate::syntax::Generics;

pub(super) fn inherent(w: &Writer) -> TokenStream {
    let header = w.machine_impl(&code!(), &Generics::default());
    let parts = [constructors(w), driving(w), requests(w), reading(w), time_and_buffer(w)];
    let views = w.model.views.iter().map(|each| views::methods(w, each));
    code!(#header { #(#parts)* #(#views)* })
}

/// A method whose last parameter is the context, if the machine has one.
struct ContextMethod<'a> {
    docs: &'a str,
    name: &'a str,
    parameters: TokenStream,
    writes: bool,
    returns: TokenStream,
}

impl ContextMethod<'_> {
    /// `body` always has a `context`.
    fn with_body(self, w: &Writer, attributes: &TokenStream, body: &TokenStream) -> TokenStream {
        let Self { parameters, returns, .. } = self;
        let (docs, name, ty) =
            (docs(self.docs), Ident::new(self.name, Span::call_site()), &w.context);
        let borrow = if self.writes { code!(&mut) } else { code!(&) };
        let (parameter, unit) = match w.model.header.context {
            Some(_) => (code!(context: #borrow #ty), code!()),
            None => (code!(), code!(let context = #borrow ();)),
        };
        let (generics, where_clause) =
            (w.context_generics.declaration(), w.context_generics.where_clause());
        code! {
            #docs
            #attributes
            pub fn #name #generics(#parameters, #parameter) -> #returns #where_clause {
                #unit
                #body
            }
        }
    }

    /// Passes `arguments` and the context to the trait's method of the same name.
    fn forwarding(self, w: &Writer, arguments: &TokenStream) -> TokenStream {
        let name = Ident::new(self.name, Span::call_site());
        self.with_body(w, &code!(#[inline]), &code!(__ms::Drive::#name(#arguments, context)))
    }
}

fn constructors(w: &Writer) -> TokenStream {
    let (target, states) = (&w.target, &w.states.ty);
    let default = &w.model.default.attributes;
    let (default_docs, fallback) = (
        attributes::all(default),
        docs_unless_written(default, "Where the machine goes when a state has finished."),
    );
    let initial_docs = w.model.initial.as_ref().map(|item| attributes::all(&item.attributes));
    let new = ContextMethod {
        docs: "Validates the states and forces the initial target.",
        name: "new",
        parameters: code!(states: #states),
        writes: true,
        returns: code!(Self),
    };
    let new = new.with_body(w, &code!(#initial_docs), &code!(__ms::Drive::new(states, context)));
    code! {
        #default_docs #fallback
        pub const DEFAULT: #target = <Self as __ms::Machine>::DEFAULT;

        /// The declaration as data, with `mermaid()` and `dot()`.
        pub const GRAPH: __ms::Graph = <Self as __ms::Machine>::GRAPH;

        #new

        /// Validates the states and stands in `target`, with no guard, hook or `observe`.
        pub fn at(states: #states, target: impl __ms::Into<#target>) -> Self {
            __ms::Machine::at(states, target)
        }
    }
}

/// `handle`, `tick_by` and `tick`.
fn driving(w: &Writer) -> TokenStream {
    let event = &w.event.ty;
    let method = |docs, name, parameters, returns| ContextMethod {
        docs,
        name,
        parameters,
        writes: true,
        returns,
    };
    let change = code!(__ms::Option<__ms::Change<Self>>);
    let passed = w.model.header.context.as_ref().map(|_| code!(context));
    let inline = code!(#[inline]);
    [
        method(
            "Runs the first arm of the event that matches.",
            "handle",
            code!(&mut self, event: #event),
            code!(__ms::Outcome<Self>),
        )
        .with_body(w, &inline, &events::route(w)),
        method(
            "Advances time by `step`, makes at most one change, then updates the current state.",
            "tick_by",
            code!(&mut self, step: u32),
            change.clone(),
        )
        .with_body(w, &inline, &tick::body(w)),
        method("`tick_by` one unit of time.", "tick", code!(&mut self), change).with_body(
            w,
            &code!(#[inline(always)]),
            &code!(Self::tick_by(self, 1, #passed)),
        ),
    ]
    .into_iter()
    .collect()
}

/// The methods that take a target, or a list of them.
fn requests(w: &Writer) -> TokenStream {
    let (id, target) = (&w.id, &w.target);
    let outcome = code!(__ms::Outcome<Self>);
    let one = [
        (
            "try_set",
            true,
            outcome.clone(),
            "Enters the target if the guards agree, unless it is already current.",
        ),
        (
            "try_reset",
            true,
            outcome.clone(),
            "Enters the target if the guards agree, even if it is already current.",
        ),
        (
            "try_cancel",
            true,
            outcome.clone(),
            "Enters the target if its entry guards agree. Exit guards are not asked.",
        ),
        (
            "force_set",
            true,
            outcome.clone(),
            "Enters a leaf with no guard asked, or the first willing member of a multi.",
        ),
        (
            "can_set",
            false,
            code!(__ms::Result<#id, __ms::Refusal<Self>>),
            "The leaf that `try_reset` would enter.",
        ),
        (
            "explain",
            false,
            code!(__ms::Explanation<Self>),
            "Asks the same guards as `can_set`, and reports on every candidate.",
        ),
    ];
    let many = [
        (
            "try_set_any",
            true,
            code!(__ms::Option<#outcome>),
            "`try_set` on each target, up to the first that is not refused.",
        ),
        (
            "try_reset_any",
            true,
            code!(__ms::Option<#outcome>),
            "`try_reset` on each target, up to the first that is not refused.",
        ),
        (
            "can_set_any",
            false,
            code!(__ms::Option<#id>),
            "`can_set` on each target, up to the first that is not refused.",
        ),
    ];
    let forward = |(name, writes, returns, docs), argument: TokenStream, ty: TokenStream| {
        let receiver = if writes { code!(&mut self) } else { code!(&self) };
        let parameters = code!(#receiver, #argument: #ty);
        ContextMethod { docs, name, parameters, writes, returns }
            .forwarding(w, &code!(self, #argument))
    };
    let one = one.map(|row| forward(row, code!(target), code!(impl __ms::Into<#target>)));
    let many = many.map(|row| {
        forward(
            row,
            code!(targets),
            code!(impl __ms::IntoIterator<Item = impl __ms::Into<#target>>),
        )
    });
    one.into_iter().chain(many).collect()
}

fn reading(w: &Writer) -> TokenStream {
    let (id, target, states) = (&w.id, &w.target, &w.states.ty);
    code! {
        /// The current leaf.
        #[inline(always)]
        pub const fn current(&self) -> #id { self.position.current() }

        /// The auto multi that chooses again each tick, if any.
        #[inline]
        pub fn watching(&self) -> __ms::Option<#target> { self.position.watching() }

        /// Whether the current state has finished, and will give way in the next tick.
        #[inline]
        pub fn is_finished(&self) -> bool { self.position.is_finished() }

        /// Every state, current or not.
        #[inline]
        pub const fn states(&self) -> &#states { &self.states }

        /// Every state. Call their `validate()` after editing settings.
        #[inline]
        pub const fn states_mut(&mut self) -> &mut #states { &mut self.states }

        /// The priority of the current leaf.
        #[inline]
        pub fn priority(&self) -> i32 { __ms::Machine::priority(self) }

        /// The movement speed multiplier of the current leaf.
        #[inline]
        pub fn movement_speed_multiplier(&self) -> f32 {
            __ms::Machine::movement_speed_multiplier(self)
        }
    }
}

fn time_and_buffer(w: &Writer) -> TokenStream {
    let timed_docs = w.model.timed.as_ref().map(|item| attributes::all(&item.attributes));
    let time = w.model.keeps_time().then(|| {
        code! {
            /// The time since the last change. It stops at `u32::MAX`.
            #timed_docs
            #[inline]
            pub const fn elapsed(&self) -> u32 { self.position.elapsed() }
        }
    });
    let buffer = w.kept.as_ref().map(|_| {
        code! {
            /// Whether an event is kept.
            #[inline]
            pub const fn is_buffering(&self) -> bool { self.kept.0.is_some() }

            /// Drops the kept event, if any.
            #[inline]
            pub fn clear_buffer(&mut self) { self.kept = __ms::Slot::EMPTY; }
        }
    });
    code!(#time #buffer)
}
