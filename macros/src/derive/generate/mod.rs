//! Writes a state's impls.

mod hooks;
mod listed;
mod settings;
mod values;

use proc_macro2::TokenStream;

use super::model::State;
use crate::emit::{self, code, word};
use crate::errors::Errors;
use crate::syntax::{Generics, OpenType};

pub(super) fn state(state: &State) -> TokenStream {
    let character_state = values::character_state(state);
    let default = state.has_default.then(|| values::default(state));
    let (hooks, listed) = (hooks::hooks(state), listed::declared(state));
    let settings = cfg!(feature = "serde").then(|| settings::settings(state));
    let items = code!(#character_state #default #hooks #listed #settings);
    emit::private_scope(&emit::runtime(state.runtime.as_ref()), &items)
}

/// The errors, and impls that fit any machine, so that using the state brings no more.
pub(super) fn stub(state: &State, errors: &Errors) -> TokenStream {
    let (errors, unknown) = emit::errors_and_placeholder(errors, &word("__errors"), &code!());
    let Fit { generics, context, machine } = Fit::new(state, None, None);
    let hooks = header(state, &generics, &code!(__ms::Hooks<#context, #machine>));
    let plain = |name| header(state, &state.generics, &name);
    let (character_state, declared) =
        (plain(code!(__ms::CharacterState)), plain(code!(__ms::Declared)));
    let settings = cfg!(feature = "serde").then(|| plain(code!(__ms::Settings))).into_iter();
    let default = state.has_default.then(|| plain(code!(__ms::Default))).into_iter();
    let items = code! {
        #errors
        #character_state {}
        #declared { type Listing = (); }
        #(#settings {})*
        #hooks { type Entry = #unknown; }
        #(#default { fn default() -> Self { loop {} } })*
    };
    emit::private_scope(&emit::runtime(state.runtime.as_ref()), &items)
}

/// The contexts and machines that a state fits.
struct Fit {
    generics: Generics,
    context: TokenStream,
    machine: TokenStream,
}

impl Fit {
    /// Where no type is given, a parameter stands for any.
    fn new(state: &State, context: Option<&OpenType>, machine: Option<&OpenType>) -> Self {
        let mut generics = state.generics.clone();
        let mut given_or_any = |given: Option<&OpenType>, name, bound: TokenStream| {
            if let Some(OpenType { ty, generics: open }) = given {
                generics = generics.and(open);
                return code!(#ty);
            }
            let name = word(name);
            generics.add_type(&name);
            generics.require(code!(#name: #bound));
            code!(#name)
        };
        let context = given_or_any(context, "__Context", code!(?__ms::Sized));
        let machine = given_or_any(machine, "__Machine", code!(__ms::Machine));
        Self { generics, context, machine }
    }
}

/// An impl of that trait for the state, up to its braces.
fn header(state: &State, generics: &Generics, implemented: &TokenStream) -> TokenStream {
    let (name, arguments) = (&state.name, state.generics.arguments());
    let (declaration, where_clause) = (generics.declaration(), generics.where_clause());
    code!(#[automatically_derived] impl #declaration #implemented for #name #arguments #where_clause)
}
