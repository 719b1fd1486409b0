//! The `match`es through which the runtime's rules reach each leaf's hooks.

use proc_macro2::TokenStream;

use super::writer::Writer;
use super::{parents, user_code};
use crate::emit::code;
use crate::machine::model::StateIndex;

pub(super) fn dispatch(w: &Writer) -> TokenStream {
    let (id, context, states, event) = (&w.id, &w.context, &w.states.ty, &w.event.ty);
    let header = w.machine_impl(&code!(__ms::Dispatch<#context> for), &w.context_generics);
    let (listed, under_watch) = (listed(w, &|_| true), under_watch(w));
    let call = |method: TokenStream, borrow: TokenStream, change: TokenStream, otherwise| {
        w.match_leaf(&otherwise, &|leaf, field| {
            let hooks = w.hooks(leaf);
            code!(#hooks::#method(#borrow states.#field, context #change))
        })
    };
    let ask = call(code!(ask::<__GUARD>), code!(&), code!(, change), code!(true));
    let run = call(code!(run::<__HOOK>), code!(&mut), code!(, change), code!({}));
    let step = call(code!(step), code!(&mut), code!(), code!(false));
    let (inline, parents) = (w.inline(), parents::all(w));
    let inline_if_optimised = w.inline_if_optimised();
    let change = code!(change: &__ms::Change<Self>);
    let observe = w.model.observer.as_ref().map(|_| {
        let turbofish = user_code::turbofish(w);
        code! {
            const OBSERVES: bool = true;

            #[inline(always)]
            fn observe_change(states: &mut #states, context: &mut #context, #change) {
                states.__observe #turbofish(context, *change);
            }
        }
    });
    let passed = w.model.header.context.as_ref().map(|_| code!(context));
    code! {
        #header {
            const LISTED: u8 = #listed;
            #under_watch

            #inline
            fn ask_leaf<const __GUARD: u8>(
                states: &#states, leaf: #id, context: &#context, #change,
            ) -> bool {
                #ask
            }

            #inline_if_optimised
            fn run_leaf<const __HOOK: u8>(
                states: &mut #states, leaf: #id, context: &mut #context, #change,
            ) {
                #run
            }

            #inline
            fn update_leaf(states: &mut #states, leaf: #id, context: &mut #context) -> bool {
                #step
            }

            #parents
            #observe

            #[inline]
            fn handle_event(
                machine: &mut Self, event: #event, context: &mut #context,
            ) -> __ms::Outcome<Self> {
                Self::handle(machine, event, #passed)
            }

            #[inline]
            fn run_tick(
                machine: &mut Self, step: u32, context: &mut #context,
            ) -> __ms::Option<__ms::Change<Self>> {
                Self::tick_by(machine, step, #passed)
            }
        }
    }
}

/// The kinds of hook that any state that `counts` has.
fn listed(w: &Writer, counts: &dyn Fn(StateIndex) -> bool) -> TokenStream {
    let hooks = (0..w.model.states.len())
        .filter(|&state| counts(state) && w.has_hooks(state))
        .map(|state| w.hooks(state));
    code!(__ms::union(&[#(#hooks::LISTED),*]))
}

fn under_watch(w: &Writer) -> Option<TokenStream> {
    let mut is_watched = vec![false; w.model.states.len()];
    for multi in w.model.auto_multis() {
        for candidate in &w.model.multis[multi].candidates {
            is_watched[candidate.leaf] = true;
            w.model.parents_of(candidate.leaf).for_each(|parent| is_watched[parent] = true);
        }
    }
    let listed = is_watched.contains(&true).then(|| listed(w, &|state| is_watched[state]))?;
    Some(code!(const LISTED_UNDER_WATCH: u8 = #listed;))
}
