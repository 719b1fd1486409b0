//! Makes every decision about the output: what happens when, what is stored, where each attribute
//! goes, and what the compiler must prove. `generate` only spells that out.

pub(super) mod attributes;
mod fingerprint;
pub(super) mod handlers;
mod logic;
pub(super) mod marks;
pub(super) mod order;
pub(super) mod reflection;
mod routine;
pub(super) mod rules;
pub(super) mod saving;
pub(super) mod steps;
pub(super) mod storage;
pub(super) mod strict;
pub(super) mod types;

use super::methods::{self, Method};
use super::model::Machine;

pub(super) struct Plan<'a> {
    pub(super) machine: &'a Machine,
    pub(super) types: types::Types,
    pub(super) storage: storage::Storage<'a>,
    pub(super) handlers: Vec<handlers::Handler<'a>>,
    pub(super) methods: Vec<Method>,
    pub(super) attributes: attributes::Routed,
    pub(super) saving: saving::Saving,
    pub(super) reflection: Option<reflection::Reflection<'a>>,
    pub(super) demands: Vec<order::Demand<'a>>,
    pub(super) namesakes: Vec<[&'a proc_macro2::Ident; 2]>,
    pub(super) strict: Option<strict::Analysis>,
}

/// `strict` is left out of a machine that has errors, since it would be judging a guess.
pub(super) fn machine(machine: &Machine, is_free_of_errors: bool) -> Plan<'_> {
    let mut types = types::types(machine);
    let demands = order::demands(machine, &types);
    order::defer_to_uses(&demands, &mut types);
    let storage = storage::storage(machine);
    let saving = saving::saving(machine, &types, &storage);
    let reflection = reflection::reflection(machine);
    Plan {
        machine,
        handlers: handlers::handlers(machine, &storage),
        methods: methods::of(machine),
        attributes: attributes::route(machine, &saving, reflection.as_ref()),
        strict: (is_free_of_errors && machine.strict.is_some())
            .then(|| strict::analyse(machine, &types)),
        types,
        storage,
        saving,
        reflection,
        demands,
        namesakes: order::namesakes(machine),
    }
}
