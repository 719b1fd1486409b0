//! The methods and traits of the id and target enums.

use proc_macro2::{Ident, TokenStream};

use super::docs::{docs, quoted};
use super::writer::Writer;
use crate::emit::{code, declared};
use crate::machine::model::StateIndex;
use crate::machine::naming;
use crate::syntax::words;

pub(super) fn all(w: &Writer) -> TokenStream {
    let Writer { id, target, .. } = w;
    let leaves: Vec<_> = w.model.leaves().map(|(_, leaf)| declared(&leaf.name)).collect();
    let multis = w.model.multis.iter().map(|multi| declared(&multi.name));
    let targets: Vec<_> = leaves.iter().cloned().chain(multis).collect();
    let names = targets.iter().map(words::text);
    let id_impls = common(id, &leaves, &memberships(w));
    let target_impls = common(target, &targets, &members(w));
    code! {
        const __NAMES: &[&str] = &[#(#names),*];

        #id_impls
        #target_impls

        impl __ms::Target for #target {
            type StateId = #id;

            fn members(self) -> &'static [#id] { self.members() }
        }

        impl __ms::From<#id> for #target {
            #[inline(always)]
            fn from(leaf: #id) -> Self { Self::ALL[leaf as usize] }
        }

        impl __ms::From<&#id> for #target {
            fn from(leaf: &#id) -> Self { Self::ALL[*leaf as usize] }
        }

        impl __ms::From<&Self> for #target {
            fn from(target: &Self) -> Self { *target }
        }
    }
}

fn common(name: &Ident, variants: &[Ident], own_methods: &TokenStream) -> TokenStream {
    code! {
        impl #name {
            /// Every variant, in order.
            pub const ALL: &'static [Self] = &[#(Self::#variants),*];

            /// The name as declared.
            pub const fn name(self) -> &'static str { __NAMES[self as usize] }

            /// The position in `ALL`.
            #[inline(always)]
            pub const fn index(self) -> usize { self as usize }

            /// The variant at that position in `ALL`.
            pub const fn from_index(index: usize) -> __ms::Option<Self> {
                __ms::nth(Self::ALL, index)
            }

            #own_methods
        }

        impl __ms::Id for #name {
            const ALL: &'static [Self] = Self::ALL;
            const __NAMES: &'static [&'static str] = __NAMES;

            fn name(self) -> &'static str { self.name() }

            #[inline(always)]
            fn index(self) -> usize { self as usize }
        }

        impl __ms::fmt::Display for #name {
            fn fmt(&self, f: &mut __ms::fmt::Formatter<'_>) -> __ms::fmt::Result {
                f.pad((*self).name())
            }
        }

        impl __ms::fmt::Debug for #name {
            fn fmt(&self, f: &mut __ms::fmt::Formatter<'_>) -> __ms::fmt::Result {
                f.pad((*self).name())
            }
        }

        impl __ms::FromStr for #name {
            type Err = __ms::ParseNameError;

            fn from_str(name: &str) -> __ms::Result<Self, __ms::ParseNameError> {
                __ms::parse_name(name)
            }
        }
    }
}

/// An `in_*` method for each parent and multi.
fn memberships(w: &Writer) -> TokenStream {
    let leaf_count = w.model.leaves().count();
    let method = |group: &Ident, leaves: Vec<StateIndex>| {
        let docs = docs(&format!("Whether this is a leaf of {}.", quoted(group)));
        let name = naming::membership(group);
        let variants = leaves.iter().map(|&leaf| declared(&w.state(leaf).name));
        let test = if leaves.len() == leaf_count {
            code!(true)
        } else {
            code!(match self { #(Self::#variants)|* => true, _ => false })
        };
        code!(#docs #[inline] pub const fn #name(self) -> bool { #test })
    };
    let parents = w.model.states.iter().enumerate().filter(|(_, state)| !state.is_leaf);
    let parents =
        parents.map(|(index, parent)| method(&parent.name, w.model.leaves_in(index).collect()));
    let multis = w.model.multis.iter().map(|multi| {
        method(&multi.name, multi.candidates.iter().map(|candidate| candidate.leaf).collect())
    });
    parents.chain(multis).collect()
}

fn members(w: &Writer) -> TokenStream {
    let id = &w.id;
    let arms = w.model.multis.iter().map(|multi| {
        let leaves = multi.candidates.iter().map(|candidate| w.leaf_id(candidate.leaf));
        let name = declared(&multi.name);
        code!(Self::#name => &[#(#leaves),*],)
    });
    code! {
        /// The candidates, in the order in which they are tried. A leaf has one: itself.
        pub const fn members(self) -> &'static [#id] {
            match self {
                #(#arms)*
                leaf => __ms::alone(#id::ALL, leaf as usize),
            }
        }
    }
}
