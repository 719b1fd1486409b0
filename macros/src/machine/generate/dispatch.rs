//! `Dispatch`: how the runtime's rules reach each state's hooks, and the user's arms.

use proc_macro2::TokenStream;

use super::paths::match_number;
use super::{calls, events, expressions, hosts};
use crate::emit::{code, inline_if_optimised, number};
use crate::machine::lower::Plan;
use crate::machine::model::Trigger;

pub(super) fn dispatch(plan: &Plan) -> TokenStream {
    let context = &plan.types.context;
    let header =
        plan.machine_impl(&code!(__ms::Dispatch<#context> for), &plan.types.context_generics);
    let (hooks, events, arms, observer) =
        (hooks(plan), events::routes(plan), arms(plan), observer(plan));
    let (expressions, hosts) = (expressions::forwarders(plan), hosts::with_context(plan));
    code!(#header { #hooks #events #arms #observer #expressions #hosts })
}

fn hooks(plan: &Plan) -> Option<TokenStream> {
    let with_hooks = || plan.numbered_states().filter(|state| !state.ty.is_unit);
    let last = with_hooks().last()?.number;
    let listed = plan.numbered_states().take(last + 1).map(|state| {
        let (hooks, none) = (plan.hooks(state), number(0));
        if state.ty.is_unit { code!(#none) } else { code!(#hooks::LISTED) }
    });
    let each = |method: TokenStream, borrow: TokenStream, otherwise| {
        let arms = with_hooks().map(|state| {
            let (hooks, field) = (plan.hooks(state), &state.field);
            (state.number, code!(#hooks::#method::<__H>(#borrow states.#field, context, call)))
        });
        match_number(&code!(state), &arms.collect::<Vec<_>>(), &otherwise)
    };
    let (ask, run) =
        (each(code!(ask), code!(&), code!(true)), each(code!(run), code!(&mut), code!(false)));
    let (states, context, inline) =
        (&plan.types.states.ty, &plan.types.context, inline_if_optimised());
    Some(code! {
        const HOOKS_OF_STATES: &'static [__ms::u16] = &[#(#listed),*];

        #inline
        fn ask_state<const __H: __ms::u16>(
            states: &#states, state: __ms::usize, context: &#context, call: &__ms::Call<Self>,
        ) -> __ms::bool {
            #ask
        }

        #inline
        fn run_state<const __H: __ms::u16>(
            states: &mut #states, state: __ms::usize, context: &mut #context, call: &__ms::Call<Self>,
        ) -> __ms::bool {
            #run
        }
    })
}

fn arms(plan: &Plan) -> TokenStream {
    let (states, context) = (&plan.types.states.ty, &plan.types.context);
    let items = plan.handlers.iter().filter_map(|handler| {
        let name = match handler.trigger {
            Trigger::Tick => code!(run_tick_arms),
            Trigger::Finish => code!(run_finish_arms),
            Trigger::Event(_) | Trigger::Other => return None,
        };
        let call = calls::call(handler, &[]);
        Some(code! {
            #[inline(always)]
            fn #name<__L: __ms::Listener>(states: &mut #states, turn: &mut __ms::Turn<'_, Self, __L>, context: &mut #context) {
                #call;
            }
        })
    });
    items.collect()
}

fn observer(plan: &Plan) -> Option<TokenStream> {
    plan.machine.observer.as_ref()?;
    let (states, context, turbofish) =
        (&plan.types.states.ty, &plan.types.context, plan.turbofish());
    Some(code! {
        #[inline(always)]
        fn observe_change(states: &mut #states, context: &mut #context, change: &__ms::Change<Self>) {
            states.__observe #turbofish(context, *change);
        }
    })
}
