//! `pass`, news, results, and what a paused machine needs.

use proc_macro2::Span;

use crate::errors::Errors;
use crate::machine::ast::Restart;
use crate::machine::claims::Claims;
use crate::machine::leaf_set::LeafSet;
use crate::machine::model::{Action, Arm, Delivery, Machine, State, Trigger};
use crate::syntax::words;

pub(super) fn check(machine: &Machine, errors: &mut Errors) {
    let hosts: Vec<_> = machine.runs().map(|(host, _)| host).collect();
    for (trigger, arm) in machine.arms().filter(|(trigger, _)| !trigger.is_hook()) {
        for delivery in arm.action.deliveries() {
            pass_has_an_event(trigger, delivery, errors);
            arm_lies_in_host(
                machine,
                arm,
                hosts[delivery.inner],
                (&words::text(&delivery.machine), delivery.machine.span()),
                errors,
            );
        }
        if let Trigger::News(news) = trigger
            && let Some((first, _)) = arm.names.first()
        {
            arm_lies_in_host(
                machine,
                arm,
                hosts[news.inner],
                (&words::text(&news.machine), first.name.span()),
                errors,
            );
        }
        done_suits_the_header(machine, arm, errors);
    }
    news_is_declared_once(machine, errors);
    paused_machines_keep_their_context(machine, errors);
}

fn pass_has_an_event(
    trigger: Trigger,
    Delivery { machine, event, .. }: &Delivery,
    errors: &mut Errors,
) {
    if event.is_none() && !trigger.is_event() {
        let message = format!(
            "there is no event here to hand on, and a host ticks its machines by itself; name one, as in `pass({machine}.Event)`"
        );
        errors.at(machine.span(), message);
    }
}

fn arm_lies_in_host(
    machine: &Machine,
    arm: &Arm,
    host: &State,
    (name, at): (&str, Span),
    errors: &mut Errors,
) {
    if let Some(outside) = arm.reach.without(&LeafSet::of_run(host.leaves.clone())).iter().next() {
        let message = format!(
            "`{name}` runs only in `{0}`, but this arm also matches `{1}`; make its pattern `{0}`, or a part of it",
            host.name,
            machine.leaf(outside).name,
        );
        errors.at(at, message);
    }
}

fn done_suits_the_header(machine: &Machine, arm: &Arm, errors: &mut Errors) {
    let Action::Done { word, result, .. } = arm.action.last() else { return };
    let name = &machine.header.title.name;
    match (result, &machine.header.result) {
        (Some(_), None) => errors.at(
            *word,
            format!("`{name}` gives no result; write `machine {name} -> Type`, or plain `done`"),
        ),
        (None, Some(given)) => {
            errors.at(*word, format!("`{name}` gives a `{}`; write `done(value)`", given.text))
        }
        _ => {}
    }
}

fn news_is_declared_once(machine: &Machine, errors: &mut Errors) {
    let mut declared = Claims::default();
    for news in &machine.news {
        if let Some(first) = declared.claim(news.name(), &news.word) {
            let message =
                format!("a machine has only one `on {}`; keep one, or merge them", news.name());
            errors.conflict(first.span(), news.word.span(), message);
        }
    }
}

fn paused_machines_keep_their_context(machine: &Machine, errors: &mut Errors) {
    for (host, run) in machine.runs() {
        if let Restart::Pause(word) = run.restart
            && run.place.as_ref().is_some_and(|place| place.uses_data)
        {
            let message = format!(
                "the data of `{0}` is gone once it is left, so `{1}` could never be stopped; remove `pause`, or pause inside `{1}`",
                host.name, run.name,
            );
            errors.at(word, message);
        }
    }
}
