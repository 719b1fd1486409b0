//! The lifetimes and `impl Trait`s that a type leaves open.

use proc_macro2::{Ident, Span};
use syn::{
    BoundLifetimes, Error, GenericArgument, GenericParam, Lifetime, Path, PathArguments, Result,
    TypeParamBound,
};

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
        opener.ty(&mut tree);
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
        opener.ty(&mut tree);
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

    /// A function's signature elides its own lifetimes, so neither `fn(..)` nor `Fn(..)` is entered.
    fn ty(&mut self, ty: &mut syn::Type) {
        match ty {
            syn::Type::Array(syn::TypeArray { elem, .. })
            | syn::Type::Group(syn::TypeGroup { elem, .. })
            | syn::Type::Paren(syn::TypeParen { elem, .. })
            | syn::Type::Ptr(syn::TypePtr { elem, .. })
            | syn::Type::Slice(syn::TypeSlice { elem, .. }) => self.ty(elem),
            syn::Type::Tuple(tuple) => tuple.elems.iter_mut().for_each(|part| self.ty(part)),
            syn::Type::Reference(reference) => {
                let elided = Lifetime::new("'_", reference.and_token.span);
                self.lifetime(reference.lifetime.get_or_insert(elided));
                self.ty(&mut reference.elem);
            }
            syn::Type::Path(path) => {
                path.qself.iter_mut().for_each(|qself| self.ty(&mut qself.ty));
                self.path(&mut path.path);
            }
            syn::Type::TraitObject(object) => {
                object.bounds.iter_mut().for_each(|bound| self.bound(bound))
            }
            syn::Type::ImplTrait(written) if self.only_lifetime.is_none() => {
                written.bounds.iter_mut().for_each(|bound| self.bound(bound));
                let name = format!("__{}{}", self.role, self.generics.len());
                let name = Ident::new(&name, located_at(written.impl_token.span));
                self.generics.add_type(&name);
                self.generics.bound(&code!(#name), &written.bounds);
                *ty = syn::Type::Verbatim(code!(#name));
            }
            _ => {}
        }
    }

    fn bound(&mut self, bound: &mut TypeParamBound) {
        match bound {
            TypeParamBound::Lifetime(lifetime) => self.lifetime(lifetime),
            TypeParamBound::Trait(bound) => {
                let binders =
                    bound.lifetimes.iter().flat_map(|BoundLifetimes { lifetimes, .. }| lifetimes);
                self.bound.extend(binders.filter_map(|binder| match binder {
                    GenericParam::Lifetime(binder) => Some(binder.lifetime.ident.clone()),
                    _ => None,
                }));
                self.path(&mut bound.path);
            }
            _ => {}
        }
    }

    fn path(&mut self, path: &mut Path) {
        for segment in &mut path.segments {
            let PathArguments::AngleBracketed(list) = &mut segment.arguments else { continue };
            for argument in &mut list.args {
                match argument {
                    GenericArgument::Lifetime(lifetime) => self.lifetime(lifetime),
                    GenericArgument::Type(ty)
                    | GenericArgument::AssocType(syn::AssocType { ty, .. }) => self.ty(ty),
                    GenericArgument::Constraint(constraint) => {
                        constraint.bounds.iter_mut().for_each(|bound| self.bound(bound));
                    }
                    _ => {}
                }
            }
        }
    }

    fn lifetime(&mut self, lifetime: &mut Lifetime) {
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
