//! The way from an event to its handler, and from a kept event back to it.

use proc_macro2::{Ident, Span, TokenStream};
use quote::{ToTokens, quote_spanned};

use super::handlers::method_name;
use super::paths::impl_header;
use super::user_code::{Given, argument, local_parameter};
use crate::emit::{
    code, code_at, declared, inline_if_optimised, located_at, moved_to, number, receiver, word,
};
use crate::machine::ast::Part;
use crate::machine::lower::Plan;
use crate::machine::lower::handlers::Handler;
use crate::machine::model::{Event, LeafIndex, Trigger};
use crate::syntax::{Generics, words};

/// The items of `Dispatch` for events.
pub(super) fn routes(plan: &Plan) -> TokenStream {
    let (states, context, events) = (&plan.types.states.ty, &plan.types.context, route(plan));
    let (inline, kept) = (inline_if_optimised(), kept_routes(plan));
    let slots = plan.types.kept.as_ref().map_or_else(|| code!(_), |_| code!(slots));
    code! {
        #inline
        fn route_event<__L: __ms::Listener>(
            states: &mut #states,
            turn: &mut __ms::Turn<'_, Self, __L>,
            #slots: &mut Self::BufferSlots,
            context: &mut #context,
            event: Self::BorrowedEvent<'_>,
        ) {
            #events
        }

        #kept
    }
}

fn events<'a>(plan: &'a Plan) -> impl Iterator<Item = (&'a Handler<'a>, &'a Event)> + Clone {
    plan.handlers.iter().filter_map(|handler| match handler.trigger {
        Trigger::Event(event) => Some((handler, event)),
        _ => None,
    })
}

fn route(plan: &Plan) -> TokenStream {
    let routes: Vec<_> =
        events(plan).map(|(handler, event)| Route::new(plan, handler, event)).collect();
    let other = plan.handlers.iter().find(|handler| matches!(handler.trigger, Trigger::Other));
    let other = other.map(|handler| call(handler, &[code!(event)]));
    // Where an error about a variant with no block belongs.
    let at = plan.machine.own_events.as_ref().map_or_else(Span::mixed_site, |item| item.body.name);
    let scrutinee = code_at!(at => event);
    let (variants, calls) =
        (routes.iter().map(|route| &route.variant), routes.iter().map(|route| &route.call));
    if routes.iter().all(|route| route.leaves.is_none()) {
        let other = other.iter();
        return code!(match #scrutinee { #(#variants => #calls,)* #(event => #other,)* });
    }

    // An arm for each leaf, since rustc would test the event before an alternative of leaves.
    let by_leaf = routes.iter().flat_map(|Route { leaves, variant, call }| {
        leaves
            .iter()
            .copied()
            .flatten()
            .map(|&leaf| plan.leaf_id(leaf))
            .map(move |leaf| code!((#leaf, #variant) => #call,))
    });
    let by_event = routes.iter().map(|Route { leaves, variant, call }| match leaves {
        Some(_) => code!((_, #variant) => if __L::LISTENS { #call }),
        None => code!((_, #variant) => #call,),
    });
    let rest = other.as_ref().map_or_else(|| code!(_ => {}), |other| code!((_, event) => #other,));
    let covers_all = (plan.machine.own_events.is_some() && other.is_none())
        .then(|| code!(let _ = |event: Self::BorrowedEvent<'_>| match #scrutinee { #(#variants => {})* };));
    code!(#covers_all match (__ms::current(turn), event) { #(#by_leaf)* #(#by_event)* #rest })
}

struct Route<'a> {
    /// The only leaves in which the event does anything. A listener hears of it in the others too.
    leaves: Option<&'a Vec<LeafIndex>>,
    variant: TokenStream,
    call: TokenStream,
}

impl<'a> Route<'a> {
    fn new(plan: &Plan, handler: &'a Handler, event: &Event) -> Self {
        let parts = locals(event);
        let call = match (&plan.types.kept, &event.buffer) {
            (Some(kept), Some(_)) => {
                let kept = kept_variant(&kept.name, event, &parts);
                code!(__ms::buffer(turn, states, slots, context, #kept))
            }
            _ => call(handler, &parts),
        };
        let path = moved_to(event.name.span(), &plan.types.events.path);
        // In the user's own enum, the name is theirs, and so is any error about it.
        let name = if plan.machine.own_events.is_some() {
            event.name.clone()
        } else {
            declared(&event.name)
        };
        let variant = variant(&code!(#path::#name), event.name.span(), event, &parts);
        Self { leaves: handler.acts_only_in.as_ref(), variant, call }
    }
}

/// A call of a handler's method, in an item of `Dispatch`.
pub(super) fn call(handler: &Handler, payload: &[TokenStream]) -> TokenStream {
    let (name, payload) = (method_name(handler), argument(payload));
    code!(states.#name(turn, context #payload))
}

/// A local of ours for each part of a payload.
fn locals(event: &Event) -> Vec<TokenStream> {
    // If the user's own variant has another type, the error is on the one that they wrote here.
    let local =
        |(index, part): (usize, &Part)| Ident::new(&format!("__{index}"), located_at(part.ty.end));
    event.payload.parts.iter().enumerate().map(local).map(Ident::into_token_stream).collect()
}

/// A variant of an event enum, as a pattern or as a value.
pub(super) fn variant(
    path: &TokenStream,
    at: Span,
    event: &Event,
    parts: &[TokenStream],
) -> TokenStream {
    let fields = event.payload.parts.iter().filter_map(|part| Some(&part.binding.as_ref()?.name));
    // Errors about the variant's shape then underline all of it.
    let span = located_at(at);
    match event.payload.braces {
        Some(_) => {
            let fields = fields.map(declared);
            quote_spanned!(span=> #path { #(#fields: #parts),* })
        }
        None if parts.is_empty() => path.clone(),
        None => quote_spanned!(span=> #path(#(#parts),*)),
    }
}

fn kept_variant(kept: &Ident, event: &Event, parts: &[impl ToTokens]) -> TokenStream {
    let name = declared(&event.name);
    if parts.is_empty() { code!(#kept::#name) } else { code!(#kept::#name(#(#parts),*)) }
}

fn kept_routes(plan: &Plan) -> Option<TokenStream> {
    let kept = plan.types.kept.as_ref()?;
    let (states, context, ty, turbofish) =
        (&plan.types.states.ty, &plan.types.context, &kept.ty, plan.turbofish());
    let buffered = events(plan).filter(|(_, event)| event.buffer.is_some());
    let tries = buffered.clone().map(|(handler, event)| {
        let copy = |(Part { ty, .. }, local): (&Part, TokenStream)| code!(<#ty as __ms::BufferedPayload>::copy(#local));
        let copies: Vec<_> = event.payload.parts.iter().zip(locals(event)).map(copy).collect();
        let (variant, call) = (kept_variant(&kept.name, event, &locals(event)), call(handler, &copies));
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
