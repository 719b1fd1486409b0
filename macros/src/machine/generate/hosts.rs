//! The way to each inner machine, and to its context.

use proc_macro2::{Ident, TokenStream};
use quote::ToTokens;

use super::calls::variant;
use super::paths::{inner_machine, match_number};
use super::user_code::Given;
use crate::emit::{
    code, code_at, declared, inline_if_optimised, located_at, moved_to, number, receiver,
};
use crate::machine::ast::{Place, Run};
use crate::machine::lower::Plan;
use crate::machine::lower::handlers::Handler;
use crate::machine::model::{State, Trigger};

/// The place after `with`, borrowed, where the host's context is `__context`.
///
/// `data` lends the host's data in the same way.
fn place(
    plan: &Plan,
    (host, run): (&State, &Run),
    is_mut: bool,
    data: &TokenStream,
) -> Option<TokenStream> {
    let Place { tokens, uses_data, end } = run.place.as_ref()?;
    let data =
        uses_data.then(|| plan.bind_data([declared(&host.name)].into_iter(), &code!(__data), data));
    Some(if is_mut {
        code_at!(*end => { #data &mut #tokens })
    } else {
        code_at!(*end => { #data &#tokens })
    })
}

fn match_machine(
    plan: &Plan,
    otherwise: &TokenStream,
    arm: impl Fn((&State, &Run), Ident) -> TokenStream,
) -> TokenStream {
    let arms: Vec<_> =
        plan.machine.runs().map(|each| arm(each, declared(&each.1.name))).enumerate().collect();
    match_number(&code!(number), &arms, otherwise)
}

/// The items of `Dispatch`.
pub(super) fn with_context(plan: &Plan) -> Option<TokenStream> {
    plan.machine.runs().next()?;
    let (states, context, inline) =
        (&plan.types.states.ty, &plan.types.context, inline_if_optimised());
    let each = |rule: TokenStream, is_mut: bool, argument: TokenStream, otherwise| {
        let borrow = if is_mut { code!(&mut) } else { code!(&) };
        match_machine(plan, &otherwise, |each @ (_, Run { ty, .. }), field| {
            let (rule, given) = match place(plan, each, is_mut, &code!(data)) {
                Some(place) => (code!(__ms::#rule::<#ty, _, _>), place),
                None => (code!(<#ty as __ms::Takes<#context>>::#rule), code!(__context)),
            };
            code!(#rule(#borrow states.#field, #given, #argument, listener))
        })
    };
    let ask = each(code!(may_stop), false, code!(priority), code!(true));
    let command = each(code!(run_command), true, code!(command), code!(false));
    Some(code! {
        #inline
        fn ask_inner_machine<__L: __ms::Listener>(
            states: &#states, data: &Self::LeafData, __context: &#context,
            number: __ms::usize, priority: __ms::i32, listener: __L,
        ) -> __ms::bool {
            #ask
        }

        #inline
        fn command_inner_machine<__L: __ms::Listener>(
            states: &mut #states, data: &mut Self::LeafData, __context: &mut #context,
            number: __ms::usize, command: __ms::Command, listener: __L,
        ) -> __ms::bool {
            #command
        }
    })
}

/// The items of `Storage`.
pub(super) fn without_context(plan: &Plan) -> Option<TokenStream> {
    plan.machine.runs().next()?;
    let tend = match_machine(plan, &code!({}), |(_, run), field| {
        let machine = inner_machine(run);
        code!(#machine::tend(&mut states.#field, chore))
    });
    let survey = match_machine(plan, &code!({}), |(_, run), field| {
        let machine = inner_machine(run);
        code!(#machine::survey(&states.#field, surveyor))
    });
    let (states, inline) = (&plan.types.states.ty, inline_if_optimised());
    Some(code! {
        #inline
        fn tend_inner_machine(states: &mut #states, number: __ms::usize, chore: __ms::Chore) { #tend }

        #[inline]
        fn survey_inner_machine(states: &#states, number: __ms::usize, surveyor: &mut __ms::Surveyor<'_>) { #survey }
    })
}

/// The statements of `pass(..)`. Every machine but the last gets a clone of the payload.
pub(super) fn pass(
    plan: &Plan,
    handler: &Handler,
    payload: &[Given],
    machines: &[(Ident, usize)],
) -> TokenStream {
    let (runs, this) = (plan.machine.runs().collect::<Vec<_>>(), receiver());
    let statement = |(count, (field, index)): (usize, &(Ident, usize))| {
        let part = |Given { local, ty, .. }: &Given| {
            if count == machines.len() {
                local.to_token_stream()
            } else {
                code!(<#ty as __ms::PassedPayload>::copy(&#local))
            }
        };
        let (parts, ty): (Vec<_>, _) = (payload.iter().map(part).collect(), &runs[*index].1.ty);
        // Of a generic machine's event, only what a bound says is known, and that is the owned form.
        let is_owned =
            plan.machine.header.generics.occur_in(ty) && plan.types.events.borrow.len() == 0;
        let at = field.span();
        let event = match handler.trigger {
            Trigger::Event(event) => {
                // A machine that lacks the event is reported where it is named.
                let mut name = declared(&event.name);
                name.set_span(located_at(at));
                let path = if is_owned {
                    code_at!(at => __ms::OwnedEventOf::<#ty>::#name)
                } else {
                    code_at!(at => __ms::EventOf::<'_, #ty>::#name)
                };
                variant(&path, at, event, &parts)
            }
            _ => moved_to(at, &code!(#(#parts)*)),
        };
        let (event, inner) =
            (if is_owned { code!(__ms::Same::same(#event)) } else { event }, number(*index));
        let context_use = code!(<__ms::ContextUseOf<#ty> as __ms::ContextUse>);
        let context = place(plan, runs[*index], true, &code!(__ms::data_mut(__turn)))
            .unwrap_or_else(|| code!(#context_use::lend_mut(__context, &mut ())));
        code_at!(at => __ms::pass::<_, #ty, _, _>(__ms::inner(__turn, #inner), &mut #this.#field, #event, #context);)
    };
    (1..).zip(machines).map(statement).collect()
}
