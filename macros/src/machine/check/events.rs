//! Payloads, and a machine's own events.

use crate::errors::Errors;
use crate::machine::model::{Event, Machine};

pub(super) fn check(machine: &Machine, errors: &mut Errors) {
    for event in &machine.events {
        kept_payload_is_owned(event, errors);
    }
    for borrow in
        machine.news.iter().flat_map(|news| &news.payload.parts).filter_map(|part| part.borrow)
    {
        errors.at(
            borrow,
            "a result outlives the call that made it; name its lifetime, such as `'static`",
        );
    }
    match &machine.own_events {
        Some(_) => no_enum_is_generated(machine, errors),
        None => only_own_events_have_more_variants(machine, errors),
    }
}

fn kept_payload_is_owned(event: &Event, errors: &mut Errors) {
    if let (Some(_), Some(borrow)) =
        (&event.buffer, event.payload.parts.iter().find_map(|part| part.borrow))
    {
        let message = "a buffered event is kept after `handle` returns, so it cannot borrow; use \
                       an owned type, or remove the `buffer`";
        errors.at(borrow, message);
    }
}

fn no_enum_is_generated(machine: &Machine, errors: &mut Errors) {
    if let Some(item) = &machine.event_enum {
        let message = format!(
            "with `events`, there is no `{}`; put these attributes on your own enum",
            item.body
        );
        errors.at(item.body.span(), message);
    }
}

fn only_own_events_have_more_variants(machine: &Machine, errors: &mut Errors) {
    if let Some(item) = &machine.on_other {
        let message = "`on _` takes the other variants of your own enum; add `events Input;`, or \
                       name the event";
        errors.at(item.keyword, message);
    }
    for braces in machine.events.iter().filter_map(|event| event.payload.braces) {
        let message = "only a variant of your own enum has named fields; use parentheses, or add \
                       `events Input;`";
        errors.at(braces, message);
    }
}
