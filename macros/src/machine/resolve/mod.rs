//! Turns names into indices. It leaves out what it cannot resolve, so that `check` can still run.

mod actions;
mod arms;
mod multis;
mod scope;
mod states;

use proc_macro2::Ident;

use super::ast::{self, Attributes, Declaration, Item};
use super::claims::Claims;
use super::model::{Event, Machine, Mention, Named};
use super::naming;
use crate::errors::Errors;
use crate::syntax::words;
use scope::Scope;

/// Of states, of multis, of inner machines and of events.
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

    let (states_attributes, mut states) = states::flatten(items.states, errors)?;
    within_count("states", states.iter().map(|state| &state.name), errors)?;
    within_count("multis", items.multis.iter().map(|multi| &multi.name), errors)?;
    let runs = states.iter().flat_map(|state| &state.traits.runs);
    within_count("inner machines", runs.map(|run| &run.name), errors)?;
    within_count("events", items.events.iter().map(|event| &event.name), errors)?;

    let with_defaults = states.iter_mut().filter(|state| state.traits.default.is_some());
    with_defaults
        .zip(items.multis.len()..)
        .for_each(|(parent, target)| parent.target = Some(target));
    let scope = Scope::new(&states, &items.multis, &items.disabled, errors);
    let (multis, multis_are_sound) = multis::resolve(items.multis, &states, &scope, errors)?;
    let mut target = |word: Ident| {
        let named = scope.target(&word, errors).unwrap_or(Named::Leaf(0));
        Mention { word, named }
    };
    let default = items.default.into_iter().map(|item| item.map(&mut target)).collect();
    let initial = items.initial.into_iter().map(|item| item.map(&mut target)).collect();
    let mut requests = |written: Vec<(_, Ident)>| {
        let enabled = written.into_iter().filter(|(_, word)| !scope.is_disabled(word));
        enabled.map(|(manner, word)| (manner, target(word))).collect()
    };
    let strict = items.strict.into_iter().map(|item| item.map(&mut requests)).collect();

    let leaves: Vec<_> = (0..states.len()).filter(|&state| states[state].is_leaf).collect();
    let mut arms = arms::Resolver {
        scope: &scope,
        states: &states,
        leaves: &leaves,
        multis: &multis,
        multis_are_sound,
        errors,
    };
    let event = |ast::Event { attributes, name, payload, buffer, arms: written }| Event {
        attributes,
        name,
        payload,
        buffer,
        cases: arms.first_match(written),
    };
    let events: Vec<_> = items.events.into_iter().map(event).collect();
    let on_other = items
        .on_other
        .into_iter()
        .map(|item| item.map(|written| arms.first_match(written)))
        .collect();
    let [on_tick, on_finish] = [items.on_tick, items.on_finish].map(|items| {
        items.into_iter().map(|item| item.map(|written| arms.every_match(written))).collect()
    });
    let [on_enter, on_exit] = [items.on_enter, items.on_exit].map(|items| {
        items.into_iter().map(|item| item.map(|written| arms.hooks(written))).collect()
    });
    let news = items.news.into_iter().filter_map(|news| arms.news(news)).collect();
    let mut event_names = Claims::default();
    events.iter().for_each(|event| _ = event_names.declare(&event.name, errors));

    let [id_enum, target_enum, event_enum] = enums(items.enums, machine_name, errors);
    let unknown_default = || Item {
        attributes: Attributes::default(),
        keyword: machine_name.span(),
        body: Mention { word: machine_name.clone(), named: Named::Leaf(0) },
    };
    Some(Machine {
        default: once(default, "default", errors).unwrap_or_else(unknown_default),
        initial: once(initial, "initial", errors),
        own_events: once(items.own_events, "events", errors),
        on_other: once(on_other, "on _", errors),
        on_tick: once(on_tick, "on tick", errors),
        on_finish: once(on_finish, "on finish", errors),
        on_enter: once(on_enter, "on enter", errors),
        on_exit: once(on_exit, "on exit", errors),
        time_scale: once(items.time_scale, "time_scale", errors),
        observer: once(items.observe, "observe", errors),
        timed: once(items.timed, "timed", errors),
        strict: once(strict, "strict", errors),
        settings: once(items.settings, "settings", errors),
        id_attributes: id_enum.map(|item| item.attributes).unwrap_or_default(),
        target_attributes: target_enum.map(|item| item.attributes).unwrap_or_default(),
        views: items.views,
        header,
        states_attributes,
        states,
        leaves,
        multis,
        events,
        news,
        event_enum,
    })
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

/// The items that give attributes to the id, target and event enums.
fn enums(
    items: Vec<Item<Ident>>,
    machine: &Ident,
    errors: &mut Errors,
) -> [Option<Item<Ident>>; 3] {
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
        once(items, &what, errors)
    })
}
