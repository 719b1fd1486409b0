//! What each name means, and the names that clash.

use std::collections::{HashMap, HashSet};

use proc_macro2::Ident;

use crate::errors::Errors;
use crate::machine::claims::Claims;
use crate::machine::model::{MultiIndex, Named, State, StateIndex};
use crate::machine::{ast, naming};
use crate::syntax::{nearest, words};

pub(super) struct Scope {
    names: HashMap<String, Named>,
    /// The inner machines, each with its place among them.
    machines: HashMap<String, usize>,
    disabled: HashSet<String>,
    parent_targets: HashMap<StateIndex, MultiIndex>,
}

impl Scope {
    pub(super) fn new(
        states: &[State],
        multis: &[ast::Multi],
        disabled: &[Ident],
        errors: &mut Errors,
    ) -> Self {
        let of_states = states.iter().enumerate().map(|(index, state)| {
            let named =
                if state.is_leaf { Named::Leaf(state.number) } else { Named::Parent(index) };
            (&state.name, named, Some(&state.field))
        });
        let of_multis = multis
            .iter()
            .enumerate()
            .map(|(index, multi)| (&multi.name, Named::Multi(index), None));

        let mut names = HashMap::new();
        let (mut declared, mut fields, mut methods) = <(Claims, Claims, Claims)>::default();
        for (name, named, field) in of_states.chain(of_multis) {
            if !declared.declare(name, errors) {
                continue;
            }
            names.insert(words::text(name), named);
            let has_own_field =
                field.is_none_or(|field| fields.derive(name, "field", field.to_string(), errors));
            if has_own_field && !matches!(named, Named::Leaf(_)) {
                methods.derive(name, "method", naming::membership(name).to_string(), errors);
            }
        }
        let mut machines = HashMap::new();
        for (number, run) in states.iter().flat_map(|state| &state.traits.runs).enumerate() {
            fields.derive(&run.name, "field", words::text(&run.name), errors);
            machines.insert(words::text(&run.name), number);
        }
        let parent_targets =
            states.iter().filter_map(|state| Some((state.index, state.target?))).collect();
        Self {
            names,
            machines,
            parent_targets,
            disabled: disabled.iter().map(words::text).collect(),
        }
    }

    /// Whether `#[cfg]` has taken the name away, so that it drops out of lists and patterns.
    pub(super) fn is_disabled(&self, word: &Ident) -> bool {
        !self.disabled.is_empty() && {
            let text = words::text(word);
            self.disabled.contains(&text)
                && !self.names.contains_key(&text)
                && !self.machines.contains_key(&text)
        }
    }

    pub(super) fn machine(&self, word: &Ident, errors: &mut Errors) -> Option<usize> {
        let text = words::text(word);
        let found = self.machines.get(&text).copied();
        if found.is_none() && !errors.is_full() {
            let mend = match nearest(&text, self.machines.keys().map(String::as_str)) {
                Some(nearest) => format!("did you mean `{nearest}`?"),
                None => format!("add `runs({word}: Machine)` to a state"),
            };
            errors.at(word.span(), format!("no inner machine is called `{word}`; {mend}"));
        }
        found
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

    /// A leaf, a multi, or a parent that has a default.
    pub(super) fn target(&self, word: &Ident, errors: &mut Errors) -> Option<Named> {
        let named = self.find(word, &[], errors)?;
        let Named::Parent(parent) = named else { return Some(named) };
        let target = self.parent_targets.get(&parent).map(|&target| Named::Multi(target));
        if target.is_none() {
            let message = format!(
                "`{word}` is a parent with no default, so it cannot be entered by itself; name one of its leaves, or give it a `default`"
            );
            errors.at(word.span(), message);
        }
        target
    }

    /// A leaf or a multi.
    pub(super) fn member(&self, word: &Ident, errors: &mut Errors) -> Option<Named> {
        let named = self.find(word, &[], errors)?;
        if let Named::Parent(_) = named {
            errors.at(word.span(), format!("`{word}` is a parent, which cannot be a member; name its leaves, or a multi of them"));
            return None;
        }
        Some(named)
    }
}
