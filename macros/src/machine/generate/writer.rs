//! The names, types and generics that every part of the output shares.

use proc_macro2::{Ident, TokenStream};

use crate::emit::{self, code, declared, quietly};
use crate::machine::ast::TypeKind;
use crate::machine::model::{Event, Machine, Multi, MultiIndex, Named, State, StateIndex};
use crate::machine::naming;
use crate::syntax::{Generics, words};

/// Inlining puts a `match` on the leaves into each arm, once for each candidate. Past this many
/// such arms in all, a machine calls its `match`es, so that build time stays linear.
const MOST_ARMS_TO_INLINE: usize = 8192;

fn is_small(model: &Machine) -> bool {
    let candidates = |multi: &Multi| multi.candidates.len();
    let of_arms = model.arms().map(|arm| match arm.aim {
        Some(Named::Multi(multi)) => candidates(&model.multis[multi]),
        _ => 1,
    });
    let sites = model.multis.iter().map(candidates).chain(of_arms).sum::<usize>();
    let leaves = model.leaves().count();
    leaves * sites.max(leaves * 2) <= MOST_ARMS_TO_INLINE
}

/// One of the generated types.
pub(super) struct Generated {
    pub(super) name: Ident,
    /// Those of the machine's parameters that it uses.
    pub(super) generics: Generics,
    /// The machine's other parameters.
    pub(super) unused: Generics,
    /// The name with its arguments.
    pub(super) ty: TokenStream,
}

impl Generated {
    fn new(name: Ident, (generics, unused): (Generics, Generics)) -> Self {
        let arguments = generics.arguments();
        Self { ty: code!(#name #arguments), name, generics, unused }
    }
}

pub(super) struct Writer<'a> {
    pub(super) model: &'a Machine,
    pub(super) runtime: TokenStream,
    pub(super) visibility: TokenStream,
    pub(super) id: Ident,
    pub(super) target: Ident,
    pub(super) machine: Generated,
    pub(super) states: Generated,
    pub(super) event: Generated,
    /// The buffered events alone, so that the other payloads need not be `Clone`.
    pub(super) kept: Option<Generated>,
    /// `()` if the machine has none.
    pub(super) context: TokenStream,
    /// The bounds that the machine's parameters need in order to be states.
    pub(super) state_bounds: Generics,
    /// What any item that takes the context adds to the machine's generics.
    pub(super) context_generics: Generics,
    pub(super) is_small: bool,
}

impl<'a> Writer<'a> {
    pub(super) fn new(model: &'a Machine) -> Self {
        let header = &model.header;
        let (name, generics) = (&header.title.name, &header.generics);
        let payloads = |event: &'a Event| event.payload.iter().map(|payload| &payload.ty);
        let kept = model.buffered_events().next().map(|_| {
            let name = naming::named_after(name, &format!("__{}Kept", words::text(name)));
            Generated::new(name, generics.split(model.buffered_events().flat_map(payloads)))
        });
        let context = header.context.as_ref().map(|context| &context.ty);
        let mut writer = Self {
            model,
            runtime: emit::runtime(header.runtime.as_ref()),
            visibility: quietly(header.title.visibility.clone()),
            id: naming::suffixed(name, naming::ID),
            target: naming::suffixed(name, naming::TARGET),
            machine: Generated::new(declared(name), (generics.clone(), Generics::default())),
            states: Generated::new(
                naming::suffixed(name, naming::STATES),
                generics.split(model.states.iter().map(|state| &state.ty.tokens)),
            ),
            event: Generated::new(
                naming::suffixed(name, naming::EVENT),
                generics.split(model.events.iter().flat_map(payloads)),
            ),
            kept,
            context: context.map_or_else(|| code!(()), |context| context_type(&context.ty)),
            state_bounds: Generics::default(),
            context_generics: context.map(|context| context.generics.clone()).unwrap_or_default(),
            is_small: is_small(model),
        };
        writer.bound_parameters();
        writer
    }

