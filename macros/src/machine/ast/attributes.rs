//! Attributes, with `cfg` and `cfg_attr` settled.

use proc_macro2::{Ident, TokenStream};

use crate::syntax::SerdeOption;

#[derive(Default)]
pub(crate) struct Attributes {
    pub(crate) derives: Vec<Derive>,
    pub(crate) others: Vec<Attribute>,
    /// How many of `others` came before the first derive. An attribute macro may care.
    pub(crate) before_derives: usize,
}

impl Attributes {
    pub(crate) fn derive(&self, name: &str) -> Option<&Derive> {
        self.derives.iter().find(|derive| derive.name == name)
    }

    pub(crate) fn derives_serde(&self) -> bool {
        self.derives.iter().any(Derive::is_serde)
    }

    pub(crate) fn has_docs(&self) -> bool {
        self.others.iter().any(|attribute| attribute.is_doc_text)
    }

    pub(crate) fn serde_options(&self) -> impl Iterator<Item = &SerdeOption> + Clone {
        self.others.iter().flat_map(|attribute| &attribute.serde_options)
    }

    pub(crate) fn serde_option(&self, name: &str) -> Option<&SerdeOption> {
        self.serde_options().find(|option| option.name == name)
    }

    /// Whether serde leaves the field out, in either direction.
    pub(crate) fn is_skipped(&self) -> bool {
        self.serde_options().any(|option| option.name.starts_with("skip"))
    }

    /// The strings of all serde's options of that name.
    pub(crate) fn serde_values(&self, name: &'static str) -> impl Iterator<Item = &str> {
        self.serde_options()
            .filter(move |option| option.name == name)
            .filter_map(|option| option.value.as_deref())
    }
}

pub(crate) struct Derive {
    pub(crate) path: TokenStream,
    /// The path's last word.
    pub(crate) name: Ident,
}

impl Derive {
    pub(crate) fn is_serde(&self) -> bool {
        self.name == "Serialize" || self.name == "Deserialize"
    }
}

pub(crate) struct Attribute {
    /// The path's first word.
    pub(crate) name: Ident,
    /// All that is between the brackets.
    pub(crate) meta: TokenStream,
    /// Whether it is a doc comment, as against `#[doc(hidden)]`.
    pub(crate) is_doc_text: bool,
    /// Whether it is Bevy's `reflect(..)`, with `opaque` among its options.
    pub(crate) is_opaque_reflection: bool,
    pub(crate) serde_options: Vec<SerdeOption>,
}
