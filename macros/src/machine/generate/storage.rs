//! The impls through which the rules reach what a machine stores.

use proc_macro2::TokenStream;

use super::paths::{impl_header, inner_machine, match_number};
use super::{buffers, hosts};
use crate::emit::{code, declared, inline_if_optimised, number};
use crate::machine::lower::Plan;
use crate::syntax::{Generics, event_lifetime, words};

pub(super) fn all(plan: &Plan) -> TokenStream {
    let (storage, validate) = (storage(plan), validate(plan));
    let (buffered, data, cooldowns) = (buffers::buffered_impl(plan), data(plan), cooldowns(plan));
    code!(#storage #validate #buffered #data #cooldowns)
}

/// The type of the field `kept`. `private` is the path of the runtime's hidden module.
pub(super) fn slots_type(plan: &Plan, private: &TokenStream) -> Option<TokenStream> {
    let kept = &plan.types.kept.as_ref()?.ty;
    Some(match plan.storage.slots_apart.map(number) {
        Some(count) => code!(#private::Apart<#kept, #count>),
        None => code!(#private::Slot<#kept>),
    })
}

fn storage(plan: &Plan) -> TokenStream {
    let types = &plan.types;
    let (id, states, event, lifetime) =
        (&types.id, &types.states.ty, &types.events.ty, event_lifetime());
    let header = plan.machine_impl(&code!(__ms::Storage<#id, #states> for), &Generics::default());
    let inside = plan.inside_field();
    let position = inside.as_ref().map(|_| plan.wrapped(code!(position))).into_iter();
    let (slots, empty, kept) = match slots_type(plan, &code!(__ms)) {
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
    let (reading, hosts) = (reading(plan), hosts::without_context(plan));
    code! {
        #header {
            type BufferSlots = #slots;
            type LeafData = #data;
            type BorrowedEvent<#lifetime> = #event;
            type ContextUse = __ms::#context_use;

            fn assemble(states: #states, position: __ms::PositionOf<Self>) -> Self {
                Self { states, position #(: #position)*, #empty #marker }
            }

            #[inline(always)]
            fn parts(machine: &Self) -> __ms::Parts<'_, Self> {
                (&machine.states, &machine.position #inside, &#kept)
            }

            #[inline(always)]
            fn parts_mut(machine: &mut Self) -> __ms::PartsMut<'_, Self> {
                (&mut machine.states, &mut machine.position #inside, &mut #kept)
            }

            fn validate_states(states: &mut #states) { states.validate(); }

            #reading
            #hosts
        }
    }
}

fn reading(plan: &Plan) -> Option<TokenStream> {
    let leaves = plan.machine.states.iter().filter(|state| state.is_leaf && !state.ty.is_unit);
    let arms: Vec<_> = leaves
        .map(|leaf| (leaf.number, &leaf.field))
        .map(|(leaf, field)| (leaf, code!(__ms::State(&states.#field).reading())))
        .collect();
    let (states, inline, each) = (
        &plan.types.states.ty,
        inline_if_optimised(),
        match_number(&code!(leaf), &arms, &code!(__R::ZERO)),
    );
    (!arms.is_empty()).then(|| {
        code! {
            #inline
            fn reading_of_leaf<__R: __ms::Reading>(states: &#states, leaf: __ms::usize) -> __R {
                use __ms::NotAState as _;
                #each
            }
        }
    })
}

fn validate(plan: &Plan) -> TokenStream {
    let states = &plan.types.states;
    let header =
        impl_header(&states.generics.and(&plan.types.validation_bounds), &code!(), &states.ty);
    let fields =
        plan.machine.states.iter().filter(|state| !state.ty.is_unit).map(|state| &state.field);
    let machines = plan.machine.runs().map(|(_, run)| {
        let (field, machine) = (declared(&run.name), inner_machine(run));
        code!(#machine::validate(&mut self.#field);)
    });
    code! {
        #header {
            /// Clamps every state's settings to their ranges, and calls its `on_validate`.
            pub fn validate(&mut self) {
                use __ms::NotAState as _;
                #(__ms::State(&mut self.#fields).validate();)*
                #(#machines)*
            }
        }
    }
}

fn data(plan: &Plan) -> Option<TokenStream> {
    let data = plan.types.data.as_ref()?;
    let header = impl_header(&data.generics, &code!(__ms::Owned for), &data.ty);
    let leaves = plan.machine.states.iter().filter(|state| state.data.is_some());
    let (variants, numbers) =
        (leaves.clone().map(|leaf| declared(&leaf.name)), leaves.map(|leaf| number(leaf.number)));
    Some(code! {
        #header {
            #[inline]
            fn owner(data: &Self) -> __ms::usize {
                // Data may be held only to be dropped, and should not count as never read.
                match data { #(Self::#variants(_held) => #numbers,)* }
            }
        }
    })
}

fn cooldowns(plan: &Plan) -> Option<TokenStream> {
    let name = plan.types.cooldowns.as_ref()?;
    let states = plan.machine.states.iter().filter(|state| state.traits.cooldown.is_some());
    let (fields, numbers): (Vec<_>, Vec<_>) =
        states.map(|state| (&state.field, number(state.number))).unzip();
    let names = fields.iter().map(|field| words::text(field));
    Some(code! {
        impl __ms::Cooldowns for #name {
            const ZERO: Self = Self { #(#fields: 0),* };
            const STATES: &'static [(__ms::usize, &'static __ms::str)] = &[#((#numbers, #names)),*];

            #[inline(always)]
            fn of(&mut self, state: __ms::usize) -> __ms::Option<&mut __ms::u32> {
                match state { #(#numbers => __ms::Some(&mut self.#fields),)* _ => __ms::None }
            }
        }
    })
}
