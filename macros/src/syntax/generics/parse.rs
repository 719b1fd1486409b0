//! Takes syn's generic parameters and `where` clauses apart.

use proc_macro2::TokenStream;
use quote::ToTokens;
use syn::punctuated::Punctuated;
use syn::{
    GenericArgument, GenericParam, PathArguments, Token, TypeParamBound, WhereClause,
    WherePredicate,
};

use super::{Generics, Kind, Predicate};
use crate::emit::code;
use crate::syntax::fragments::for_type;
use crate::syntax::{Type, words};

/// The usual bounds that have no associated types.
const PLAIN_TRAITS: &[&str] = &[
    "CharacterState",
    "Clone",
    "Copy",
    "Debug",
    "Default",
    "Deserialize",
    "DeserializeOwned",
    "Display",
    "Eq",
    "Hash",
    "Ord",
    "PartialEq",
    "PartialOrd",
    "Send",
    "Serialize",
    "Sized",
    "Sync",
    "Unpin",
];

impl Generics {
    pub(crate) fn of_item(written: &syn::Generics) -> Self {
        let mut generics = Self::default();
        written.params.iter().for_each(|parameter| generics.add_parameter(parameter));
        written.where_clause.iter().for_each(|clause| generics.add_where_clause(clause));
        generics
    }

    /// Its attributes are for the item itself, and not for the impls that repeat it.
    pub(crate) fn add_parameter(&mut self, parameter: &GenericParam) {
        let default = match parameter {
            GenericParam::Lifetime(syn::LifetimeParam { lifetime, bounds, .. }) => {
                self.add_lifetime(lifetime);
                bounds.iter().for_each(|bound| self.add_predicate(code!(#lifetime: #bound), None));
                None
            }
            GenericParam::Type(syn::TypeParam { ident, bounds, default, .. }) => {
                self.add_type(ident);
                self.bound(&code!(#ident), bounds);
                default.as_ref().map(|(_, default)| Type::new(default))
            }
            GenericParam::Const(syn::ConstParam { ident, ty, default, .. }) => {
                self.add(Kind::Const, ident, code!(const #ident: #ty));
                default.as_ref().map(|(_, value)| {
                    Type::from_tokens(match value {
                        syn::Expr::Block(_) | syn::Expr::Lit(_) | syn::Expr::Path(_) => {
                            for_type(value.to_token_stream())
                        }
                        _ => for_type(code!({ #value })),
                    })
                })
            }
        };
        if let Some(added) = self.parameters.last_mut() {
            added.default = default;
        }
    }

    pub(crate) fn add_where_clause(&mut self, clause: &WhereClause) {
        for predicate in &clause.predicates {
            match predicate {
                WherePredicate::Type(syn::PredicateType {
                    lifetimes, bounded_ty, bounds, ..
                }) => {
                    self.bound(&code!(#lifetimes #bounded_ty), bounds);
                }
                WherePredicate::Lifetime(syn::PredicateLifetime { lifetime, bounds, .. }) => {
                    bounds
                        .iter()
                        .for_each(|bound| self.add_predicate(code!(#lifetime: #bound), None));
                }
                other => self.add_predicate(other.to_token_stream(), None),
            }
        }
    }

    pub(in crate::syntax) fn bound(
        &mut self,
        subject: &TokenStream,
        bounds: &Punctuated<TypeParamBound, Token![+]>,
    ) {
        for bound in bounds {
            let TypeParamBound::Trait(written) = bound else {
                self.add_predicate(code!(#subject: #bound), None);
                continue;
            };
            let mut weaker = written.clone();
            let Some(last) = weaker.path.segments.last_mut() else { continue };
            let is_plain = PLAIN_TRAITS.iter().any(|plain| last.ident == plain);
            let gives_types_to =
                words::all(subject).pop().filter(|_| !is_plain).as_ref().map(words::text);
            self.add_predicate(code!(#subject: #bound), gives_types_to.clone());

            // `I: Iterator<Item = T>` also gives `I: Iterator`, which can go where `T` does not.
            if let PathArguments::AngleBracketed(list) = &mut last.arguments
                && list.args.iter().any(is_binding)
            {
                list.args =
                    list.args.iter().filter(|argument| !is_binding(argument)).cloned().collect();
                self.add_predicate(code!(#subject: #weaker), gives_types_to);
            }
        }
    }

    fn add_predicate(&mut self, tokens: TokenStream, gives_types_to: Option<String>) {
        let (mentions, tokens) = (words::mentioned(&tokens), for_type(tokens));
        self.predicates.push(Predicate { tokens, mentions, gives_types_to });
    }
}

fn is_binding(argument: &GenericArgument) -> bool {
    matches!(
        argument,
        GenericArgument::AssocType(_)
            | GenericArgument::AssocConst(_)
            | GenericArgument::Constraint(_)
    )
}
