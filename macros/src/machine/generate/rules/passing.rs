//! `pass`: making the event for an inner machine, and handing it over.

use proc_macro2::TokenStream;
use quote::ToTokens;

use super::Writer;
use crate::emit::{code, code_at, declared, located_at, moved_to};
use crate::machine::generate::user_code::Given;
use crate::machine::generate::variants::variant;
use crate::machine::lower::handlers::PlannedArm;
use crate::machine::model::{Action, Delivery, Trigger};
use crate::syntax::{Expression, words};

impl Writer<'_> {
    /// With `asks`, it leaves in `__was_taken` whether any machine took the event.
    pub(super) fn pass(&self, arm: &PlannedArm, action: &Action, asks: bool) -> TokenStream {
        let Action::Pass { deliveries, .. } = action else { return code!() };
        let calls = deliveries.iter().enumerate().map(|(index, delivery)| {
            let later: Vec<_> = action.deliveries().skip(index + 1).collect();
            let (event, inner) = (self.passed_event(arm, delivery, &later), delivery.inner);
            let (states, field, ty) = (&self.states, &delivery.machine, &self.plan.storage.inner[inner].1.ty);
            let context = self.place(inner, &code!(&mut)).unwrap_or_else(|| {
                code!(<__ms::ContextUseOf<#ty> as __ms::ContextUse>::lend_mut(__context, &mut ()))
            });
            let listener = self.hearing(inner, asks);
            code_at! { field.span() =>
                let __passed = #event;
                <#ty as __ms::Drive<_>>::__handle(&mut #states.#field, __passed, #context, #listener);
                __listener.comes_out();
            }
        });
        if asks {
            code!(let __taken = __ms::Cell::new(false); #(#calls)* let __was_taken = __ms::Cell::get(&__taken);)
        } else {
            calls.collect()
        }
    }

    fn passed_event(
        &self,
        arm: &PlannedArm,
        delivery: &Delivery,
        later: &[&Delivery],
    ) -> TokenStream {
        let (ty, at) = (&self.plan.storage.inner[delivery.inner].1.ty, delivery.machine.span());
        // Of a generic machine's event, only what a bound says is known, and that is the owned form.
        let is_owned = self.plan.machine.header.generics.occur_in(ty)
            && self.plan.types.events.borrow.len() == 0;
        let events = |at| {
            if is_owned {
                code_at!(at => __ms::OwnedEventOf::<#ty>)
            } else {
                code_at!(at => __ms::EventOf::<'_, #ty>)
            }
        };
        let event = match (&delivery.event, self.handler().map(|handler| handler.trigger)) {
            (Some(message), _) => {
                let (name, events, scope) =
                    (&message.name, events(message.name.span()), self.scope_of_arguments(arm));
                let arguments = message.arguments.iter().map(|arguments| {
                    let arguments = arguments.iter().map(Expression::value);
                    code_at!(name.span() => (#(#arguments),*))
                });
                code!({ #scope #events::#name #(#arguments)* })
            }
            (None, Some(Trigger::Event(event))) => {
                // A machine that lacks the event is reported where it is named.
                let (mut name, events) = (declared(&event.name), events(at));
                name.set_span(located_at(at));
                variant(
                    &code_at!(at => #events::#name),
                    at,
                    event,
                    &self.passed_payload(arm, later),
                )
            }
            (None, _) => moved_to(at, &self.passed_payload(arm, later).into_iter().collect()),
        };
        if is_owned { code!(__ms::Into::into(#event)) } else { event }
    }

    /// A part is cloned if a later machine, or the code after `else`, has a use for it.
    fn passed_payload(&self, planned: &PlannedArm, later: &[&Delivery]) -> Vec<TokenStream> {
        let arguments: TokenStream =
            later.iter().flat_map(|each| each.arguments()).map(ToTokens::to_token_stream).collect();
        let part = |given: Given| {
            let Given { local, ty, .. } = &given;
            let is_needed = later.iter().any(|each| each.event.is_none())
                || words::is_mentioned(local, &arguments)
                || is_used_after_passing(planned, &given);
            if is_needed {
                code!(<#ty as __ms::PassedPayload>::copy(&#local))
            } else {
                local.to_token_stream()
            }
        };
        self.payload().into_iter().map(part).collect()
    }
}

/// Whether the code after `else` uses this part of the payload, or what `if let` finds in it.
pub(super) fn is_used_after_passing(PlannedArm { arm, .. }: &PlannedArm, part: &Given) -> bool {
    words::is_mentioned(&part.local, &arm.action.last().code())
        || arm.lets().any(|binding| binding.name.as_ref() == Some(&part.local) && arm.uses(binding))
}
