//! Writes a state's impls.

mod hooks;
mod settings;

use proc_macro2::{Ident, Span, TokenStream};

use super::model::State;
use crate::emit::{self, code};
use crate::errors::Errors;
use crate::syntax::Generics;

pub(super) fn state(state: &State) -> TokenStream {
    let character_state = settings::character_state(state);
    let default = state.has_default.then(|| settings::default(state));
    let hooks = hooks::hooks(state);
    let unlisted = hooks::unlisted_check(state);
    let items = code! {
        use __ms::signature::Fallback as _;

        #character_state
        #default
        #hooks
        #unlisted
    };
    emit::private_scope(&emit::runtime(state.runtime.as_ref()), &items)
}

/// The errors, and impls that fit any machine, so that using the state brings no more.
pub(super) fn stub(state: &State, errors: &Errors) -> TokenStream {
    let unknown = emit::unknown();
    let mut open = state.generics.clone();
    for (name, bound) in
        [("__Context", code!(?::core::marker::Sized)), ("__Machine", code!(__ms::Machine))]
    {
        let name = Ident::new(name, Span::call_site());
        open.add_type(&name);
        open.bound(&code!(#name), &bound);
    }
    let character_state = header(state, &state.generics, &code!(__ms::CharacterState for));
    let hooks = header(state, &open, &code!(__ms::Hooks<__Context, __Machine> for));
    let default = state.has_default.then(|| {
        let header = header(state, &state.generics, &code!(__ms::Default for));
        code!(#header { fn default() -> Self { loop {} } })
    });
    let items = code! {
        #character_state {}
        #hooks { type Entry = #unknown; }
        #default
    };
    let impls = emit::private_scope(&emit::runtime(state.runtime.as_ref()), &items);
    code!(#errors #impls)
}

/// An impl for the state, up to its braces.
fn header(state: &State, generics: &Generics, trait_for: &TokenStream) -> TokenStream {
    let (name, arguments) = (&state.name, state.generics.arguments());
    let (declaration, where_clause) = (generics.declaration(), generics.where_clause());
    let marker = (!trait_for.is_empty()).then(|| code!(#[automatically_derived]));
    code!(#marker impl #declaration #trait_for #name #arguments #where_clause)
}
