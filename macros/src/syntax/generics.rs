//! Generic parameters in a form that can be joined and split.
//!
//! Each generated item takes the parameters that it uses, so every bound is kept as a `where`
//! predicate of its own, to go wherever its parameters go.

use std::collections::HashSet;

use proc_macro2::{Ident, TokenStream, TokenTree};
use syn::Lifetime;

use super::{split_outside_angles, words};
use crate::emit::{code, located_at};

#[derive(Clone, Default)]
pub(crate) struct Generics {
    parameters: Vec<Parameter>,
    predicates: Vec<TokenStream>,
}

#[derive(Clone)]
struct Parameter {
    kind: Kind,
    /// As [`words::mentioned`] spells it.
    key: String,
    name: TokenStream,
    declaration: TokenStream,
    default: Option<TokenStream>,
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Lifetime,
    Type,
    Const,
}

impl Generics {
    fn add(&mut self, kind: Kind, name: &Ident, declaration: TokenStream) {
        let (key, name) = (words::text(name), code!(#name));
        self.parameters.push(Parameter { kind, key, name, declaration, default: None });
    }

    pub(crate) fn add_type(&mut self, name: &Ident) {
        self.add(Kind::Type, name, code!(#name));
    }

    pub(super) fn add_const(&mut self, name: &Ident, ty: &TokenStream) {
        self.add(Kind::Const, name, code!(const #name: #ty));
    }

    pub(super) fn set_last_default(&mut self, default: TokenStream) {
        if let Some(last) = self.parameters.last_mut() {
            last.default = Some(default);
        }
    }

    pub(crate) fn add_lifetime(&mut self, written: &Lifetime) {
        // Ours, or a lint would ask the user to elide it in an impl that they cannot see.
        let mut lifetime =
            Lifetime { apostrophe: written.apostrophe, ident: written.ident.clone() };
        lifetime.set_span(located_at(written.span()));
        self.parameters.push(Parameter {
            kind: Kind::Lifetime,
            key: lifetime.to_string(),
            name: code!(#lifetime),
            declaration: code!(#lifetime),
            default: None,
        });
    }

    /// `bounds` are joined by `+`.
    pub(crate) fn bound(&mut self, subject: &TokenStream, bounds: &TokenStream) {
        for bound in split_outside_angles(bounds, '+') {
            self.require(code!(#subject: #bound));
            // `I: Iterator<Item = T>` also gives `I: Iterator`, which can go where `T` does not.
            if let Some(weaker) = without_bindings(&bound) {
                self.require(code!(#subject: #weaker));
            }
        }
    }

    pub(crate) fn require(&mut self, predicate: TokenStream) {
        self.predicates.push(predicate);
    }

    pub(crate) fn len(&self) -> usize {
        self.parameters.len()
    }

    pub(crate) fn declares(&self, key: &str) -> bool {
        self.parameters.iter().any(|parameter| parameter.key == key)
    }

    pub(crate) fn occur_in(&self, tokens: &TokenStream) -> bool {
        !self.parameters.is_empty()
            && words::mentioned([tokens]).iter().any(|word| self.declares(word))
    }

    pub(crate) fn and(&self, more: &Self) -> Self {
        let mut all = self.clone();
        all.parameters.extend_from_slice(&more.parameters);
        all.predicates.extend_from_slice(&more.predicates);
        all
    }

    /// What a type made of `parts` must declare, and the rest.
    pub(crate) fn split<'a>(
        &self,
        parts: impl IntoIterator<Item = &'a TokenStream>,
    ) -> (Self, Self) {
        let mentioned =
            if self.parameters.is_empty() { HashSet::new() } else { words::mentioned(parts) };
        let (mut used, mut rest) = (Self::default(), Self::default());
        (used.parameters, rest.parameters) = self
            .parameters
            .iter()
            .cloned()
            .partition(|parameter| mentioned.contains(&parameter.key));
        (rest.predicates, used.predicates) =
            self.predicates.iter().cloned().partition(|predicate| rest.occur_in(predicate));

        // Defaults must be trailing, so one that cannot be kept takes those before it along.
        let lost = |parameter: &Parameter| parameter.default.iter().any(|ty| rest.occur_in(ty));
        let kept_from = used.parameters.iter().rposition(lost).map_or(0, |last| last + 1);
        for parameter in &mut used.parameters[..kept_from] {
            parameter.default = None;
        }
        (used, rest)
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

    /// `::<T, N>`. A function's lifetimes are left to inference.
    pub(crate) fn turbofish(&self) -> TokenStream {
        let list = self
            .list(|parameter| (parameter.kind != Kind::Lifetime).then(|| parameter.name.clone()));
        if list.is_empty() { list } else { code!(::#list) }
    }

    pub(crate) fn where_clause(&self) -> TokenStream {
        let predicates = &self.predicates;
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

    fn list(&self, write: impl Fn(&Parameter) -> Option<TokenStream>) -> TokenStream {
        let lifetimes = self.parameters.iter().filter(|parameter| parameter.kind == Kind::Lifetime);
        let others = self.parameters.iter().filter(|parameter| parameter.kind != Kind::Lifetime);
        let items: Vec<_> = lifetimes.chain(others).filter_map(write).collect();
        if items.is_empty() { code!() } else { code!(<#(#items),*>) }
    }
}

/// The trait of a bound such as `Iterator<Item = T>`, if it sets an associated type.
fn without_bindings(bound: &TokenStream) -> Option<TokenStream> {
    let trees = words::unwrapped(bound);
    let open = trees.iter().position(|tree| words::is_punct(tree, '<'))?;
    let (path, [_, inside @ .., close]) = trees.split_at(open) else { return None };
    let is_plain_path = !path
        .iter()
        .any(|tree| matches!(tree, TokenTree::Group(_)) || words::is_word(tree, &["for"]));
    let mut arguments = split_outside_angles(&inside.iter().cloned().collect(), ',');
    let count = arguments.len();
    arguments.retain(|argument| split_outside_angles(argument, '=').len() == 1);
    (is_plain_path && arguments.len() < count).then(|| code!(#(#path)* <#(#arguments),* #close))
}
