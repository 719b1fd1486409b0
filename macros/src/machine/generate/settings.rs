//! `settings;`: the way from the states struct to each state's and inner machine's settings.

use proc_macro2::TokenStream;

use super::paths::impl_header;
use crate::emit::{code, declared, number, receiver, settings_items};
use crate::machine::lower::Plan;
use crate::syntax::{Generics, words};

pub(super) fn all(plan: &Plan) -> TokenStream {
    if plan.machine.settings.is_none() || !cfg!(feature = "serde") {
        return code!();
    }
    let (this, types) = (receiver(), &plan.types);
    let states = plan.machine.states.iter().map(|state| {
        let (field, ty) = (&state.field, &state.ty);
        let look = code!(__ms::Look::group::<#ty>(__look, &#this.#field));
        (look, code!(__ms::read_group::<#ty, _>(&mut #this.#field, __value)))
    });
    let machines = plan.machine.runs().map(|(_, run)| {
        let (field, import) = (declared(&run.name), code!(use __ms::Untuned as _;));
        let look = code!({ #import __ms::Look::group(__look, __ms::Inner(&#this.#field).tuned()) });
        let edit = code!({ #import __ms::read_group(__ms::Inner(&mut #this.#field).tuned_mut(&mut ()), __value) });
        (look, edit)
    });
    let rows = states
        .chain(machines)
        .zip(&plan.saving.fields)
        .map(|((look, edit), saved)| (&saved.names, look, edit));
    let items = settings_items(&words::text(&types.machine.name), &rows.collect::<Vec<_>>());
    let defaults = plan.machine.is_saved().then(|| beside_defaults(plan));
    let header = impl_header(
        &types.states.generics.and(&types.settings_bounds),
        &code!(__ms::Settings for),
        &types.states.ty,
    );
    code!(#header { #items #defaults })
}

/// An inner machine sees to its own.
fn beside_defaults(plan: &Plan) -> TokenStream {
    let this = receiver();
    let states =
        plan.machine.states.iter().zip(&plan.saving.fields).filter(|(state, _)| !state.ty.is_unit);
    let pairs = states.map(|(state, saved)| {
        let (field, ty, index) = (&state.field, &state.ty, number(state.index));
        let default = match &saved.value {
            Some(function) => code!(__ms::Some(Self::#function())),
            None => code!(__ms::DefaultOf::<#ty>(__ms::PhantomData).value()),
        };
        code! {
            __ms::Pair::states::<Self, #ty>(__pair, #index, &mut #this.#field, || {
                let mut value = #default?;
                __ms::State(&mut value).validate();
                __ms::Some(value)
            });
        }
    });
    code! {
        fn beside_defaults(&mut #this, __pair: &mut __ms::Pair<'_>) {
            use __ms::{NoDefault as _, NotAState as _};
            #(#pairs)*
        }
    }
}

/// What a generic machine's parameters need for it to be `Tunable`.
pub(super) fn tunable_bounds(plan: &Plan) -> Generics {
    let (mut bounds, states) = (plan.types.settings_bounds.clone(), &plan.types.states);
    if states.generics.len() > 0 {
        let ty = &states.ty;
        bounds.require(code!(#ty: ::core::clone::Clone));
    }
    bounds
}
