//! `CharacterState` and `Default`: all that a state offers with no machine.

use proc_macro2::TokenStream;

use super::{header, hooks};
use crate::derive::model::{Field, Hook, Range, State};
use crate::emit::{code, receiver};
use crate::syntax::Expression;

pub(super) fn character_state(state: &State) -> TokenStream {
    let (header, this) = (header(state, &state.generics, &code!(__ms::CharacterState)), receiver());
    let priority = state.priority.as_ref().map(Expression::operand).into_iter();
    let speed = state.speed.as_ref().map(Expression::body).into_iter();
    let (validate, restore) = (validate(state), restore(state));
    code! {
        #header {
            #(
                #[inline(always)]
                fn priority(&#this) -> __ms::i32 { __ms::saturate(#priority as __ms::i128) }
            )*
            #(#[inline(always)] fn movement_speed_multiplier(&#this) -> __ms::f32 #speed)*
            #validate
            #restore
        }
    }
}

fn validate(state: &State) -> Option<TokenStream> {
    let (this, mut steps) = (receiver(), Vec::new());
    for Field { member, range, setting, .. } in &state.fields {
        let field = code!(&mut #this.#member);
        match range {
            Some(Range::Written { lower, upper }) => {
                // The lower end goes first, so it is the one that NaN becomes.
                for (clamp, end) in [(code!(at_least), lower), (code!(at_most), upper)] {
                    steps.extend(
                        end.iter()
                            .map(Expression::operand)
                            .map(|end| code!(__ms::#clamp(#field, #end))),
                    );
                }
            }
            Some(Range::Value(range)) => {
                let range = range.operand();
                steps.push(code!(__ms::within(#range, #field)));
            }
            None => {}
        }
        if setting.as_ref().is_some_and(|setting| setting.is_nested) {
            steps.push(code!({ use __ms::NotAState as _; __ms::State(#field).validate() }));
        }
    }
    if let Some(listing) = state.hook(Hook::OnValidate) {
        let function = hooks::checked(listing, "Validate", &code!((), ()));
        steps.push(code!({ use __ms::listing::offers::*; #function(#this) }));
    }
    (!steps.is_empty()).then(|| code!(fn validate(&mut #this) { #(#steps;)* }))
}

fn restore(state: &State) -> Option<TokenStream> {
    let step = |Field { member, is_skipped, default, setting, .. }: &Field| match default {
        Some(default) if *is_skipped => {
            let value = default.operand();
            Some(code!(__state.#member = #value))
        }
        _ => setting.as_ref().filter(|setting| setting.is_nested && !is_skipped).map(
            |_| code!({ use __ms::NotAState as _; __ms::State(&mut __state.#member).restore() }),
        ),
    };
    let steps: Vec<_> =
        state.fields.iter().filter_map(step).filter(|_| cfg!(feature = "serde")).collect();
    (!steps.is_empty()).then(|| code!(fn __restore(__state: &mut Self) { #(#steps;)* }))
}

pub(super) fn default(state: &State) -> TokenStream {
    let mut generics = state.generics.clone();
    let mut fields = Vec::new();
    for Field { member, ty, default, .. } in &state.fields {
        if default.is_none() && state.generics.occur_in(ty) {
            generics.require(code!(#ty: __ms::Default));
        }
        let value = default
            .as_ref()
            .map_or_else(|| code!(<#ty as __ms::Default>::default()), Expression::operand);
        fields.push(code!(#member: #value));
    }
    let header = header(state, &generics, &code!(__ms::Default));
    code! {
        #header {
            fn default() -> Self {
                Self { #(#fields),* }
            }
        }
    }
}
