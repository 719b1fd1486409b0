//! What a save needs beyond serde's derives: values for what it lacks, and names that it may still use.

use std::collections::HashSet;

use proc_macro2::{Ident, TokenStream};

use super::fingerprint::fingerprint;
use super::storage::Storage;
use super::types::Types;
use crate::emit::{code, word};
use crate::machine::ast::Attributes;
use crate::machine::model::{Machine, State};
use crate::syntax::{FieldNames, words};

pub(crate) struct Saving {
    /// The traits that we implement for the machine, in place of their derives.
    pub(crate) saves: bool,
    pub(crate) loads: bool,
    /// `None` if it is neither saved nor reflected.
    pub(crate) fingerprint: Option<u32>,
    /// The states, and then the inner machines.
    pub(crate) fields: Vec<SavedField>,
    pub(crate) retired: Vec<String>,
}

/// A field of the states struct.
pub(crate) struct SavedField {
    pub(crate) names: FieldNames,
    /// The function that gives its `= EXPR`, if more than `Default` needs that.
    pub(crate) value: Option<Ident>,
    /// The options of serde that we give it. A `default` among them replaces the user's.
    pub(crate) options: Option<TokenStream>,
    /// Whether it is always written, but filled in if a save lacks it.
    pub(crate) is_filled_in: bool,
    /// The other names of its leaf.
    pub(crate) leaf_aliases: Vec<String>,
}

pub(super) fn saving(machine: &Machine, types: &Types, storage: &Storage) -> Saving {
    let (own, of_states) = (&machine.header.attributes, &machine.states_attributes);
    let names = |field: &Ident, attributes: &Attributes| {
        FieldNames::new(&words::text(field), attributes.serde_options(), of_states.serde_options())
    };
    let value = |field: &Ident| word(&format!("__value_of_{}", words::text(field)));
    let filled_in_by = |function: &Ident| {
        let path =
            format!("{}{}::{function}", types.states.name, types.states.generics.turbofish());
        code!(default = #path)
    };

    let leaves = machine.leaves.iter().map(|&leaf| &machine.states[leaf].name);
    let mut taken: HashSet<_> = leaves.map(words::text).collect();
    let states = machine.states.iter().map(|state| {
        let attributes = &state.attributes;
        let says = |option| attributes.serde_option(option).is_some();
        // Left to itself, serde would fill in the default of a state's type, and not its `= EXPR`.
        let needs_value = (says("default") || says("skip") || says("skip_deserializing"))
            && state.value.is_some()
            && !has_own_default(attributes);
        let has_default_settings =
            state.value.is_some() && machine.settings.is_some() && machine.is_saved();
        let value = (needs_value || has_default_settings).then(|| value(&state.field));
        let aliases = attributes.serde_values("alias").map(str::to_owned);
        SavedField {
            names: names(&state.field, attributes),
            options: value
                .as_ref()
                .filter(|_| needs_value)
                .map(filled_in_by)
                .or_else(|| of_unit(machine, types, state)),
            value,
            is_filled_in: says("default") && !attributes.is_skipped() && !state.ty.is_unit,
            leaf_aliases: aliases
                .filter(|alias| state.is_leaf && taken.insert(alias.clone()))
                .collect(),
        }
    });
    // serde's impl has no bound that a generic machine's states have a default.
    let loads = own.derive("Deserialize").or(of_states.derive("Deserialize")).is_some();
    let has_value =
        |ty| of_states.derive("Default").is_some() && !machine.header.generics.occur_in(ty);
    let machines = machine.runs().map(|(_, run)| {
        let value = (loads && has_value(&run.ty) && !has_own_default(&run.attributes))
            .then(|| value(&run.name));
        SavedField {
            names: names(&run.name, &run.attributes),
            options: value.as_ref().map(filled_in_by),
            value,
            is_filled_in: !run.attributes.is_skipped(),
            leaf_aliases: Vec::new(),
        }
    });
    // A tag among the states is as little use as a state that is gone.
    let retired = of_states.serde_values("retired").chain(of_states.serde_values("tag"));
    Saving {
        saves: machine.implements("Serialize"),
        loads: machine.implements("Deserialize"),
        fingerprint: (machine.is_saved() || own.derive("Reflect").is_some())
            .then(|| fingerprint(machine, storage)),
        fields: states.chain(machines).collect(),
        retired: retired.map(str::to_owned).collect(),
    }
}

/// A `()` state has nothing to lose, so a save may lack it.
fn of_unit(machine: &Machine, types: &Types, state: &State) -> Option<TokenStream> {
    let is_plain = state.attributes.serde_options().all(|option| {
        matches!(&*option.name, "alias" | "rename")
            || option.name == "default" && option.value.is_none()
    });
    let [save, load] = ["save", "load"].map(|verb| format!("{}::__{verb}_unit", types.id));
    (state.ty.is_unit && is_plain && machine.is_saved())
        .then(|| code!(default, serialize_with = #save, deserialize_with = #load))
}

fn has_own_default(attributes: &Attributes) -> bool {
    attributes.serde_values("default").next().is_some()
}
