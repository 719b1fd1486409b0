//! `CharacterState` and `Default`: all that a state offers with no machine.

use proc_macro2::TokenStream;

use super::{header, hooks};
use crate::derive::model::{Field, Hook, State};
use crate::emit::{block, code, operand, receiver, sharing};

pub(super) fn character_state(state: &State) -> TokenStream {
    let header = header(state, &state.generics, &code!(__ms::CharacterState for));
    let priority = state.priority.as_ref().map(|priority| {
        let (this, value) = (receiver([priority]), operand(priority));
        code!(#[inline(always)] fn priority(&#this) -> i32 { __ms::saturate(#value as i128) })
    });
    let speed = state.speed.as_ref().map(|speed| {
        let (this, speed) = (receiver([speed]), block(speed));
        code!(#[inline(always)] fn movement_speed_multiplier(&#this) -> f32 #speed)
    });
    let validate = validate(state);
    code!(#header { #priority #speed #validate })
}

fn validate(state: &State) -> Option<TokenStream> {
    let ranges = state.fields.iter().map(|field| &field.range);
    let this = receiver(ranges.flat_map(|range| range.lower.iter().chain(&range.upper)));
    let mut steps = Vec::new();
    for Field { member, range, .. } in &state.fields {
        // The lower end goes first, so it is the one that NaN becomes.
        for (clamp, end) in [(code!(at_least), &range.lower), (code!(at_most), &range.upper)] {
            let end = end.as_ref().map(|end| operand(&sharing(&this, end)));
            steps.extend(end.map(|end| code!(__ms::#clamp(&mut #this.#member, #end))));
        }
    }
    if let Some(listing) = state.hook(Hook::OnValidate) {
        let function = hooks::checked(listing, "Validate", &code!((), ()));
        steps.push(code!(#function(#this)));
    }
    (!steps.is_empty()).then(|| code!(fn validate(&mut #this) { #(#steps;)* }))
}

pub(super) fn default(state: &State) -> TokenStream {
    let mut generics = state.generics.clone();
    let mut fields = Vec::new();
    for Field { member, ty, default, .. } in &state.fields {
        if default.is_none() && state.generics.occur_in(ty) {
            generics.require(code!(#ty: __ms::Default));
        }
        let value =
            default.as_ref().map_or_else(|| code!(<#ty as __ms::Default>::default()), operand);
        fields.push(code!(#member: #value));
    }
    let header = header(state, &generics, &code!(__ms::Default for));
    code! {
        #header {
            fn default() -> Self {
                Self { #(#fields),* }
            }
        }
    }
}
