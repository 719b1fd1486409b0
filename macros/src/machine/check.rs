//! The rules that a resolved machine must keep, one function each.
//!
//! Those that depend on a state's hooks are left to the compiler: see `generate::order`.

use std::collections::HashMap;

use super::ast::{Action, Aim, Attributes, Pattern};
use super::model::{Arm, Event, Machine, Named, Reach, StateIndex};
use crate::errors::Errors;
use crate::syntax::{nearest, words};

pub(super) fn machine(machine: &Machine, errors: &mut Errors) {
    machine_does_not_derive_default(machine, errors);
    saving_has_its_feature(machine, errors);
    values_have_a_default_to_go_in(machine, errors);
    attributes_have_a_place_to_go(machine, errors);
    for event in &machine.events {
        event_covers_every_leaf(machine, event, errors);
        event.arms.iter().for_each(|arm| arm_can_match(event, arm, errors));
    }
    wait_has_a_buffer(machine, errors);
    finish_is_not_in_on_finish(machine, errors);
    machine.arms().for_each(|arm| after_is_for_leaves(arm, errors));
    arms_end_no_watch_by_accident(machine, errors);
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
    if machine.states_attributes.derive("Default").is_none()
        && let Some(value) = machine.states.iter().find_map(|state| state.value.as_ref())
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
    let choices = machine.initial.iter().chain([&machine.default]).map(|item| &item.attributes);
    for attributes in choices.chain(machine.timed.iter().map(|item| &item.attributes)) {
        check(attributes, &["doc"]);
    }
    let handlers = machine.on_tick.iter().chain(&machine.on_finish).map(|item| &item.attributes);
    for attributes in handlers.chain(machine.arms().map(|arm| &arm.written.attributes)) {
        check(attributes, &["doc", "allow", "expect", "warn", "deny", "forbid", "rustfmt"]);
    }
}

fn event_covers_every_leaf(machine: &Machine, event: &Event, errors: &mut Errors) {
    const MOST_NAMED: usize = 8;
    if event.missed.is_empty() {
        return;
    }
    let named = event
        .missed
        .iter()
        .take(MOST_NAMED)
        .map(|&leaf| format!("`{}`", machine.states[leaf].name));
    let mut missed = named.collect::<Vec<_>>().join(", ");
    if event.missed.len() > MOST_NAMED {
        missed += &format!(" and {} more", event.missed.len() - MOST_NAMED);
    }
    let name = &event.name;
    let mut message =
        format!("`on {name}` does not cover {missed}; add an arm, or end with `_ => {{}}`");
    // `Kick` is an event, and not a slip for `tick`.
    let text = words::text(name).to_lowercase();
    let keywords = ["tick", "finish"].into_iter().filter(|keyword| text.starts_with(&keyword[..1]));
    if let Some(keyword) = nearest(&text, keywords) {
        message += &format!(", or write `on {keyword}` if that is what you meant");
    } else if event.arms.iter().any(|arm| arm.written.is_conditional()) {
        message += " (an arm with a condition covers nothing)";
    }
    errors.at(name.span(), message);
}

fn arm_can_match(event: &Event, arm: &Arm, errors: &mut Errors) {
    if let Reach::Nothing = arm.reach {
        let message = format!(
            "this arm can never match, since earlier arms of `on {}` cover its states; move it \
             up, or remove it",
            event.name,
        );
        match &arm.written.pattern {
            Pattern::Any(underscore) => errors.at(*underscore, message),
            Pattern::Names(names) => errors.over(quote::quote!(#(#names)*), message),
        }
    }
}

fn wait_has_a_buffer(machine: &Machine, errors: &mut Errors) {
    let unbuffered = machine.events.iter().filter(|event| event.buffer.is_none());
    for (event, arm) in unbuffered.flat_map(|event| event.arms.iter().map(move |arm| (event, arm)))
    {
        if let Action::Wait(word) = arm.written.action {
            let name = &event.name;
            errors.at(
                word,
                format!("`wait` needs a buffer to wait in; add `buffer(6)`, say, to `on {name}`"),
            );
        }
    }
    for arm in machine.tick_arms().iter().chain(machine.finish_arms()) {
        if let Action::Wait(word) = arm.written.action {
            errors.at(word, "only an event with a `buffer` can `wait`; remove this arm");
        }
    }
}

fn finish_is_not_in_on_finish(machine: &Machine, errors: &mut Errors) {
    for arm in machine.finish_arms() {
        if let Action::Finish(word) = arm.written.action {
            errors.at(
                word,
                "in `on finish` the state has finished already; name a target, or remove this arm",
            );
        }
    }
}

fn after_is_for_leaves(arm: &Arm, errors: &mut Errors) {
    if let Some(after) = &arm.written.after
        && let Some(group) = arm.names.iter().find(|name| !matches!(name.named, Named::Leaf(_)))
    {
        let message = format!(
            "`after` cannot time `{}`, since each change between its leaves restarts the clock; \
             name the leaves, or count in a state",
            group.word,
        );
        errors.at(after.keyword, message);
    }
}

fn arms_end_no_watch_by_accident(machine: &Machine, errors: &mut Errors) {
    let mut watchers = HashMap::new();
    for multi in machine.multis.iter().filter(|multi| multi.is_auto) {
        for candidate in &multi.candidates {
            watchers.entry(candidate.leaf).or_insert(&multi.name);
        }
    }
    for arm in machine.arms() {
        if let Action::Change { aim: Aim::Target, name, .. } = &arm.written.action
            && let Some(Named::Leaf(leaf)) = arm.aim
            && let Some(multi) = watchers.get(&leaf)
            && !keeps_watch(arm, leaf)
        {
            let message = format!(
                "entering `{name}` directly ends the watch of the auto multi `{multi}`; aim at \
                 `{multi}`, or write `only {name}` if you mean it"
            );
            errors.at(name.span(), message);
        }
    }
}

/// Re-entering the current leaf keeps its watch.
fn keeps_watch(arm: &Arm, target: StateIndex) -> bool {
    !arm.names.is_empty() && arm.names.iter().all(|from| from.named == Named::Leaf(target))
}
