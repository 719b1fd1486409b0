//! The way from an event to its handler.

use proc_macro2::{Span, TokenStream};

use super::buffers::{kept_routes, kept_variant};
use super::calls::{call, events, locals, variant};
use crate::emit::{code, code_at, declared, inline_if_optimised, moved_to};
use crate::machine::lower::Plan;
use crate::machine::lower::handlers::Handler;
use crate::machine::model::{Event, LeafIndex, Trigger};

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
