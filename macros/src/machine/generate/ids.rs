//! The methods and traits of the id and target enums.

use proc_macro2::{Ident, TokenStream};

use super::docs::{docs, quoted};
use crate::emit::{code, declared, number};
use crate::machine::leaf_set::LeafSet;
use crate::machine::lower::Plan;
use crate::machine::naming;
use crate::syntax::words;

pub(super) fn all(plan: &Plan) -> TokenStream {
    let (machine, id, target) = (plan.machine, &plan.types.id, &plan.types.target);
    let leaves: Vec<_> =
        machine.leaves.iter().map(|&leaf| declared(&machine.states[leaf].name)).collect();
    let multis = machine.multis.iter().map(|multi| declared(&multi.name));
    let targets: Vec<_> = leaves.iter().cloned().chain(multis).collect();
    let names = targets.iter().map(words::text);
    let members = code! {
        /// The candidates, in the written order. A leaf has one: itself.
        pub const fn members(self) -> &'static [#id] { __ms::candidates(self as __ms::usize) }
    };
    let (id_impls, target_impls) =
        (common(id, &leaves, &memberships(plan)), common(target, &targets, &members));
    code! {
        const __NAMES: &[&__ms::str] = &[#(#names),*];

        #id_impls
        #target_impls

        impl __ms::Target for #target {
            type StateId = #id;

            fn members(self) -> &'static [#id] { self.members() }
        }

        impl __ms::From<#id> for #target {
            #[inline(always)]
            fn from(leaf: #id) -> Self { Self::ALL[leaf as __ms::usize] }
        }

        impl __ms::From<&#id> for #target {
            fn from(leaf: &#id) -> Self { Self::ALL[*leaf as __ms::usize] }
        }

        impl __ms::From<&Self> for #target {
            fn from(target: &Self) -> Self { *target }
        }
    }
}

fn common(name: &Ident, variants: &[Ident], own_methods: &TokenStream) -> TokenStream {
    let formats = [code!(Display), code!(Debug)].map(|format| code! {
        impl __ms::fmt::#format for #name {
            fn fmt(&self, f: &mut __ms::Formatter<'_>) -> __ms::fmt::Result { f.pad((*self).name()) }
        }
    });
    code! {
        impl #name {
            /// Every variant, in order.
            pub const ALL: &'static [Self] = &[#(Self::#variants),*];

            /// The name as declared.
            pub const fn name(self) -> &'static __ms::str { __NAMES[self as __ms::usize] }

            /// The position in `ALL`.
            pub const fn index(self) -> __ms::usize { self as __ms::usize }

            /// The variant at that position in `ALL`.
            pub const fn from_index(index: __ms::usize) -> __ms::Option<Self> { __ms::nth(Self::ALL, index) }

            #own_methods
        }

        impl __ms::Id for #name {
            const ALL: &'static [Self] = Self::ALL;
            const __NAMES: &'static [&'static __ms::str] = __NAMES;

            #[inline(always)]
            fn index(self) -> __ms::usize { self as __ms::usize }
        }

        #(#formats)*

        impl __ms::FromStr for #name {
            type Err = __ms::ParseNameError;

            fn from_str(name: &__ms::str) -> __ms::Result<Self, __ms::ParseNameError> { __ms::parse_name(name) }
        }
    }
}

/// An `in_*` method for each parent and multi.
fn memberships(plan: &Plan) -> TokenStream {
    let method = |group: &Ident, leaves: &LeafSet| {
        let (docs, name) = (
            docs(&format!("Whether this is a leaf of {}.", quoted(group))),
            naming::membership(group),
        );
        let runs = leaves.runs().map(|run| {
            let (first, last) = (number(run.start), number(run.end - 1));
            if run.len() == 1 { code!(#first) } else { code!(#first..=#last) }
        });
        code! {
            #docs
            #[inline(always)]
            pub const fn #name(self) -> __ms::bool {
                match self as __ms::usize { #(#runs)|* => true, _ => false }
            }
        }
    };
    let parents = plan
        .machine
        .parents()
        .map(|(_, parent)| method(&parent.name, &LeafSet::of_run(parent.leaves.clone())));
    parents
        .chain(plan.machine.declared_multis().map(|multi| method(&multi.name, &multi.leaves)))
        .collect()
}
