//! The paths and impl headers that every part of the output shares.

use std::ops::Range;

use proc_macro2::{Ident, TokenStream};

use crate::emit::{code, declared, number, word};
use crate::machine::ast::Run;
use crate::machine::lower::Plan;
use crate::machine::lower::steps::Clock;
use crate::machine::model::{LeafIndex, MultiIndex, State};
use crate::syntax::{Generics, words};

impl Plan<'_> {
    /// What follows `.position` or `.kept`, to get past the wrapper of a reflected machine.
    pub(super) fn inside_field(&self) -> Option<TokenStream> {
        self.reflection.as_ref().map(|_| code!(.inner))
    }

    /// The value for one of those fields.
    pub(super) fn wrapped(&self, value: TokenStream) -> TokenStream {
        let Some(reflection) = &self.reflection else { return value };
        let wrapper = reflection.wrapper();
        code!(#wrapper::new(#value))
    }

    /// The runtime's name for the clock.
    pub(super) fn clock_id(&self, clock: Clock) -> TokenStream {
        match clock {
            Clock::Leaf => code!(__ms::ClockId::Leaf),
            Clock::Machine => code!(__ms::ClockId::Age),
            Clock::Parent(parent) => {
                let index = number(self.storage.clocked.partition_point(|&other| other < parent));
                code!(__ms::ClockId::Parent(#index))
            }
        }
    }

    pub(super) fn status_type(&self) -> Ident {
        word(&format!("u{}", self.storage.status.width))
    }

    /// `private` is the path of the runtime's hidden module.
    pub(super) fn position_type(&self, private: &TokenStream) -> TokenStream {
        let (id, data) = (&self.types.id, self.types.data.iter().map(|data| &data.ty));
        code!(#private::Position<#id #(, #private::Option<#data>)*>)
    }

    /// The type of the field `kept`.
    pub(super) fn slots_type(&self, private: &TokenStream) -> Option<TokenStream> {
        let kept = &self.types.kept.as_ref()?.ty;
        Some(match self.storage.slots_apart.map(number) {
            Some(count) => code!(#private::Apart<#kept, #count>),
            None => code!(#private::Slot<#kept>),
        })
    }

    /// `impl<..> Trait for Player<..> where ..`, up to the braces.
    pub(super) fn machine_impl(&self, trait_for: &TokenStream, more: &Generics) -> TokenStream {
        let machine = &self.types.machine;
        impl_header(
            &machine.generics.and(&self.types.state_bounds).and(more),
            trait_for,
            &machine.ty,
        )
    }

    /// `PlayerStateId::Leaf`.
    pub(super) fn leaf_id(&self, leaf: LeafIndex) -> TokenStream {
        self.id_of(&declared(&self.machine.leaf(leaf).name))
    }

    /// The same for a word of the user's, on which go-to-definition then works.
    pub(super) fn id_of(&self, word: &Ident) -> TokenStream {
        let id = &self.types.id;
        code!(#id::#word)
    }

    pub(super) fn target_of(&self, word: &Ident) -> TokenStream {
        let target = &self.types.target;
        code!(#target::#word)
    }

    pub(super) fn multi_target(&self, multi: MultiIndex) -> TokenStream {
        self.target_of(&declared(&self.machine.multis[multi].name))
    }

    /// `<State as Hooks<..>>`. Written the same way everywhere, so that rustc shows the error for a
    /// type that does not fit only once.
    pub(super) fn hooks(&self, State { ty, .. }: &State) -> TokenStream {
        let (context, machine) = (&self.types.context, &self.types.machine.ty);
        code!(<#ty as __ms::Hooks<#context, #machine>>)
    }

    /// The states in the order of their numbers.
    pub(super) fn numbered_states(&self) -> impl Iterator<Item = &State> {
        let states = self.machine.states.iter();
        states.clone().filter(|state| state.is_leaf).chain(states.filter(|state| !state.is_leaf))
    }

    /// A pattern for the data of any of these leaves, which binds it as `binding`.
    pub(super) fn data_pattern(
        &self,
        leaves: impl Iterator<Item = Ident>,
        binding: &TokenStream,
    ) -> TokenStream {
        let data = self.types.data.as_ref().map(|data| &data.name);
        let variants = leaves.map(|leaf| code!(#data::#leaf(#binding)));
        code!(__ms::Some(#(#variants)|*))
    }

    /// A statement that binds the data of any of these leaves, one of which is current.
    pub(super) fn bind_data(
        &self,
        leaves: impl Iterator<Item = Ident>,
        binding: &TokenStream,
        data: &TokenStream,
    ) -> TokenStream {
        let pattern = self.data_pattern(leaves, binding);
        code!(let #pattern = #data else { __ms::data_is_missing() };)
    }
}

/// `<Legs as InnerMachine>`. Written the same way everywhere, as [`Plan::hooks`] is.
pub(super) fn inner_machine(Run { ty, .. }: &Run) -> TokenStream {
    code!(<#ty as __ms::InnerMachine>)
}

pub(super) fn impl_header(
    generics: &Generics,
    trait_for: &TokenStream,
    ty: &TokenStream,
) -> TokenStream {
    let (declaration, where_clause) = (generics.declaration(), generics.where_clause());
    code!(impl #declaration #trait_for #ty #where_clause)
}

/// A `match` on a leaf, in which any other than those of the `cases` gives `otherwise`.
///
/// Unoptimised, each case takes a little of its function's stack, so a long one is in several parts.
/// Each part is a closure, which a `return` could not leave.
pub(super) fn match_leaf(
    plan: &Plan,
    leaf: &TokenStream,
    cases: &[(Range<LeafIndex>, TokenStream)],
    otherwise: &TokenStream,
) -> TokenStream {
    const MOST_CASES: usize = 128;
    let returns =
        |(_, case): &(_, TokenStream)| words::all(case).iter().any(|word| word == "return");
    if cases.len() > MOST_CASES && !cases.iter().any(returns) {
        let parts = cases.chunks(MOST_CASES).map(|part| {
            let inner = match_leaf(plan, leaf, part, otherwise);
            (part[0].0.start..part[part.len() - 1].0.end, code!(__ms::in_own_frame(|| #inner)))
        });
        return match_leaf(plan, leaf, &parts.collect::<Vec<_>>(), otherwise);
    }
    let covered: usize = cases.iter().map(|(leaves, _)| leaves.len()).sum();
    let rest = (covered < plan.machine.leaves.len()).then(|| code!(_ => #otherwise,));
    let cases = cases.iter().map(|(leaves, value)| {
        let leaves = leaves.clone().map(|leaf| plan.leaf_id(leaf));
        code!(#(#leaves)|* => #value,)
    });
    code!(match #leaf { #(#cases)* #rest })
}

/// The tests with `&&` or `||` between them, in bunches if they are many, since rustc recurses once
/// for each operator.
pub(super) fn joined(
    operator: &TokenStream,
    tests: impl IntoIterator<Item = TokenStream>,
) -> TokenStream {
    const BUNCH: usize = 64;
    let tests: Vec<_> = tests.into_iter().collect();
    if tests.len() > BUNCH {
        let bunches = tests.chunks(BUNCH).map(|bunch| joined(operator, bunch.to_vec()));
        return joined(operator, bunches.map(|bunch| code!((#bunch))).collect::<Vec<_>>());
    }
    tests.into_iter().reduce(|left, right| code!(#left #operator #right)).unwrap_or_default()
}
