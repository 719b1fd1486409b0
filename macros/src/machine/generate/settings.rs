//! The states struct's `validate` and `Default`.

use proc_macro2::{Ident, TokenStream};

use super::attributes;
use super::user_code::method_name;
use super::writer::{Writer, impl_header};
use crate::emit::{block, code, operand};
use crate::machine::ast::TypeKind;
use crate::machine::model::State;

pub(super) fn all(w: &Writer) -> TokenStream {
    [validate(w), default(w), value_functions(w)].into_iter().collect()
}

fn validate(w: &Writer) -> TokenStream {
    let header = impl_header(&w.states.generics.and(&w.state_bounds), &code!(), &w.states.ty);
    let with_hooks = w.model.states.iter().filter(|state| state.ty.kind != TypeKind::Unit);
    let fields = with_hooks.map(|state| &state.field);
    code! {
        #header {
            /// Clamps every state's settings to their ranges, and calls its `on_validate`.
            pub fn validate(&mut self) {
                use __ms::NotAState as _;
                #(__ms::State(&mut self.#fields).validate();)*
            }
        }
    }
}

fn default(w: &Writer) -> TokenStream {
    if w.model.states_attributes.derive("Default").is_none() {
        return code!();
    }
    let mut generics = w.states.generics.clone();
    let mut fields = Vec::new();
    for state in &w.model.states {
        let (field, ty) = (&state.field, &state.ty.tokens);
        let value = match &state.value {
            Some(value) => match value_function(state) {
                Some(function) => code!(Self::#function()),
                None => operand(value),
            },
            None if state.ty.kind == TypeKind::Unit => code!(()),
            None => {
                if generics.occur_in(ty) {
                    generics.require(code!(#ty: __ms::Default));
                }
                code!(<#ty as __ms::Default>::default())
            }
        };
        fields.push(code!(#field: #value));
    }
    let header = impl_header(&generics, &code!(__ms::Default for), &w.states.ty);
    code! {
        #header {
            fn default() -> Self {
                Self { #(#fields),* }
            }
        }
    }
}

/// The function that gives a state's `= EXPR`, if a save may lack the state. Left to itself, serde
/// would fill in the default of its type.
pub(super) fn value_function(state: &State) -> Option<Ident> {
    let is_needed = state.value.is_some() && attributes::may_be_missing(&state.attributes);
    is_needed.then(|| method_name("value_of", &state.field.to_string()))
}

fn value_functions(w: &Writer) -> TokenStream {
    let functions = w.model.states.iter().filter_map(|state| {
        let (name, ty, body) =
            (value_function(state)?, &state.ty.tokens, block(state.value.as_ref()?));
        Some(code!(fn #name() -> #ty #body))
    });
    let functions: TokenStream = functions.collect();
    let header = impl_header(&w.states.generics, &code!(), &w.states.ty);
    if functions.is_empty() { functions } else { code!(#header { #functions }) }
}
