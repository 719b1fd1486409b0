//! The rules that a resolved machine must keep, one function each.
//!
//! Those that depend on a state's hooks are left to the compiler: see `lower::order` and
//! `lower::strict`.

mod arms;
mod attributes;
mod choices;
mod data;
mod events;
mod hosts;
mod names;
mod time;

use super::model::Machine;
use crate::errors::Errors;

/// Says whether code for the machine would bring no errors beside those that are reported here.
pub(super) fn machine(machine: &Machine, errors: &mut Errors) -> bool {
    attributes::check(machine, errors);
    arms::check(machine, errors);
    time::check(machine, errors);
    choices::check(machine, errors);

    let before = errors.len();
    arms::check_code(machine, errors);
    names::check(machine, errors);
    events::check(machine, errors);
    data::check(machine, errors);
    hosts::check(machine, errors);
    errors.len() == before && !errors.is_full()
}
