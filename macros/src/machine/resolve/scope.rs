//! What each name means, and the names that clash.

use std::collections::hash_map::Entry;
use std::collections::{HashMap, HashSet};

use proc_macro2::Ident;

use crate::errors::Errors;
use crate::machine::model::{Machine, Named, State};
use crate::machine::{ast, naming};
use crate::syntax::{nearest, words};

pub(super) struct Scope {
    names: HashMap<String, Named>,
    disabled: HashSet<String>,
}

impl Scope {
    pub(super) fn new(
        states: &[State],
        multis: &[ast::Multi],
        disabled: &[Ident],
        errors: &mut Errors,
    ) -> Self {
        let of_states = states.iter().enumerate().map(|(index, state)| {
            (&state.name, if state.is_leaf { Named::Leaf(index) } else { Named::Parent(index) })
        });
        let of_multis =
            multis.iter().enumerate().map(|(index, multi)| (&multi.name, Named::Multi(index)));

        let mut names = HashMap::new();
        let (mut declared, mut fields, mut methods) = <(Claims, Claims, Claims)>::default();
        for (name, named) in of_states.chain(of_multis) {
            if !declared.declare(name, errors) {
                continue;
            }
            names.insert(words::text(name), named);
            let has_own_field = match named {
                Named::Leaf(index) | Named::Parent(index) => {
                    fields.derive(name, "field", states[index].field.to_string(), errors)
                }
                Named::Multi(_) => true,
            };
            if has_own_field && !matches!(named, Named::Leaf(_)) {
                methods.derive(name, "method", naming::membership(name).to_string(), errors);
            }
        }
        Self { names, disabled: disabled.iter().map(words::text).collect() }
    }

    /// Whether `#[cfg]` has taken the name away, so that it drops out of lists and patterns.
    pub(super) fn is_disabled(&self, word: &Ident) -> bool {
        !self.disabled.is_empty() && {
            let text = words::text(word);
            self.disabled.contains(&text) && !self.names.contains_key(&text)
        }
    }

    /// `keywords` are what else could have been meant here.
    pub(super) fn find(
        &self,
        word: &Ident,
        keywords: &[&str],
        errors: &mut Errors,
    ) -> Option<Named> {
        let text = words::text(word);
        let found = self.names.get(&text).copied();
        if found.is_some() || errors.is_full() {
            return found;
        }
        let known = self.names.keys().map(String::as_str).chain(keywords.iter().copied());
        let message = if self.disabled.contains(&text) {
            format!(
                "`{word}` is disabled in this configuration; put the same `#[cfg]` on what uses it"
            )
        } else if let Some(nearest) = nearest(&text, known) {
            format!("no state or multi is called `{word}`; did you mean `{nearest}`?")
        } else {
            format!("no state or multi is called `{word}`; add it to `states`")
        };
        errors.at(word.span(), message);
        None
    }

    /// A leaf or a multi.
    pub(super) fn target(&self, word: &Ident, errors: &mut Errors) -> Option<Named> {
        let named = self.find(word, &[], errors)?;
        if let Named::Parent(_) = named {
            let message = format!(
                "`{word}` is a parent, which cannot be entered by itself; name one of its leaves"
            );
            errors.at(word.span(), message);
            return None;
        }
        Some(named)
    }
}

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

    fn declare(&mut self, name: &Ident, errors: &mut Errors) -> bool {
        let Some(first) = self.claim(words::text(name), name) else { return true };
        errors.conflict(
            first.span(),
            name.span(),
            format!("`{name}` is declared twice; rename or remove one"),
        );
        false
    }

    fn derive(&mut self, owner: &Ident, kind: &str, name: String, errors: &mut Errors) -> bool {
        let Some(first) = self.claim(name.clone(), owner) else { return true };
        let message =
            format!("`{first}` and `{owner}` would both have the {kind} `{name}`; rename one");
        errors.conflict(first.span(), owner.span(), message);
        false
    }
}

/// Checks the names that are not states or multis: events, views, and what a block can see.
pub(super) fn other_names_are_distinct(machine: &Machine, errors: &mut Errors) {
    let context = machine.header.context.as_ref().and_then(|context| context.binding.as_ref());
    let mut distinct = |names: &mut dyn Iterator<Item = &Ident>| {
        let mut claims = Claims::default();
        names.for_each(|name| _ = claims.declare(name, errors));
    };
    distinct(&mut machine.events.iter().map(|event| &event.name));
    for event in &machine.events {
        distinct(&mut context.into_iter().chain(event.payload.iter().map(|payload| &payload.name)));
    }
    if let Some(observer) = &machine.observer {
        distinct(&mut context.into_iter().chain(&observer.body.binding));
    }

    let mut methods = Claims::default();
    for name in machine.views.iter().map(|view| &view.name) {
        let text = words::text(name);
        if naming::METHODS.contains(&text.as_str()) {
            errors
                .at(name.span(), format!("a machine has a `{name}` of its own; rename this view"));
        } else if methods.derive(name, "method", text.clone(), errors) {
            methods.derive(name, "method", text + "_mut", errors);
        }
    }
}
