//! `Machine`, and the traits that say which optional parts a machine has.

use proc_macro2::TokenStream;

use super::graph::graph;
use super::paths::{inner_machine, match_leaf};
use crate::emit::{code, declared, number};
use crate::machine::lower::Plan;
use crate::syntax::{Generics, event_lifetime};

pub(super) fn machine(plan: &Plan) -> TokenStream {
    let types = &plan.types;
    let (id, target, states) = (&types.id, &types.target, &types.states.ty);
    let (event, borrowed, lifetime) = (&types.events.static_ty, &types.events.ty, event_lifetime());
    let header =
        |name: TokenStream| plan.machine_impl(&code!(__ms::#name for), &Generics::default());
    let (machine, graph) = (header(code!(Machine)), graph(plan.machine));
    let (parts, reading, inner) = (parts(plan), reading(plan), inner_machines(plan));
    let timed = plan.storage.has_clock.then(|| {
        let (has_clock, timed) = (header(code!(HasClock)), header(code!(Timed)));
        code!(#has_clock {} #timed { fn elapsed(&self) -> __ms::u32 { Self::elapsed(self) } })
    });
    let buffering = types.kept.iter().map(|_| header(code!(Buffering)));
    code! {
        #machine {
            type StateId = #id;
            type Target = #target;
            type States = #states;
            type Event = #event;
            type BorrowedEvent<#lifetime> = #borrowed;

            const DEFAULT: #target = <#id as __ms::Layout>::DEFAULT;
            const GRAPH: __ms::Graph = #graph;

            #parts
            #reading
            #inner
        }

        #timed
        #(#buffering {})*
    }
}

/// The items by which the runtime takes a machine apart, and puts one together.
fn parts(plan: &Plan) -> TokenStream {
    let (types, inside) = (&plan.types, plan.inside_field());
    let (id, states) = (&types.id, &types.states.ty);
    let position = inside.as_ref().map(|_| plan.wrapped(code!(position))).into_iter();
    let (slots, empty, kept) = match plan.slots_type(&code!(__ms)) {
        Some(slots) => {
            let empty = plan.wrapped(code!(__ms::Slots::EMPTY));
            (slots, code!(kept: #empty,), code!(machine.kept #inside))
        }
        None => (code!(__ms::NoSlots), code!(), code!([])),
    };
    let data = types
        .data
        .as_ref()
        .map(|data| &data.ty)
        .map_or_else(|| code!(()), |data| code!(__ms::Option<#data>));
    let context_use =
        if plan.machine.header.context.is_some() { code!(TakesContext) } else { code!(TakesNone) };
    let marker = types.states.unused.marker().map(|_| code!(marker: __ms::PhantomData,));
    let no_result = plan.machine.header.result.as_ref().map(|_| code!(result: __ms::None,));
    let result = match plan.machine.header.result.as_ref().map(|result| &result.ty) {
        None => code!(
            type __Result = __ms::Nothing;
        ),
        Some(ty) => code! {
            type __Result = #ty;

            #[inline]
            fn __swap_result(machine: &mut Self, value: __ms::Option<#ty>) -> __ms::Option<#ty> {
                __ms::replace(&mut machine.result, value)
            }
        },
    };
    code! {
        type __Layout = #id;
        type __Slots = #slots;
        type __Data = #data;
        type __ContextUse = __ms::#context_use;
        #result

        #[inline]
        fn __assemble(states: #states, position: __ms::PositionOf<Self>) -> Self {
            Self { states, position #(: #position)*, #empty #no_result #marker }
        }

        #[inline(always)]
        fn __parts(machine: &Self) -> (&#states, &__ms::PositionOf<Self>, &#slots) {
            (&machine.states, &machine.position #inside, &#kept)
        }

        #[inline(always)]
        fn __parts_mut(machine: &mut Self) -> (&mut #states, &mut __ms::PositionOf<Self>, &mut #slots) {
            (&mut machine.states, &mut machine.position #inside, &mut #kept)
        }

        #[inline]
        fn __validate(states: &mut #states) { states.validate(); }
    }
}

fn reading(plan: &Plan) -> Option<TokenStream> {
    let leaves = plan.machine.states.iter().filter(|state| state.is_leaf && !state.ty.is_unit);
    let cases: Vec<_> = leaves
        .map(|leaf| (leaf.leaves.clone(), &leaf.field))
        .map(|(leaf, field)| (leaf, code!(__ms::State(&states.#field).reading())))
        .collect();
    let (id, states) = (&plan.types.id, &plan.types.states.ty);
    let each = match_leaf(plan, &code!(leaf), &cases, &code!(__R::ZERO));
    (!cases.is_empty()).then(|| {
        code! {
            #[inline]
            fn __reading<__R: __ms::Reading>(states: &#states, leaf: #id) -> __R {
                use __ms::NotAState as _;
                #each
            }
        }
    })
}

fn inner_machines(plan: &Plan) -> Option<TokenStream> {
    let runs = &plan.storage.inner;
    let numbers: Vec<_> = (0..runs.len()).map(number).collect();
    let machines: Vec<_> = runs.iter().map(|(_, run)| inner_machine(run)).collect();
    let fields: Vec<_> = runs.iter().map(|(_, run)| declared(&run.name)).collect();
    let states = &plan.types.states.ty;
    (!runs.is_empty()).then(|| code! {
        #[inline]
        fn __tend_inner(states: &mut #states, number: __ms::usize, chore: __ms::Chore<'_>) {
            match number { #(#numbers => #machines::tend(&mut states.#fields, chore),)* _ => {} }
        }

        fn __survey_inner(states: &#states, number: __ms::usize, surveyor: &mut __ms::Surveyor<'_>) {
            match number { #(#numbers => #machines::survey(&states.#fields, surveyor),)* _ => {} }
        }
    })
}
