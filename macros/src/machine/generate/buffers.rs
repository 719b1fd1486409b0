//! Buffered events: the way from a kept event back to its handler, and how long it is kept.

use proc_macro2::{Ident, TokenStream};
use quote::ToTokens;

use super::calls::{call, events, locals};
use super::paths::impl_header;
use super::user_code::{Given, argument, local_parameter};
use crate::emit::{code, declared, inline_if_optimised, number, receiver, word};
use crate::machine::ast::Part;
use crate::machine::lower::Plan;
use crate::machine::lower::handlers::Handler;
use crate::machine::model::{Event, Trigger};
use crate::syntax::{Generics, words};

pub(super) fn kept_variant(kept: &Ident, event: &Event, parts: &[impl ToTokens]) -> TokenStream {
    let name = declared(&event.name);
    if parts.is_empty() { code!(#kept::#name) } else { code!(#kept::#name(#(#parts),*)) }
}

pub(super) fn kept_routes(plan: &Plan) -> Option<TokenStream> {
    let kept = plan.types.kept.as_ref()?;
    let (states, context, ty, turbofish) =
        (&plan.types.states.ty, &plan.types.context, &kept.ty, plan.turbofish());
    let buffered = events(plan).filter(|(_, event)| event.buffer.is_some());
    let tries = buffered.clone().map(|(handler, event)| {
        let copy = |(Part { ty, .. }, local): (&Part, _)| copy(ty, &local);
        let copies: Vec<_> = event.payload.parts.iter().zip(locals(event)).map(copy).collect();
        let variant = kept_variant(&kept.name, event, &locals(event));
        let call = call(handler, &copies);
        code!(#variant => #call,)
    });
    let times = buffered.filter_map(|(handler, event)| {
        let (time, parts) = (&event.buffer.as_ref()?.time, locals(event));
        let variant = kept_variant(&kept.name, event, &parts);
        let (name, payload, value) = (buffer_time_name(handler), argument(&parts), time.value());
        Some(if time.is_plain_time() {
            code!(#variant => (#value, #variant),)
        } else {
            code!(#variant => states.#name #turbofish(context #payload),)
        })
    });
    let inline = inline_if_optimised();
    Some(code! {
        #inline
        fn route_kept_event<__L: __ms::Listener>(
            states: &mut #states, turn: &mut __ms::Turn<'_, Self, __L>, context: &mut #context, event: &#ty,
        ) {
            match event { #(#tries)* }
        }

        #[inline]
        fn buffer_time_of(states: &#states, context: &#context, event: #ty) -> (__ms::u32, #ty) {
            match event { #(#times)* }
        }
    })
}

fn copy(ty: &impl ToTokens, local: &TokenStream) -> TokenStream {
    code!(<#ty as __ms::BufferedPayload>::copy(#local))
}

fn buffer_time_name(handler: &Handler) -> Ident {
    word(&format!("__buffer_{}", handler.stem))
}

/// The method that reads an event's `buffer(..)`, and makes the event to keep.
pub(super) fn buffer_time_method(plan: &Plan, handler: &Handler) -> Option<TokenStream> {
    let Trigger::Event(event) = handler.trigger else { return None };
    let (kept, time) = (
        plan.types.kept.as_ref()?,
        &event.buffer.as_ref().filter(|buffer| !buffer.time.is_plain_time())?.time,
    );
    let payload = Given::payload(&event.payload.parts);
    let (this, context, more, ty) =
        (receiver(), &plan.types.context, local_parameter(&payload), &kept.ty);
    let parameters = code!(&#this, __context: &#context #more);
    let signature = plan.signature(
        &buffer_time_name(handler),
        &Generics::default(),
        &parameters,
        Some(&code!((__ms::u32, #ty))),
    );
    let locals: Vec<_> = payload.iter().map(|given| &given.local).collect();
    let (time, variant) =
        (plan.read(Some("u32"), time, None), kept_variant(&kept.name, event, &locals));
    Some(code!(#[inline] #signature { (#time, #variant) }))
}

/// Tells the runtime which slot each buffered event has.
pub(super) fn buffered_impl(plan: &Plan) -> Option<TokenStream> {
    let (kept, buffered) = (plan.types.kept.as_ref()?, &plan.storage.buffered);
    let header = impl_header(&kept.generics, &code!(__ms::Buffered for), &kept.ty);
    let (names, slots) = (
        buffered.iter().map(|(event, _)| words::text(&event.name)),
        buffered.iter().map(|&(_, slot)| number(slot)),
    );
    let (variants, numbers) =
        (buffered.iter().map(|(event, _)| declared(&event.name)), (0..).map(number));
    Some(code! {
        #header {
            const EVENTS: &'static [(&'static __ms::str, __ms::usize)] = &[#((#names, #slots)),*];

            fn number(event: &Self) -> __ms::usize {
                match event { #(Self::#variants { .. } => #numbers,)* }
            }
        }
    })
}
