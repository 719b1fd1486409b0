//! The expressions outside arms: `lasts`, `cooldown`, scores, weights and margins.
//!
//! Each kind is one `match`, in a method of the states struct that `Dispatch` calls.

use proc_macro2::TokenStream;

use crate::emit::{code, inline_if_optimised, number, receiver, word};
use crate::machine::ast::{Clause, Traits};
use crate::machine::lower::Plan;
use crate::syntax::{Expression, Generics};

struct Kind<'a> {
    /// The item of `Dispatch`.
    name: &'static str,
    /// The primitive type of the value.
    ty: &'static str,
    /// The numbers that pick one.
    keys: &'static [&'static str],
    rows: Vec<(Vec<usize>, &'a Expression)>,
}

fn kinds<'a>(plan: &Plan<'a>) -> impl Iterator<Item = Kind<'a>> {
    let machine = plan.machine;
    let of_states = |name, clause: fn(&Traits) -> &Option<Clause>| {
        let rows = machine.states.iter().filter_map(|state| {
            Some((vec![state.number], &clause(&state.traits).as_ref()?.expression))
        });
        Kind { name, ty: "u32", keys: &["__state"], rows: rows.collect() }
    };
    let multis = || (machine.leaves.len()..).zip(&machine.multis);
    let figures =
        multis().flat_map(|(target, multi)| {
            multi.members.iter().enumerate().filter_map(move |(index, member)| {
                Some((vec![target, index], member.figure.as_ref()?))
            })
        });
    let margins = multis()
        .filter_map(|(target, multi)| Some((vec![target], &multi.margin.as_ref()?.expression)));
    let kinds = [
        of_states("duration_of_state", |traits| &traits.lasts),
        of_states("cooldown_of_state", |traits| &traits.cooldown),
        Kind {
            name: "figure_of_member",
            ty: "f32",
            keys: &["__multi", "__member"],
            rows: figures.collect(),
        },
        Kind { name: "margin_of_multi", ty: "f32", keys: &["__multi"], rows: margins.collect() },
    ];
    kinds.into_iter().filter(|kind| !kind.rows.is_empty())
}

pub(super) fn methods(plan: &Plan) -> TokenStream {
    let method = |Kind { name, ty, keys, rows }| {
        let (this, context, keys) =
            (receiver(), &plan.types.context, keys.iter().map(|key| word(key)).collect::<Vec<_>>());
        let (parameters, returns) =
            (code!(&#this, #(#keys: __ms::usize,)* __context: &#context), word(ty));
        let signature = plan.signature(
            &word(&format!("__{name}")),
            &Generics::default(),
            &parameters,
            Some(&code!(__ms::Option<__ms::#returns>)),
        );
        let arms = rows.into_iter().map(|(numbers, expression)| {
            let (numbers, value) =
                (numbers.into_iter().map(number), plan.read(Some(ty), expression, None));
            code!([#(#numbers),*] => __ms::Some(#value),)
        });
        let inline = inline_if_optimised();
        code!(#inline #signature { match [#(#keys),*] { #(#arms)* _ => __ms::None } })
    };
    plan.states_impl(&kinds(plan).map(method).collect())
}

/// The items of `Dispatch` that call those methods.
pub(super) fn forwarders(plan: &Plan) -> TokenStream {
    let (states, context, turbofish) =
        (&plan.types.states.ty, &plan.types.context, plan.turbofish());
    let forwarder = |Kind { name, ty, keys, .. }| {
        let (method, name, ty) = (word(&format!("__{name}")), word(name), word(ty));
        let keys: Vec<_> = keys.iter().map(|key| word(key)).collect();
        code! {
            #[inline(always)]
            fn #name(states: &#states, #(#keys: __ms::usize,)* context: &#context) -> __ms::Option<__ms::#ty> {
                states.#method #turbofish(#(#keys,)* context)
            }
        }
    };
    kinds(plan).map(forwarder).collect()
}
