//! A method for each event, for `on tick` and `on finish`, and for `observe`.

use proc_macro2::TokenStream;

use super::arms::Arms;
use super::buffers;
use super::calls::method_name;
use super::user_code::{Given, local_parameter, mark_used};
use crate::emit::{code, inline_if_optimised, receiver, word};
use crate::machine::ast::Item;
use crate::machine::lower::Plan;
use crate::machine::lower::attributes::{self, LINT_LEVELS};
use crate::machine::lower::handlers::{Handler, LeafTest, PlannedArm};
use crate::machine::model::Trigger;

pub(super) fn all(plan: &Plan) -> TokenStream {
    // An item with lint levels needs an impl of its own to carry them.
    let (mut shared, mut apart) = (code!(), code!());
    for handler in &plan.handlers {
        let (lints, methods) =
            (attributes::only(handler.attributes, LINT_LEVELS), methods(plan, handler));
        if lints.is_empty() {
            shared.extend(methods);
        } else {
            apart.extend([lints, plan.states_impl(&methods)]);
        }
    }
    shared.extend(observer(plan));
    let shared = plan.states_impl(&shared);
    code!(#shared #apart)
}

/// What the handler's method takes beside the turn and the context.
pub(super) fn payload(plan: &Plan, handler: &Handler) -> Vec<Given> {
    match handler.trigger {
        Trigger::Event(event) => Given::payload(&event.payload.parts),
        Trigger::Other => vec![Given::new(None, "__event", &plan.types.events.ty)],
        Trigger::Tick | Trigger::Finish => Vec::new(),
    }
}

fn methods(plan: &Plan, handler: &Handler) -> TokenStream {
    let payload = payload(plan, handler);
    let time =
        plan.machine.time_binding().map(|name| Given::named(Some(name), "", code!(__ms::Timing)));
    let arms = Arms { plan, handler, payload: &payload, time: time.as_ref() };

    let mut generics = plan.types.events.borrow.clone();
    generics.add_bounded_type(&word("__L"), &code!(__ms::Listener));
    let (this, machine, context, more) =
        (receiver(), &plan.types.machine.ty, &plan.types.context, local_parameter(&payload));
    let parameters = code!(&mut #this, __turn: &mut __ms::Turn<'_, #machine, __L>, __context: &mut #context #more);
    let signature = plan.signature(&method_name(handler), &generics, &parameters, None);

    let clock = time.iter().map(|Given { local, .. }| code!(let #local = __ms::timing(__turn);));
    let used = payload
        .iter()
        .chain(&time)
        .filter(|given| given.binding.is_some())
        .map(|given| mark_used(&given.local));
    let body = match handler.trigger {
        Trigger::Event(_) | Trigger::Other => first_match(&arms),
        Trigger::Tick | Trigger::Finish => every_match(&arms),
    };
    let inline = handler.is_inlined.then(inline_if_optimised);
    let docs = (!matches!(handler.trigger, Trigger::Event(_)))
        .then(|| attributes::only(handler.attributes, &["doc"]));
    let (blocks, buffer_time) = (
        handler.arms.iter().map(|arm| arms.user_method(arm)),
        buffers::buffer_time_method(plan, handler),
    );
    code! {
        #docs #inline
        #signature {
            #(#clock)* #(#used)*
            #body
        }

        #(#blocks)*
        #buffer_time
    }
}

/// A `match` on the leaf, in which the first arm that holds decides.
fn first_match(arms: &Arms) -> TokenStream {
    let planned = &arms.handler.arms;
    if let Some(first) = planned.first().filter(|first| Arms::always_matches(first)) {
        return arms.action(first);
    }
    let ends_in_any = planned
        .last()
        .is_some_and(|last| matches!(last.test, LeafTest::Any) && !last.arm.is_conditional());
    let (heads, actions) =
        (planned.iter().map(|arm| arms.head(arm)), planned.iter().map(|arm| arms.action(arm)));
    // `check` has seen to it that every leaf is covered, and rustc cannot tell through a guard.
    let rest = (!ends_in_any).then(|| code!(_ => {}));
    let prelude = planned.iter().any(|arm| arm.has_bare_condition).then(|| arms.prelude());
    code!(#prelude match __ms::current(__turn) { #(#heads => { #actions })* #rest })
}

/// A `match` for each arm, since every one that holds gets its turn.
fn every_match(arms: &Arms) -> TokenStream {
    let statement = |arm: &PlannedArm| {
        let (head, action) = (arms.head(arm), arms.action(arm));
        let prelude = arm.has_bare_condition.then(|| arms.prelude());
        if Arms::always_matches(arm) {
            action
        } else {
            code!(#prelude match __ms::current(__turn) { #head => { #action } _ => {} })
        }
    };
    arms.handler.arms.iter().map(statement).collect()
}

fn observer(plan: &Plan) -> Option<TokenStream> {
    let Item { attributes, body: observer, .. } = plan.machine.observer.as_ref()?;
    let (attributes, machine) = (attributes::all(attributes), &plan.types.machine.ty);
    let change = Given::named(observer.binding.as_ref(), "__change", code!(__ms::Change<#machine>));
    let method = plan.user_method(&word("__observe"), &[change], (&observer.block).into());
    Some(code!(#attributes #method))
}
