//! Bevy's `#[derive(Reflect)]`. The crate `multistate-bevy` reflects the machine's hidden fields, so
//! that neither the macros nor the runtime depend on a version of Bevy.

use proc_macro2::TokenStream;

use crate::emit::{code, code_at};
use crate::machine::ast::{Attributes, Derive};
use crate::machine::model::Machine;

/// What a machine needs if Bevy is to look inside it.
pub(crate) struct Reflection<'a> {
    derive: &'a Derive,
}

pub(super) fn reflection(machine: &Machine) -> Option<Reflection<'_>> {
    let own = &machine.header.attributes;
    let is_opaque = own.others.iter().any(|attribute| attribute.is_opaque_reflection);
    own.derive("Reflect").filter(|_| !is_opaque).map(|derive| Reflection { derive })
}

impl Reflection<'_> {
    /// The type around each hidden field. If the crate is missing, the error is on `Reflect`.
    pub(crate) fn wrapper(&self) -> TokenStream {
        code_at!(self.derive.name.span() => ::multistate_bevy::__private::Reflected)
    }

    /// For a type that the machine stores, with these attributes of its own.
    pub(super) fn on_stored(&self, own: &Attributes) -> Option<TokenStream> {
        let path = &self.derive.path;
        own.derive("Reflect").is_none().then(|| code!(#[derive(#path)]))
    }

    /// A scene holds the position as a save does, for which the ids need serde's traits.
    pub(super) fn on_id(&self, own: &Attributes, machine: &Attributes) -> TokenStream {
        let lacks = |name: &&str| own.derive(name).or(machine.derive(name)).is_none();
        let missing = ["Serialize", "Deserialize"].into_iter().filter(lacks).map(crate::emit::word);
        let serde = code_at!(self.derive.name.span() => ::multistate_bevy::__private::serde);
        let has_serde = own.derives_serde() || machine.derives_serde();
        let path =
            (!has_serde).then(|| code!(#[serde(crate = "::multistate_bevy::__private::serde")]));
        code!(#[derive(#(#serde::#missing),*)] #path)
    }
}
