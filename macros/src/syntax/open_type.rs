//! The lifetimes and `impl Trait`s that a type leaves open.

use proc_macro2::{Ident, Span};
use syn::visit_mut::{self, VisitMut};
use syn::{Error, Lifetime, Result, TypeParamBound};

use super::{Generics, Type};
use crate::emit::{code, located_at};

/// The one lifetime of everything that an event borrows.
pub(crate) fn event_lifetime() -> Lifetime {
    Lifetime::new("'__event", Span::call_site())
}

/// A type whose `'_`s, undeclared lifetimes and `impl Trait`s have become parameters, so that an
/// impl and its methods can name the same type.
pub(crate) struct OpenType {
    pub(crate) ty: Type,
    pub(crate) generics: Generics,
}

impl OpenType {
    /// New parameters are named after `role`. Those of `outer` are already declared.
    pub(crate) fn new(mut tree: syn::Type, role: &str, outer: &Generics) -> Self {
        if let syn::Type::TraitObject(object) = &mut tree
            && !object.bounds.iter().any(|bound| matches!(bound, TypeParamBound::Lifetime(_)))
        {
            // As behind a reference, the object need not be `'static`.
            object.bounds.push(TypeParamBound::Lifetime(Lifetime::new("'_", Span::call_site())));
        }
        let mut opener = Opener::new(role, outer, None);
        opener.visit_type_mut(&mut tree);
        Self { ty: Type::new(&tree), generics: opener.generics }
    }

    /// A plain `&mut T` is refused as a habit. With a lifetime, it is taken as meant.
    pub(crate) fn context(tree: syn::Type, outer: &Generics) -> Result<Self> {
        if let syn::Type::Reference(syn::TypeReference {
            and_token,
            lifetime: None,
            mutability: Some(mutability),
            ..
        }) = &tree
        {
            let message = "hooks already receive the context by reference; remove `&mut`";
            return Err(Error::new_spanned(code!(#and_token #mutability), message));
        }
        Ok(Self::new(tree, "Context", outer))
    }

    /// A payload, with `lifetime` wherever it borrows, and the place where it first does.
    pub(crate) fn borrowing(
        mut tree: syn::Type,
        lifetime: &Lifetime,
        outer: &Generics,
    ) -> (Type, Option<Span>) {
        let mut opener = Opener::new("", outer, Some(lifetime));
        opener.visit_type_mut(&mut tree);
        (Type::new(&tree), opener.first_borrow)
    }
}

struct Opener<'a> {
    role: &'a str,
    outer: &'a Generics,
    /// The lifetime to use everywhere, in place of a new parameter for each.
    only_lifetime: Option<&'a Lifetime>,
    generics: Generics,
    /// The lifetimes of each `for<..>` so far.
    bound: Vec<Ident>,
    first_borrow: Option<Span>,
}

impl<'a> Opener<'a> {
    fn new(role: &'a str, outer: &'a Generics, only_lifetime: Option<&'a Lifetime>) -> Self {
        Self {
            role,
            outer,
            only_lifetime,
            generics: Generics::default(),
            bound: Vec::new(),
            first_borrow: None,
        }
    }
}

impl VisitMut for Opener<'_> {
    fn visit_type_mut(&mut self, ty: &mut syn::Type) {
        if let syn::Type::Reference(reference) = ty {
            reference.lifetime.get_or_insert(Lifetime::new("'_", reference.and_token.span));
        }
        visit_mut::visit_type_mut(self, ty);
        if let (syn::Type::ImplTrait(written), None) = (&ty, self.only_lifetime) {
            let name = format!("__{}{}", self.role, self.generics.len());
            let name = Ident::new(&name, located_at(written.impl_token.span));
            self.generics.add_type(&name);
            self.generics.bound(&code!(#name), &written.bounds);
            *ty = syn::Type::Verbatim(code!(#name));
        }
    }

    // A function's signature elides its own lifetimes, and an expression infers its own.
    fn visit_type_fn_ptr_mut(&mut self, _: &mut syn::TypeFnPtr) {}
    fn visit_parenthesized_generic_arguments_mut(
        &mut self,
        _: &mut syn::ParenthesizedGenericArguments,
    ) {
    }
    fn visit_expr_mut(&mut self, _: &mut syn::Expr) {}

    fn visit_lifetime_param_mut(&mut self, binder: &mut syn::LifetimeParam) {
        self.bound.push(binder.lifetime.ident.clone());
    }

    fn visit_lifetime_mut(&mut self, lifetime: &mut Lifetime) {
        if lifetime.ident == "static"
            || self.bound.contains(&lifetime.ident)
            || self.outer.declares(&lifetime.to_string())
        {
            return;
        }
        self.first_borrow.get_or_insert(lifetime.span());
        if let Some(only) = self.only_lifetime {
            *lifetime = only.clone();
            return;
        }
        if lifetime.ident == "_" {
            let fresh = format!("'__{}{}", self.role.to_lowercase(), self.generics.len());
            *lifetime = Lifetime::new(&fresh, lifetime.span());
        }
        if !self.generics.declares(&lifetime.to_string()) {
            self.generics.add_lifetime(lifetime);
        }
    }
}
