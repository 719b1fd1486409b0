//! Derives, features and other attributes.

use crate::errors::Errors;
use crate::machine::ast::Attributes;
use crate::machine::model::{Machine, Trigger};

pub(super) fn check(machine: &Machine, errors: &mut Errors) {
    machine_does_not_derive_default(machine, errors);
    saving_has_its_feature(machine, errors);
    settings_have_their_feature(machine, errors);
    values_have_a_default_to_go_in(machine, errors);
    attributes_have_a_place_to_go(machine, errors);
}

fn machine_does_not_derive_default(machine: &Machine, errors: &mut Errors) {
    if let Some(derive) = machine.header.attributes.derive("Default") {
        let name = &machine.header.title.name;
        let message = format!(
            "a machine cannot derive `Default`; move it to `states`, and write \
             `{name}::at(Default::default(), {name}::DEFAULT)`"
        );
        errors.over(&derive.path, message);
    }
}

fn saving_has_its_feature(machine: &Machine, errors: &mut Errors) {
    let attributes = &machine.header.attributes;
    if let Some(derive) = attributes.derive("Serialize").or(attributes.derive("Deserialize"))
        && !cfg!(feature = "serde")
    {
        errors.over(&derive.path, "to save a machine, turn on the feature `serde` of `multistate`");
    }
}

fn values_have_a_default_to_go_in(machine: &Machine, errors: &mut Errors) {
    let of_states = machine.states.iter().filter_map(|state| state.value.as_ref());
    let of_machines = machine.runs().filter_map(|(_, run)| run.value.as_ref());
    if machine.states_attributes.derive("Default").is_none()
        && let Some(value) = of_states.chain(of_machines).next()
    {
        errors.over(
            value,
            "only `Default` uses a state's value; add `#[derive(Default)]` to `states`",
        );
    }
}

/// These items become no type, so an attribute that is not for docs or lints would be lost.
fn attributes_have_a_place_to_go(machine: &Machine, errors: &mut Errors) {
    let mut check = |attributes: &Attributes, allowed: &[&str]| {
        let others = attributes.others.iter().map(|attribute| &attribute.name);
        let misplaced = others.filter(|name| !allowed.iter().any(|allowed| *name == allowed));
        for name in misplaced.chain(attributes.derives.iter().map(|derive| &derive.name)) {
            errors.at(name.span(), format!("`{name}` has nothing to apply to here; remove it"));
        }
    };
    let documented = [
        Some(&machine.default.attributes),
        machine.initial.as_ref().map(|item| &item.attributes),
        machine.time_scale.as_ref().map(|item| &item.attributes),
        machine.timed.as_ref().map(|item| &item.attributes),
        machine.own_events.as_ref().map(|item| &item.attributes),
        machine.strict.as_ref().map(|item| &item.attributes),
        machine.settings.as_ref().map(|item| &item.attributes),
    ];
    documented.into_iter().flatten().for_each(|attributes| check(attributes, &["doc"]));

    let for_code = ["doc", "allow", "expect", "warn", "deny", "forbid", "rustfmt"];
    for (trigger, attributes, arms) in machine.handlers() {
        match trigger {
            Trigger::Event(_) if machine.own_events.is_none() => {}
            // Its serde options go to the kept event in a save.
            Trigger::Event(event) if event.buffer.is_some() => {
                check(attributes, &[&for_code[..], &["serde"]].concat())
            }
            _ => check(attributes, &for_code),
        }
        arms.iter().for_each(|arm| check(&arm.attributes, &for_code));
    }
}

fn settings_have_their_feature(machine: &Machine, errors: &mut Errors) {
    if let Some(item) = &machine.settings
        && !cfg!(feature = "serde")
    {
        errors.at(item.keyword, "for settings, turn on the feature `serde` of `multistate`");
    }
}