    /// A user cannot name the hidden trait, so where a state is a parameter we add the bounds.
    fn bound_parameters(&mut self) {
        let (context, machine) = (&self.context, &self.machine.ty);
        let types = self.model.states.iter().map(|state| &state.ty);
        for ty in types.filter(|ty| ty.kind == TypeKind::Parameter).map(|ty| &ty.tokens) {
            self.state_bounds.require(code!(#ty: __ms::CharacterState));
            self.context_generics.require(code!(#ty: __ms::Hooks<#context, #machine>));
        }
        for predicate in super::order::deferred(self) {
            self.context_generics.require(predicate);
        }
    }

    /// `impl<..> Trait for Player<..> where ..`, up to the braces.
    pub(super) fn machine_impl(&self, trait_for: &TokenStream, more: &Generics) -> TokenStream {
        impl_header(
            &self.machine.generics.and(&self.state_bounds).and(more),
            trait_for,
            &self.machine.ty,
        )
    }

    pub(super) fn state(&self, index: StateIndex) -> &'a State {
        &self.model.states[index]
    }

    /// `PlayerStateId::Leaf`.
    pub(super) fn leaf_id(&self, leaf: StateIndex) -> TokenStream {
        self.id_of(&declared(&self.state(leaf).name))
    }

    /// The same for a word of the user's, on which go-to-definition then works.
    pub(super) fn id_of(&self, word: &Ident) -> TokenStream {
        let id = &self.id;
        code!(#id::#word)
    }

    pub(super) fn target_of(&self, word: &Ident) -> TokenStream {
        let target = &self.target;
        code!(#target::#word)
    }

    pub(super) fn multi_target(&self, multi: MultiIndex) -> TokenStream {
        self.target_of(&declared(&self.model.multis[multi].name))
    }

    /// `<State as Hooks<..>>`. Written the same way everywhere, so that rustc shows the error for a
    /// type that does not fit only once.
    pub(super) fn hooks(&self, state: StateIndex) -> TokenStream {
        let (ty, context, machine) =
            (&self.state(state).ty.tokens, &self.context, &self.machine.ty);
        code!(<#ty as __ms::Hooks<#context, #machine>>)
    }

    pub(super) fn has_hooks(&self, state: StateIndex) -> bool {
        self.state(state).ty.kind != TypeKind::Unit
    }

    /// A `match` on `leaf`, in which the leaves of type `()` give `otherwise`.
    pub(super) fn match_leaf(
        &self,
        otherwise: &TokenStream,
        arm: &dyn Fn(StateIndex, &Ident) -> TokenStream,
    ) -> TokenStream {
        let mut arms = code!();
        let mut rest = None;
        for (leaf, state) in self.model.leaves() {
            if self.has_hooks(leaf) {
                let (id, value) = (self.leaf_id(leaf), arm(leaf, &state.field));
                arms.extend([id, code!(=>), value, code!(,)]);
            } else {
                rest.get_or_insert_with(|| code!(_ => #otherwise,));
            }
        }
        if arms.is_empty() { otherwise.clone() } else { code!(match leaf { #arms #rest }) }
    }

    /// The attribute for a function whose `match` collapses where its argument is a constant.
    pub(super) fn inline(&self) -> TokenStream {
        if self.is_small { code!(#[inline(always)]) } else { code!() }
    }

    /// The same where only an optimiser can see the constant. Without one, inlining only bloats.
    pub(super) fn inline_if_optimised(&self) -> TokenStream {
        let attributes = code! {
            #[cfg_attr(debug_assertions, inline)]
            #[cfg_attr(not(debug_assertions), inline(always))]
        };
        if self.is_small { attributes } else { code!() }
    }
}

/// clippy asks for a slice where a method takes a `&mut Vec` that it hardly uses, unless an alias
/// hides the name.
fn context_type(written: &TokenStream) -> TokenStream {
    let is_owned =
        ["Vec", "String", "PathBuf"].iter().any(|name| words::find(written, name).is_some());
    if is_owned { code!(__ms::Context<#written>) } else { written.clone() }
}

pub(super) fn impl_header(
    generics: &Generics,
    trait_for: &TokenStream,
    ty: &TokenStream,
) -> TokenStream {
    let (declaration, where_clause) = (generics.declaration(), generics.where_clause());
    code!(impl #declaration #trait_for #ty #where_clause)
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
