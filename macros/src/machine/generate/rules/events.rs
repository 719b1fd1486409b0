//! The way from an event to its function, and to and from its slot.

use proc_macro2::{Span, TokenStream};

use super::Writer;
use crate::emit::{code, code_at, declared, moved_to, number};
use crate::machine::generate::user_code::Given;
use crate::machine::generate::variants::{locals, variant};
use crate::machine::lower::steps::{Call, HandlerIndex};
use crate::machine::model::{Event, Trigger};

impl<'a> Writer<'a> {
    /// A `match` that calls each event's function.
    pub(super) fn route(&self) -> TokenStream {
        let own = self.plan.machine.own_events.as_ref();
        let cases = self.plan.handlers.iter().enumerate().filter_map(|(index, handler)| {
            let call = Call::of(handler.entry(index)?);
            let Trigger::Event(event) = handler.trigger else {
                let call = self.call_with(&call, &[code!(__event)]);
                return Some(code!(__event => #call,));
            };
            // In the user's own enum, the name is theirs, and so is any error about it.
            let name = if own.is_some() { event.name.clone() } else { declared(&event.name) };
            let (path, parts) =
                (moved_to(name.span(), &self.plan.types.events.path), locals(event));
            let (variant, call) = (
                variant(&code!(#path::#name), name.span(), event, &parts),
                self.call_with(&call, &parts),
            );
            Some(code!(#variant => #call,))
        });
        // Where an error about a variant with no block belongs.
        let event = code_at!(own.map_or_else(Span::mixed_site, |item| item.body.name) => __event);
        code!(match #event { #(#cases)* })
    }

    pub(super) fn event(&self, handler: HandlerIndex) -> Option<&'a Event> {
        match self.plan.handlers[handler].trigger {
            Trigger::Event(event) => Some(event),
            _ => None,
        }
    }

    fn parts(&self, handler: HandlerIndex) -> Vec<Given> {
        if self.handler().is_some() {
            return self.payload();
        }
        // The user's names stand only where the event's lint levels apply.
        let parts = self
            .event(handler)
            .iter()
            .flat_map(|event| &event.payload.parts)
            .enumerate()
            .collect::<Vec<_>>();
        parts
            .into_iter()
            .map(|(index, part)| Given::new(None, &format!("__part{index}"), &part.ty))
            .collect()
    }

    /// Each try of a buffered event gets a clone of the payload.
    pub(super) fn copied_payload(&self, handler: HandlerIndex) -> Vec<TokenStream> {
        let copy =
            |Given { local, ty, .. }: Given| code!(<#ty as __ms::BufferedPayload>::copy(&#local));
        self.parts(handler).into_iter().map(copy).collect()
    }

    pub(super) fn slot(&self, handler: HandlerIndex) -> TokenStream {
        let index = self
            .plan
            .storage
            .slots_apart
            .and(self.plan.handlers[handler].slot)
            .map(number)
            .into_iter();
        code!(__kept.0 #([#index])*)
    }

    /// The event in its slot, as a pattern or as a value.
    fn kept(&self, handler: HandlerIndex) -> TokenStream {
        let kept = self.plan.types.kept.as_ref().map(|kept| &kept.name);
        let name = self.event(handler).map(|event| declared(&event.name));
        let parts: Vec<_> = self.parts(handler).into_iter().map(|given| given.local).collect();
        if parts.is_empty() { code!(#kept::#name) } else { code!(#kept::#name(#(#parts),*)) }
    }

    pub(super) fn if_kept(&self, handler: HandlerIndex, steps: &TokenStream) -> TokenStream {
        let (kept, slot) = (self.kept(handler), self.slot(handler));
        code!(if let __ms::Some(__ms::Kept { event: #kept, .. }) = &#slot { #steps })
    }

    fn buffer_time(&self, handler: HandlerIndex) -> Option<TokenStream> {
        Some(self.plan.read(Some("u32"), &self.event(handler)?.buffer.as_ref()?.time, None))
    }

    pub(super) fn keep(&self, handler: HandlerIndex) -> TokenStream {
        let (kept, slot, time) =
            (self.kept(handler), self.slot(handler), self.buffer_time(handler));
        code!(__ms::keep(&mut #slot, #time, #kept, __outcome, __listener))
    }

    pub(super) fn keep_if_frozen(&self, handler: HandlerIndex) -> TokenStream {
        let (kept, slot, time) =
            (self.kept(handler), self.slot(handler), self.buffer_time(handler));
        code! {
            if __listener.is_frozen() && let __time @ 1..=__ms::u32::MAX = #time {
                return __ms::keep(&mut #slot, __time, #kept, __ms::Outcome::Buffered, __listener);
            }
        }
    }
}
