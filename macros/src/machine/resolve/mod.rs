//! Turns names into indices. It leaves out what it cannot resolve, so that `check` can still run.

mod arms;
mod multis;
mod scope;
mod states;

use std::collections::HashSet;

use proc_macro2::Ident;

use super::ast::{Attributes, Declaration, Item};
use super::model::{Event, Machine, Mention, Named};
use super::naming;
use crate::errors::Errors;
use crate::syntax::words;
use scope::Scope;

/// Of states, of multis and of events.
const MAX_COUNT: usize = 4096;
/// Of parents around a state, and of multis inside one another.
const MAX_DEPTH: usize = 32;

pub(super) fn machine(declaration: Declaration, errors: &mut Errors) -> Option<Machine> {
    let Declaration { header, items } = declaration;
    let machine_name = &header.title.name;
    if items.states.is_empty() {
        errors.at(
            machine_name.span(),
            format!("`{machine_name}` has no states; add `states {{ .. }}`"),
        );
    }
    if items.default.is_empty() {
        let message = format!(
            "`{machine_name}` has no default; add `default Target;` to say where it starts, and \
             where it goes when a state has finished"
        );
        errors.at(machine_name.span(), message);
    }

    let (states_attributes, states) = states::flatten(items.states, errors)?;
    within_count("states", states.iter().map(|state| &state.name), errors)?;
    within_count("multis", items.multis.iter().map(|multi| &multi.name), errors)?;
    within_count("events", items.events.iter().map(|event| &event.name), errors)?;

    let scope = Scope::new(&states, &items.multis, &items.disabled, errors);
    let (multis, multis_are_sound) = multis::resolve(items.multis, &scope, errors)?;
    let mut target = |item: Item<Ident>| {
        let named = scope.target(&item.body, errors).unwrap_or(Named::Leaf(0));
        let Item { attributes, keyword, body: word } = item;
        Item { attributes, keyword, body: Mention { word, named } }
    };
    let default = items.default.into_iter().map(&mut target).collect();
    let initial = items.initial.into_iter().map(&mut target).collect();

    let mut arms = arms::Resolver {
        scope: &scope,
        states: &states,
        leaf_count: states.iter().filter(|state| state.is_leaf).count(),
        multis: &multis,
        multis_are_sound,
        errors,
    };
    let mut stems = HashSet::from(["tick".to_owned(), "finish".to_owned()]);
    let mut events = Vec::new();
    for event in items.events {
        let mut stem = naming::snake_case(&event.name);
        if !stems.insert(stem.clone()) {
            // No snake case starts with a digit.
            stem = format!("{}_{stem}", events.len());
        }
        let (arms, missed) = arms.first_match(event.arms);
        let (attributes, name, payload, buffer) =
            (event.attributes, event.name, event.payload, event.buffer);
        events.push(Event { attributes, name, stem, payload, buffer, arms, missed });
    }
    let on_tick = items.on_tick.into_iter().map(|item| arms.every_match(item)).collect();
    let on_finish = items.on_finish.into_iter().map(|item| arms.every_match(item)).collect();

    let [id_attributes, target_attributes, event_attributes] =
        enums(items.enums, machine_name, errors);
    let unknown_default = || Item {
        attributes: Attributes::default(),
        keyword: machine_name.span(),
        body: Mention { word: machine_name.clone(), named: Named::Leaf(0) },
    };
    let mut machine = Machine {
        default: once(default, "default", errors).unwrap_or_else(unknown_default),
        initial: once(initial, "initial", errors),
        on_tick: once(on_tick, "on tick", errors),
        on_finish: once(on_finish, "on finish", errors),
        observer: once(items.observe, "observe", errors),
        timed: once(items.timed, "timed", errors),
        views: items.views,
        resumed: Vec::new(),
        header,
        states_attributes,
        states,
        multis,
        events,
        id_attributes,
        target_attributes,
        event_attributes,
    };
    let mut is_resumed = vec![false; machine.states.len()];
    for arm in machine.arms() {
        if let Some(Named::Parent(parent)) = arm.aim {
            is_resumed[parent] = true;
        }
    }
    machine.resumed = (0..is_resumed.len()).filter(|&state| is_resumed[state]).collect();
    scope::other_names_are_distinct(&machine, errors);
    Some(machine)
}

/// The first of an item that may stand only once.
fn once<T>(items: Vec<Item<T>>, what: &str, errors: &mut Errors) -> Option<Item<T>> {
    let mut items = items.into_iter();
    let first = items.next()?;
    for extra in items {
        let message = format!("a machine has only one `{what}`; keep one, or merge them");
        errors.conflict(first.keyword, extra.keyword, message);
    }
    Some(first)
}

fn within_count<'a>(
    what: &str,
    mut names: impl Iterator<Item = &'a Ident>,
    errors: &mut Errors,
) -> Option<()> {
    let Some(extra) = names.nth(MAX_COUNT) else { return Some(()) };
    errors.at(
        extra.span(),
        format!("a machine can have at most {MAX_COUNT} {what}; split it into several"),
    );
    None
}

/// The attributes for the id, target and event enums.
fn enums(items: Vec<Item<Ident>>, machine: &Ident, errors: &mut Errors) -> [Attributes; 3] {
    let names =
        [naming::ID, naming::TARGET, naming::EVENT].map(|suffix| words::text(machine) + suffix);
    let mut sorted = [const { Vec::new() }; 3];
    for item in items {
        match names.iter().position(|name| *name == words::text(&item.body)) {
            Some(index) => sorted[index].push(item),
            None => {
                let message = format!(
                    "no enum is called `{}`; write one of `{}`",
                    item.body,
                    names.join("`, `")
                );
                errors.at(item.body.span(), message);
            }
        }
    }
    sorted.map(|items| {
        let what = items.first().map(|item| format!("enum {}", item.body)).unwrap_or_default();
        once(items, &what, errors).map(|item| item.attributes).unwrap_or_default()
    })
}
