//! Types, and the lifetimes and `impl Trait`s that they leave open.

use proc_macro2::{Delimiter, Ident, Span, TokenStream};
use quote::ToTokens;
use syn::parse::ParseStream;
use syn::{
    Error, GenericArgument, Lifetime, Path, PathArguments, Result, Type, TypeGroup, TypeParamBound,
    TypeParen,
};

use super::words::{is_group, is_punct};
use super::{Generics, check_phrases};
use crate::emit::code;

/// Parses a type, once the tokens that it could span have proved shallow enough.
pub(crate) fn parse_type(input: ParseStream) -> Result<Type> {
    let mut cursor = input.cursor();
    let mut angles = 0_usize;
    let mut after_dash = false;
    check_phrases(std::iter::from_fn(|| {
        let tree;
        (tree, cursor) = cursor.token_tree()?;
        let ends = [',', ';', '='].iter().any(|&end| is_punct(&tree, end))
            || is_group(&tree, Delimiter::Brace);
        if is_punct(&tree, '<') {
            angles += 1;
        } else if is_punct(&tree, '>') && !after_dash {
            angles = angles.saturating_sub(1);
        }
        after_dash = is_punct(&tree, '-');
        (angles > 0 || !ends).then_some(tree)
    }))?;
    if input.is_empty() || input.peek(syn::Token![,]) {
        return Err(Error::new(input.span(), "expected a type"));
    }
    let mut ty = input.parse()?;
    // `macro_rules!` wraps a `$ty`, and the wrapping would hide what kind of type it is.
    while let Type::Group(TypeGroup { elem, .. }) | Type::Paren(TypeParen { elem, .. }) = ty {
        ty = *elem;
    }
    Ok(ty)
}

/// A type whose `'_`s, undeclared lifetimes and `impl Trait`s have become parameters, so that an
/// impl and its methods can name the same type.
pub(crate) struct OpenType {
    pub(crate) ty: TokenStream,
    pub(crate) generics: Generics,
}

impl OpenType {
    /// New parameters are named after `role`. Those of `outer` are already declared.
    pub(crate) fn new(mut ty: Type, role: &str, outer: &Generics) -> Self {
        if let Type::TraitObject(object) = &mut ty
            && !object.bounds.iter().any(|bound| matches!(bound, TypeParamBound::Lifetime(_)))
        {
            // As behind a reference, the object need not be `'static`.
            object.bounds.push(TypeParamBound::Lifetime(Lifetime::new("'_", Span::call_site())));
        }
        let mut generics = Generics::default();
        visit(&mut ty, &mut |ty| open(ty, role, outer, &mut generics));
        let ty = if matches!(ty, Type::TraitObject(_)) { code!((#ty)) } else { code!(#ty) };
        Self { ty, generics }
    }
}

/// A plain `&mut T` is refused as a slip of habit. With a lifetime, it is taken as meant.
pub(crate) fn context(ty: Type, outer: &Generics) -> Result<OpenType> {
    if let Type::Reference(reference) = &ty
        && reference.lifetime.is_none()
        && let Some(mutability) = &reference.mutability
    {
        let and = &reference.and_token;
        let message = "hooks already receive the context by reference; remove `&mut`";
        return Err(Error::new_spanned(code!(#and #mutability), message));
    }
    Ok(OpenType::new(ty, "Context", outer))
}

fn open(ty: &mut Type, role: &str, outer: &Generics, generics: &mut Generics) {
    if let Type::Reference(reference) = ty {
        reference.lifetime.get_or_insert_with(|| Lifetime::new("'_", Span::call_site()));
    }
    for lifetime in lifetimes(ty) {
        if lifetime.ident == "_" {
            let name = format!("'__{}{}", role.to_lowercase(), generics.len());
            *lifetime = Lifetime::new(&name, Span::call_site());
        }
        let key = lifetime.to_string();
        if key != "'static" && !outer.declares(&key) && !generics.declares(&key) {
            generics.add_lifetime(lifetime);
        }
    }
    if let Type::ImplTrait(bounded) = ty {
        let name = Ident::new(&format!("__{role}{}", generics.len()), Span::call_site());
        generics.add_type(&name);
        generics.bound(&name, &bounded.bounds);
        *ty = Type::Verbatim(name.into_token_stream());
    }
}

/// The first part of a type that borrows for less than `'static`.
pub(crate) fn first_borrow(ty: &mut Type) -> Option<TokenStream> {
    let mut first = None;
    visit(ty, &mut |ty| {
        let elided = matches!(ty, Type::Reference(reference) if reference.lifetime.is_none());
        if elided || lifetimes(ty).iter().any(|lifetime| lifetime.ident != "static") {
            first.get_or_insert_with(|| ty.to_token_stream());
        }
    });
    first
}

/// Visits a type's parts, then the type. Function signatures bind their own lifetimes, and are
/// not entered.
fn visit(ty: &mut Type, action: &mut dyn FnMut(&mut Type)) {
    match ty {
        Type::Array(array) => visit(&mut array.elem, action),
        Type::Group(group) => visit(&mut group.elem, action),
        Type::Paren(paren) => visit(&mut paren.elem, action),
        Type::Ptr(pointer) => visit(&mut pointer.elem, action),
        Type::Reference(reference) => visit(&mut reference.elem, action),
        Type::Slice(slice) => visit(&mut slice.elem, action),
        Type::Tuple(tuple) => tuple.elems.iter_mut().for_each(|part| visit(part, action)),
        _ => {
            for argument in parts(ty).0 {
                match argument {
                    GenericArgument::Type(part) => visit(part, action),
                    GenericArgument::AssocType(binding) => visit(&mut binding.ty, action),
                    _ => {}
                }
            }
        }
    }
    action(ty);
}

/// The lifetimes written directly in a type, and not in one of its parts.
fn lifetimes(ty: &mut Type) -> Vec<&mut Lifetime> {
    if let Type::Reference(reference) = ty {
        return reference.lifetime.iter_mut().collect();
    }
    let (arguments, mut lifetimes) = parts(ty);
    for argument in arguments {
        if let GenericArgument::Lifetime(lifetime) = argument {
            lifetimes.push(lifetime);
        }
    }
    lifetimes
}

/// The generic arguments and lifetime bounds of a path, a `dyn Trait` or an `impl Trait`.
fn parts(ty: &mut Type) -> (Vec<&mut GenericArgument>, Vec<&mut Lifetime>) {
    let (mut found, mut lifetimes) = (Vec::new(), Vec::new());
    let bounds = match ty {
        Type::Path(ty) => return (arguments(&mut ty.path), lifetimes),
        Type::ImplTrait(ty) => &mut ty.bounds,
        Type::TraitObject(ty) => &mut ty.bounds,
        _ => return (found, lifetimes),
    };
    for bound in bounds {
        match bound {
            TypeParamBound::Trait(bound) if bound.lifetimes.is_none() => {
                found.extend(arguments(&mut bound.path));
            }
            TypeParamBound::Lifetime(lifetime) => lifetimes.push(lifetime),
            _ => {}
        }
    }
    (found, lifetimes)
}

fn arguments(path: &mut Path) -> Vec<&mut GenericArgument> {
    let mut found = Vec::new();
    for segment in &mut path.segments {
        if let PathArguments::AngleBracketed(list) = &mut segment.arguments {
            found.extend(&mut list.args);
        }
    }
    found
}
