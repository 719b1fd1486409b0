//! The impls through which the runtime reaches what a machine stores.

use proc_macro2::TokenStream;

use super::paths::{impl_header, inner_machine};
use crate::emit::{code, declared, number, word};
use crate::machine::lower::Plan;
use crate::machine::lower::marks::{Debtor, Mark};
use crate::machine::model::Trigger;
use crate::machine::naming;
use crate::syntax::words;

pub(super) fn all(plan: &Plan) -> TokenStream {
    let (validate, buffered, data, cooldowns) =
        (validate(plan), buffered(plan), data(plan), cooldowns(plan));
    let marks = marks(plan);
    code!(#validate #buffered #data #cooldowns #marks)
}

fn marks(plan: &Plan) -> Option<TokenStream> {
    let marks = &plan.storage.marks;
    let names: Vec<_> = marks.iter().map(|mark| mark.name(plan.machine)).collect();
    let fields: Vec<_> = names.iter().map(|name| word(name)).collect();
    let (types, numbers): (Vec<_>, Vec<_>) =
        marks.iter().map(|mark| word(mark.integer())).zip((0..).map(number)).unzip();
    let of_host = |inner| {
        let inner = number(inner);
        code!(OfHost(#inner))
    };
    let kinds = marks.iter().map(|mark| match mark {
        Mark::Overtime(clock) => {
            let clock = plan.clock_id(*clock);
            code!(Overtime(#clock))
        }
        Mark::Unseen(clock) => {
            let clock = plan.clock_id(*clock);
            code!(Unseen(#clock))
        }
        Mark::News(handler) => match plan.handlers[*handler].trigger {
            Trigger::News(news) => of_host(news.inner),
            _ => code!(Other),
        },
        Mark::HostHasFinished(host) => of_host(plan.machine.states[*host].first_machine),
        Mark::Owed(Debtor::Leaf) => code!(Owed(__ms::Debtor::Leaf)),
        Mark::Owed(Debtor::Parent(parent)) => {
            let parent =
                number(plan.machine.parents().take_while(|(other, _)| other < parent).count());
            code!(Owed(__ms::Debtor::Parent(#parent)))
        }
        Mark::Owed(Debtor::Machine(inner)) => {
            let inner = number(*inner);
            code!(Owed(__ms::Debtor::Machine(#inner)))
        }
        Mark::Behind => code!(Behind),
        _ => code!(Other),
    });
    let arrivals = plan.storage.inner.iter().map(|(_, run)| {
        (naming::arrival(&run.name), code!(Arrival), code!(__ms::Arrival::Running))
    });
    let levels = ["entered", "restarted"].map(|name| (word(name), code!(u8), code!(0)));
    let stop = (word("stop"), code!(Stop), code!(__ms::Stop::Final));
    let passing: Vec<_> =
        arrivals.chain(levels).chain([stop]).filter(|_| plan.storage.has_hosts).collect();
    let declared = passing.iter().map(|(field, ty, _)| code!(#field: __ms::Passing<__ms::#ty>,));
    let first_values =
        passing.iter().map(|(field, _, value)| code!(#field: __ms::Passing(#value),));
    (!marks.is_empty()).then(|| code! {
        #[derive(
            ::core::clone::Clone, ::core::marker::Copy, ::core::fmt::Debug, ::core::cmp::PartialEq, ::core::cmp::Eq,
            ::core::hash::Hash,
        )]
        pub struct __Marks { #(#fields: __ms::#types,)* #(#declared)* }

        impl __ms::Marks for __Marks {
            const ZERO: Self = Self { #(#fields: 0,)* #(#first_values)* };
            const ALL: &'static [(&'static __ms::str, __ms::Mark)] = &[#((#names, __ms::Mark::#kinds)),*];

            fn get(&self, index: __ms::usize) -> __ms::u64 {
                match index { #(#numbers => self.#fields as __ms::u64,)* _ => 0 }
            }

            fn set(&mut self, index: __ms::usize, value: __ms::u64) -> __ms::bool {
                match index { #(#numbers => self.#fields = value as __ms::#types,)* _ => {} }
                <Self as __ms::Marks>::get(self, index) == value
            }
        }
    })
}

/// Tells the runtime which slot each buffered event has.
fn buffered(plan: &Plan) -> Option<TokenStream> {
    let (kept, buffered) = (plan.types.kept.as_ref()?, &plan.storage.buffered);
    let header = impl_header(&kept.generics, &code!(__ms::Buffered for), &kept.ty);
    let names = buffered.iter().map(|(event, _)| words::text(&event.name));
    let slots = buffered.iter().map(|&(_, slot)| number(slot));
    let variants = buffered.iter().map(|(event, _)| declared(&event.name));
    let numbers = (0..).map(number);
    Some(code! {
        #header {
            const EVENTS: &'static [(&'static __ms::str, __ms::usize)] = &[#((#names, #slots)),*];

            fn number(event: &Self) -> __ms::usize {
                match event { #(Self::#variants { .. } => #numbers,)* }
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
    let (name, states) = (plan.types.cooldowns.as_ref()?, &plan.storage.cooling);
    let fields: Vec<_> = states.iter().map(|state| &state.field).collect();
    let names = states
        .iter()
        .map(|state| [&state.name, &state.field].map(words::text))
        .map(|[state, field]| code!([#state, #field]));
    let (last, others) = fields.split_last()?;
    let numbers = (0..).map(number);
    Some(code! {
        impl __ms::Cooldowns for #name {
            const ZERO: Self = Self { #(#fields: 0),* };
            const STATES: &'static [[&'static __ms::str; 2]] = &[#(#names),*];

            #[inline]
            fn of(&mut self, state: __ms::usize) -> &mut __ms::u32 {
                match state { #(#numbers => &mut self.#others,)* _ => &mut self.#last }
            }
        }
    })
}
