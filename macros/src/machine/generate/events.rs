//! Events: a `match` on the current leaf for each, and the way in and out of the buffer.

use proc_macro2::{Ident, TokenStream};

use super::arms::{self, Handler};
use super::user_code::{self, method_name};
use super::writer::Writer;
use crate::emit::{code, declared, receiver};
use crate::machine::ast::{Action, Payload};
use crate::machine::model::Event;

pub(super) fn handler(w: &Writer, event: &Event) -> TokenStream {
    let handler = Handler::new(w, &event.stem, &event.payload, &event.arms);
    let (machine, is_buffered) = (&w.machine.ty, event.buffer.is_some());
    let (returns, unchanged) = if is_buffered {
        (code!(__ms::Delivery<#machine>), code!(__ms::Delivery::SPENT))
    } else {
        (code!(__ms::Outcome<#machine>), code!(__ms::Outcome::Unchanged))
    };
    let rule = code!(change);
    let value = |index: usize| {
        let waits = is_buffered && matches!(event.arms[index].written.action, Action::Wait(_));
        match handler.change(index, &rule) {
            Some(change) if is_buffered => code!(__ms::Delivery::of(#change)),
            Some(change) => change,
            None if waits => code!(__ms::Delivery::WAIT),
            None => match handler.effect(index) {
                Some(effect) => code!({ #effect #unchanged }),
                None => unchanged.clone(),
            },
        }
    };
    let arms = event.arms.iter().enumerate().filter_map(|(index, arm)| {
        let (head, value) = (handler.head(arm)?, value(index));
        Some(code!(#head => #value,))
    });
    // `check` has named the missed leaves, and rustc need not again.
    let missed = (!event.missed.is_empty()).then(|| code!(_ => #unchanged,));
    let body = match event.arms.first() {
        Some(first) if Handler::always_matches(first) => value(0),
        _ => code!(match position.current() { #(#arms)* #missed }),
    };
    let (methods, buffer) = (handler.methods(Some(&returns), &body), buffer(w, event));
    user_code::states_impl(w, &event.attributes, &code!(#methods #buffer))
}

/// The method that `handle` calls for a buffered event.
fn buffer(w: &Writer, event: &Event) -> Option<TokenStream> {
    let (time, kept) = (event.buffer.as_ref()?, w.kept.as_ref()?);
    let (this, machine, kept_type) = (receiver([time]), &w.machine.ty, &kept.ty);
    let (name, returns) = (method_name("buffer", &event.stem), code!(__ms::Outcome<#machine>));
    let slot = code!(kept: &mut __ms::Slot<#kept_type>,);
    let parameters = arms::parameters(w, &this, &slot, &event.payload);
    let (inline, signature) =
        (w.inline(), user_code::signature(w, &name, &parameters, Some(&returns)));

    let deliver =
        arms::call(w, &code!(#this), &event.stem, &copies(event, &code!(&), user_code::local));
    let (time, variant) =
        (user_code::read(w, &this, "u32", time), variant(&kept.name, event, user_code::local));
    Some(code! {
        #inline
        #signature {
            *kept = __ms::Slot::EMPTY;
            match #deliver {
                __ms::Delivery::Spent(outcome) => outcome,
                __ms::Delivery::Unspent(outcome) => kept.keep(#time, #variant, outcome),
            }
        }
    })
}

/// The body of `handle`.
pub(super) fn route(w: &Writer) -> TokenStream {
    let turbofish = user_code::turbofish(w);
    let routes = w.model.events.iter().map(|event| {
        let (variant, payload) = (
            variant(&w.event.name, event, declared),
            user_code::argument(event.payload.iter().map(|part| declared(&part.name))),
        );
        let (name, kept) = match event.buffer {
            Some(_) => (method_name("buffer", &event.stem), code!(&mut self.kept,)),
            None => (method_name("on", &event.stem), code!()),
        };
        let arguments = code!(#kept &mut self.position, context #payload);
        code!(#variant => self.states.#name #turbofish(#arguments),)
    });
    code!(match event { #(#routes)* })
}

/// A tick's try of the kept event, `waiting`, if the machine can keep one.
pub(super) fn deliver_again(w: &Writer) -> Option<TokenStream> {
    let kept = w.kept.as_ref()?;
    let tries = w.model.buffered_events().map(|event| {
        let call = arms::call(w, &code!(states), &event.stem, &copies(event, &code!(), declared));
        let variant = variant(&kept.name, event, declared);
        code!(#variant => #call)
    });
    Some(code!(match &waiting.event { #(#tries,)* }))
}

/// Makes a local of a payload's name: the user's own where their code reads it, else ours.
type Spelling = fn(&Ident) -> Ident;

/// A variant of the event enum or the kept one, with the payload's names.
fn variant(of: &Ident, event: &Event, spell: Spelling) -> TokenStream {
    let (name, payload) =
        (declared(&event.name), event.payload.iter().map(|part| spell(&part.name)));
    if event.payload.is_empty() { code!(#of::#name) } else { code!(#of::#name(#(#payload),*)) }
}

/// A clone of each part of a payload. `borrow` makes a reference of its name.
fn copies(event: &Event, borrow: &TokenStream, spell: Spelling) -> Vec<TokenStream> {
    let copy = |Payload { name, ty }: &Payload| {
        let name = spell(name);
        code!(<#ty as __ms::BufferedPayload>::copy(#borrow #name))
    };
    event.payload.iter().map(copy).collect()
}
