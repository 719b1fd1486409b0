//! What a save needs beyond serde's derives: values for what it lacks, and names that it may still use.

use std::collections::HashSet;

use proc_macro2::{Ident, TokenStream};

use super::types::Types;
use crate::emit::{code, word};
use crate::machine::ast::Attributes;
use crate::machine::model::Machine;
use crate::syntax::words;

pub(crate) struct Saving {
    /// For each field of the states struct, the function that fills it in when a save does not.
    pub(crate) fallbacks: Vec<Option<Fallback>>,
    /// For each state, the other names that a save may have for it.
    pub(crate) aliases: Vec<Vec<String>>,
    pub(crate) retired: Vec<String>,
    /// The options that make the machine skip the retired fields of its states.
    pub(crate) skips_retired: Option<TokenStream>,
}

pub(crate) struct Fallback {
    pub(crate) function: Ident,
    /// The function's path, as serde wants it.
    pub(crate) path: String,
}

pub(super) fn saving(machine: &Machine, types: &Types) -> Saving {
    let (own, of_states) = (&machine.header.attributes, &machine.states_attributes);
    let loads = own.derive("Deserialize").or(of_states.derive("Deserialize"));
    let fallback = |field: &Ident| {
        let function = word(&format!("__value_of_{}", words::text(field)));
        Fallback {
            path: format!("{}{}::{function}", types.states.name, types.states.generics.turbofish()),
            function,
        }
    };
    // Left to itself, serde would fill in the default of a state's type, and not its `= EXPR`.
    let states = machine.states.iter().map(|state| {
        let says = |option| state.attributes.serde_option(option).is_some();
        let is_filled_in = says("default") || says("skip") || says("skip_deserializing");
        (is_filled_in && state.value.is_some() && !has_own_default(&state.attributes))
            .then(|| fallback(&state.field))
    });
    // serde's impl has no bound that a generic machine's states have a default.
    let has_value =
        |ty| of_states.derive("Default").is_some() && !machine.header.generics.occur_in(ty);
    let machines = machine.runs().map(|(_, run)| {
        (loads.is_some() && has_value(&run.ty) && !has_own_default(&run.attributes))
            .then(|| fallback(&run.name))
    });

    let states_and_multis = machine
        .states
        .iter()
        .map(|state| &state.name)
        .chain(machine.declared_multis().map(|multi| &multi.name));
    let mut taken: HashSet<_> = states_and_multis.map(words::text).collect();
    let aliases = machine.states.iter().map(|state| {
        state
            .attributes
            .serde_values("alias")
            .map(str::to_owned)
            .filter(|alias| taken.insert(alias.clone()))
            .collect()
    });
    let retired: Vec<_> = of_states.serde_values("retired").map(str::to_owned).collect();
    let skips_retired = own.derive("Deserialize").filter(|_| !retired.is_empty()).map(|derive| {
        let (function, bound) = (
            format!("{}::__load_states", types.id),
            format!("{}: {}<'de>", types.states.ty, derive.path),
        );
        let bound = (types.states.generics.len() > 0).then(|| code!(, bound(deserialize = #bound)));
        code!(#[serde(deserialize_with = #function #bound)])
    });
    Saving {
        fallbacks: states.chain(machines).collect(),
        aliases: aliases.collect(),
        retired,
        skips_retired,
    }
}

fn has_own_default(attributes: &Attributes) -> bool {
    attributes.serde_values("default").next().is_some()
}
