//! serde's traits for the machine. What it stores has their derives, and the runtime does the rest.

use proc_macro2::{Span, TokenStream};
use syn::Lifetime;

use super::settings::tunable_bounds;
use crate::emit::code;
use crate::machine::lower::Plan;
use crate::syntax::{FieldNames, Generics, words};

pub(super) fn all(plan: &Plan) -> TokenStream {
    let (own, id, result) =
        (&plan.machine.header.attributes, &plan.types.id, plan.machine.header.result.as_ref());
    if !plan.machine.is_saved() {
        return code!();
    }
    let name = own
        .serde_values("rename")
        .next()
        .map_or_else(|| words::text(&plan.types.machine.name), str::to_owned);
    let tag = own.serde_values("tag").next().map_or_else(|| code!(None), |tag| code!(Some(#tag)));
    let fields = ["fingerprint", "states", "position", "kept", "result", "summary"]
        .map(|field| FieldNames::new(field, [].iter(), own.serde_options()).written);
    let has_result = result.is_some();
    let tuning = if plan.machine.settings.is_some() { code!(__ms::Tuned) } else { code!(()) };

    let save = plan.saving.saves.then(|| {
        let header = plan.machine_impl(&code!(__ms::Serialize for), &bounds(plan, &code!(__ms::Serialize)));
        let result = if has_result { code!(__ms::Option::as_ref(&self.result)) } else { code!(__ms::None) };
        code! {
            #header {
                fn serialize<__S: __ms::Serializer>(&self, serializer: __S) -> __ms::Result<__S::Ok, __S::Error> {
                    __ms::save::<Self, #tuning, __S>(self, #result, &__ENVELOPE, serializer)
                }
            }
        }
    });
    let load = plan.saving.loads.then(|| {
        let mut generics = bounds(plan, &code!(__ms::Deserialize<'__de>));
        generics.add_lifetime(&Lifetime::new("'__de", Span::call_site()));
        let header = plan.machine_impl(&code!(__ms::Deserialize<'__de> for), &generics);
        let loaded = plan.machine.states.iter().filter(|state| !state.ty.is_unit && !state.attributes.is_skipped());
        let fields = loaded.map(|state| &state.field);
        code! {
            #header {
                fn deserialize<__D: __ms::Deserializer<'__de>>(deserializer: __D) -> __ms::Result<Self, __D::Error> {
                    use __ms::NotAState as _;
                    __ms::load::<Self, #tuning, __D>(
                        |states| { #(__ms::State(&mut states.#fields).restore();)* },
                        &__ENVELOPE,
                        deserializer,
                    )
                }
            }
        }
    });
    // serde finds these by a path in a string, which could not name a runtime that is reached by `$crate`.
    let units = plan.machine.states.iter().any(|state| state.ty.is_unit).then(|| code! {
        impl #id {
            fn __save_unit<__S: __ms::Serializer>(_: &(), serializer: __S) -> __ms::Result<__S::Ok, __S::Error> {
                __ms::save_unit(serializer)
            }

            fn __load_unit<'__de, __D: __ms::Deserializer<'__de>>(deserializer: __D) -> __ms::Result<(), __D::Error> {
                __ms::load_unit(deserializer)
            }
        }
    });
    code! {
        const __ENVELOPE: __ms::Envelope = __ms::Envelope { name: #name, fields: &[#(#fields),*], tag: __ms::#tag, has_result: #has_result };
        #save #load #units
    }
}

/// What a generic machine needs of all that it stores.
fn bounds(plan: &Plan, bound: &TokenStream) -> Generics {
    let (types, header) = (&plan.types, &plan.machine.header);
    let mut bounds =
        if plan.machine.settings.is_some() { tunable_bounds(plan) } else { Generics::default() };
    let stored =
        [Some(&types.states), types.kept.as_ref(), types.data.as_ref()].into_iter().flatten();
    let stored = stored.filter(|stored| stored.generics.len() > 0).map(|stored| stored.ty.clone());
    let result =
        header.result.iter().map(|result| &result.ty).filter(|ty| header.generics.occur_in(ty));
    stored.chain(result.map(|ty| code!(#ty))).for_each(|ty| bounds.require(code!(#ty: #bound)));
    bounds
}
