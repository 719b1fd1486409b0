//! Finds the names that clash.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use proc_macro2::Ident;

use crate::errors::Errors;
use crate::syntax::words;

/// Who has taken which name in one namespace.
#[derive(Default)]
pub(super) struct Claims(HashMap<String, Ident>);

impl Claims {
    /// Returns the earlier owner, if there is one.
    pub(super) fn claim(&mut self, name: String, owner: &Ident) -> Option<&Ident> {
        match self.0.entry(name) {
            Entry::Occupied(taken) => Some(taken.into_mut()),
            Entry::Vacant(free) => {
                free.insert(owner.clone());
                None
            }
        }
    }

    pub(super) fn declare(&mut self, name: &Ident, errors: &mut Errors) -> bool {
        let Some(first) = self.claim(words::text(name), name) else { return true };
        errors.conflict(
            first.span(),
            name.span(),
            format!("`{name}` is declared twice; rename or remove one"),
        );
        false
    }

    pub(super) fn derive(
        &mut self,
        owner: &Ident,
        kind: &str,
        name: String,
        errors: &mut Errors,
    ) -> bool {
        let Some(first) = self.claim(name.clone(), owner) else { return true };
        let message =
            format!("`{first}` and `{owner}` would both have the {kind} `{name}`; rename one");
        errors.conflict(first.span(), owner.span(), message);
        false
    }
}
