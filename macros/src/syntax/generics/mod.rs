//! Generic parameters in a form that can be joined and split.
//!
//! Each generated item takes the parameters that it uses, so every bound is kept as a `where`
//! predicate of its own, to go wherever its parameters go.

mod parse;

use std::collections::HashSet;

use proc_macro2::{Ident, TokenStream};
use syn::Lifetime;

use super::{Type, words};
use crate::emit::{code, located_at};

#[derive(Clone, Default)]
pub(crate) struct Generics {
    parameters: Vec<Parameter>,
    predicates: Vec<Predicate>,
}

#[derive(Clone)]
struct Parameter {
    kind: Kind,
    /// As [`Type::mentions`] spells it.
    key: String,
    name: TokenStream,
    declaration: TokenStream,
    default: Option<Type>,
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Lifetime,
    Type,
    Const,
}

#[derive(Clone, Default)]
struct Predicate {
    tokens: TokenStream,
    mentions: HashSet<String>,
    /// The parameter that it bounds, if its trait may have associated types.
    gives_types_to: Option<String>,
}

impl Generics {
    fn add(&mut self, kind: Kind, name: &Ident, declaration: TokenStream) {
        let (key, name) = (words::text(name), code!(#name));
        self.parameters.push(Parameter { kind, key, name, declaration, default: None });
    }

    pub(crate) fn add_type(&mut self, name: &Ident) {
        self.add(Kind::Type, name, code!(#name));
    }

    pub(crate) fn add_bounded_type(&mut self, name: &Ident, bound: &TokenStream) {
        self.add(Kind::Type, name, code!(#name: #bound));
    }

    pub(crate) fn add_lifetime(&mut self, written: &Lifetime) {
        // Ours, or a lint would ask the user to elide it in an impl that they cannot see.
        let mut lifetime = written.clone();
        lifetime.set_span(located_at(written.span()));
        self.parameters.push(Parameter {
            kind: Kind::Lifetime,
            key: lifetime.to_string(),
            name: code!(#lifetime),
            declaration: code!(#lifetime),
            default: None,
        });
    }

    /// Adds a predicate of ours. It stays with every part of a later [`split`](Self::split).
    pub(crate) fn require(&mut self, tokens: TokenStream) {
        self.predicates.push(Predicate { tokens, ..Predicate::default() });
    }

    /// Bounds that make every parameter `'static`.
    pub(crate) fn all_static(&self) -> Self {
        let mut bounds = Self::default();
        for Parameter { name, .. } in self.parameters.iter().filter(|each| each.kind != Kind::Const)
        {
            bounds.require(code!(#name: 'static));
        }
        bounds
    }

    pub(crate) fn len(&self) -> usize {
        self.parameters.len()
    }

    pub(crate) fn has_only_lifetimes(&self) -> bool {
        self.parameters.iter().all(|parameter| parameter.kind == Kind::Lifetime)
    }

    pub(crate) fn declares(&self, key: &str) -> bool {
        self.parameters.iter().any(|parameter| parameter.key == key)
    }

    /// Whether the word is a parameter, or stands in a bound.
    pub(crate) fn uses_word(&self, word: &str) -> bool {
        self.declares(word)
            || self.predicates.iter().any(|predicate| predicate.mentions.contains(word))
    }

    pub(crate) fn occur_in(&self, ty: &Type) -> bool {
        self.occur_among(&ty.mentions)
    }

    fn occur_among(&self, words: &HashSet<String>) -> bool {
        self.parameters.iter().any(|parameter| words.contains(&parameter.key))
    }

    /// Whether the type is a parameter or a path from one, so that only a use shows what it is.
    pub(crate) fn stand_for(&self, ty: &Type) -> bool {
        ty.words.first().is_some_and(|word| self.declares(word))
    }

    pub(crate) fn and(&self, more: &Self) -> Self {
        let mut all = self.clone();
        all.parameters.extend_from_slice(&more.parameters);
        all.predicates.extend_from_slice(&more.predicates);
        all
    }

    /// What a type made of `parts` must declare, and the rest.
    pub(crate) fn split<'a>(&self, parts: impl IntoIterator<Item = &'a Type>) -> (Self, Self) {
        if self.parameters.is_empty() {
            return (self.clone(), Self::default());
        }
        let mut mentioned = parts.into_iter().flat_map(|part| &part.mentions).cloned().collect();
        self.add_parameters_of_projections(&mut mentioned);
        let (mut used, mut rest) = (Self::default(), Self::default());
        (used.parameters, rest.parameters) = self
            .parameters
            .iter()
            .cloned()
            .partition(|parameter| mentioned.contains(&parameter.key));
        (rest.predicates, used.predicates) = self
            .predicates
            .iter()
            .cloned()
            .partition(|predicate| rest.occur_among(&predicate.mentions));

        // Defaults must be trailing, so one that cannot be kept takes those before it along.
        let lost = |parameter: &Parameter| parameter.default.iter().any(|ty| rest.occur_in(ty));
        let kept_from = used.parameters.iter().rposition(lost).map_or(0, |last| last + 1);
        for parameter in &mut used.parameters[..kept_from] {
            parameter.default = None;
        }
        (used, rest)
    }

    /// `T::Output` means nothing without `T: Add<U>`, so it uses `U` too, unless a bound that needs
    /// no other parameter could be the one that it comes from.
    fn add_parameters_of_projections(&self, mentioned: &mut HashSet<String>) {
        for Parameter { key, .. } in &self.parameters {
            let bounds =
                self.predicates.iter().filter(|each| each.gives_types_to.as_ref() == Some(key));
            let is_whole = |bound: &Predicate| {
                let mut keys = self.parameters.iter().map(|parameter| &parameter.key);
                keys.all(|key| mentioned.contains(key) || !bound.mentions.contains(key))
            };
            if mentioned.contains(&format!("{key}::")) && !bounds.clone().any(is_whole) {
                mentioned.extend(bounds.flat_map(|bound| &bound.mentions).cloned());
            }
        }
    }

    /// `<'a, T, const N: usize>`, for an impl or a function.
    pub(crate) fn declaration(&self) -> TokenStream {
        self.list(|parameter| Some(parameter.declaration.clone()))
    }

    /// The same with defaults, for a type.
    pub(crate) fn definition(&self) -> TokenStream {
        self.list(|Parameter { declaration, default, .. }| {
            let default = default.iter();
            Some(code!(#declaration #(= #default)*))
        })
    }

    /// `<'a, T, N>`.
    pub(crate) fn arguments(&self) -> TokenStream {
        self.list(|parameter| Some(parameter.name.clone()))
    }

    /// The same, after a lifetime that is not one of these.
    pub(crate) fn arguments_after(&self, lifetime: &TokenStream) -> TokenStream {
        let names = self.in_order().map(|parameter| &parameter.name);
        code!(<#lifetime #(, #names)*>)
    }

    /// `::<T, N>`. A function's lifetimes are left to inference.
    pub(crate) fn turbofish(&self) -> TokenStream {
        let list = self
            .list(|parameter| (parameter.kind != Kind::Lifetime).then(|| parameter.name.clone()));
        if list.is_empty() { list } else { code!(::#list) }
    }

    /// The same with one more argument, which needs no mention if it is the only one.
    pub(crate) fn turbofish_and(&self, last: &TokenStream) -> TokenStream {
        let named = self.in_order().filter(|parameter| parameter.kind != Kind::Lifetime);
        let names: Vec<_> = named.map(|parameter| &parameter.name).collect();
        if names.is_empty() { code!() } else { code!(::<#(#names,)* #last>) }
    }

    pub(crate) fn where_clause(&self) -> TokenStream {
        let predicates: Vec<_> =
            self.predicates.iter().map(|predicate| &predicate.tokens).collect();
        if predicates.is_empty() { code!() } else { code!(where #(#predicates),*) }
    }

    /// A type that mentions each parameter that a struct would have to use, if there is one.
    pub(crate) fn marker(&self) -> Option<TokenStream> {
        let mentions =
            self.parameters.iter().filter_map(|Parameter { kind, name, .. }| match kind {
                Kind::Lifetime => Some(code!(&#name ())),
                Kind::Type => Some(code!(*const #name)),
                Kind::Const => None,
            });
        let mentions: Vec<_> = mentions.collect();
        (!mentions.is_empty()).then(|| code!(fn() -> (#(#mentions,)*)))
    }

    fn in_order(&self) -> impl Iterator<Item = &Parameter> {
        let lifetimes = self.parameters.iter().filter(|parameter| parameter.kind == Kind::Lifetime);
        let others = self.parameters.iter().filter(|parameter| parameter.kind != Kind::Lifetime);
        lifetimes.chain(others)
    }

    fn list(&self, write: impl Fn(&Parameter) -> Option<TokenStream>) -> TokenStream {
        let items: Vec<_> = self.in_order().filter_map(write).collect();
        if items.is_empty() { code!() } else { code!(<#(#items),*>) }
    }
}
