//! Which hooks a state lists: as a constant for machines, and as a check against its methods.

use proc_macro2::TokenStream;
use quote::quote_spanned;

use super::header;
use super::hooks::{bit, in_camel_case};
use crate::derive::model::{Hook, Modifier, State};
use crate::emit::{code, word};

/// Whether `can_enter` is also what is asked for staying.
fn enter_serves_for_stay(state: &State) -> bool {
    state.hook(Hook::CanEnter).is_some_and(|listing| !listing.says(Modifier::Once))
        && state.hook(Hook::CanStay).is_none()
}

pub(super) fn declared(state: &State) -> TokenStream {
    let called = Hook::ALL
        .into_iter()
        .filter(|&hook| hook != Hook::OnValidate && state.hook(hook).is_some());
    let others = [
        (enter_serves_for_stay(state), code!(__ms::CAN_STAY | __ms::STAYS_BY_ENTER)),
        (state.priority.is_some(), code!(__ms::PRIORITY)),
        (state.speed.is_some(), code!(__ms::SPEED)),
        (state.says(Modifier::Once), code!(__ms::ONCE)),
        (state.says(Modifier::Never), code!(__ms::NEVER)),
        (state.says(Modifier::Time), code!(__ms::TIME)),
    ];
    let others = others.into_iter().filter_map(|(holds, bit)| holds.then_some(bit));
    let bits: Vec<_> = called.map(bit).chain(others).collect();
    let bits = (!bits.is_empty()).then(|| code!(const DECLARED: __ms::u16 = #(#bits)|*;));

    let subject = quote_spanned!(state.name.span()=> _);
    let checks = Hook::ALL.into_iter().filter_map(|hook| {
        let absent = match state.listing(hook) {
            None => in_camel_case("No", hook),
            Some(listing) if listing.is_ready_made() => word("NoOwnCanExit"),
            Some(_) => return None,
        };
        let method = word(hook.name());
        Some(code!(<#subject as __ms::listing::#absent<Self>>::unlisted(Self::#method);))
    });
    let listing = Hook::ALL.map(|hook| match state.listing(hook) {
        Some(listing) if !listing.is_ready_made() => code!(Listed),
        _ => code!(Unlisted),
    });
    let header = header(state, &state.generics, &code!(__ms::Declared));
    code! {
        #header {
            type Listing = (#(__ms::listing::#listing),*);
            #bits

            fn every_hook_is_listed() {
                use __ms::listing::fallbacks::*;
                #(#checks)*
            }
        }
    }
}
