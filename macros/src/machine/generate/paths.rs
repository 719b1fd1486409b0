//! The paths and impl headers that every part of the output shares.

use proc_macro2::{Ident, TokenStream};

use crate::emit::{code, declared};
use crate::machine::ast::Run;
use crate::machine::lower::Plan;
use crate::machine::model::{LeafIndex, MultiIndex, State};
use crate::syntax::Generics;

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

/// A `match` on a number, in which any other than those of the `arms` gives `otherwise`.
///
/// Unoptimised, each arm takes a little of its function's stack, so a long one is in several parts.
pub(super) fn match_number(
    number: &TokenStream,
    arms: &[(usize, TokenStream)],
    otherwise: &TokenStream,
) -> TokenStream {
    const MOST_ARMS: usize = 128;
    let literal = crate::emit::number;
    if arms.len() <= MOST_ARMS {
        let (numbers, values) =
            (arms.iter().map(|&(number, _)| literal(number)), arms.iter().map(|(_, value)| value));
        return code!(match #number { #(#numbers => #values,)* _ => #otherwise });
    }
    let parts = arms.chunks(MOST_ARMS).map(|part| {
        let (first, last) = (literal(part[0].0), literal(part[part.len() - 1].0));
        let inner = match_number(number, part, otherwise);
        code!(#first..=#last => __ms::in_own_frame(|| #inner),)
    });
    code!(match #number { #(#parts)* _ => #otherwise })
}

/// `a || b || ..`, in bunches if it is long, since rustc recurses once for each operator.
pub(super) fn any_of(tests: &[TokenStream]) -> TokenStream {
    const BUNCH: usize = 64;
    if tests.len() <= BUNCH {
        return code!(#(#tests)||*);
    }
    let bunches = tests.chunks(BUNCH).map(|bunch| code!((#(#bunch)||*)));
    code!(#(#bunches)||*)
}
