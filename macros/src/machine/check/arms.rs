//! What arms match, and the words that only some of them may use.

use std::collections::HashMap;

use proc_macro2::Span;

use crate::errors::Errors;
use crate::machine::model::{Action, Arm, Cases, Change, Machine, Named, Trigger};
use crate::syntax::{nearest, words};

pub(super) fn check(machine: &Machine, errors: &mut Errors) {
    let events = machine
        .events
        .iter()
        .map(|event| (words::text(&event.name), event.name.span(), &event.cases));
    let other = machine.on_other.iter().map(|item| ("_".to_owned(), item.keyword, &item.body));
    for (name, span, cases) in events.chain(other) {
        event_covers_every_leaf(machine, (&name, span), cases, errors);
        cases.arms.iter().for_each(|arm| arm_can_match(&name, arm, errors));
    }
    machine.arms().for_each(|(trigger, arm)| action_suits_its_trigger(trigger, arm, errors));
    for news in &machine.news {
        news.arms.iter().for_each(|arm| arm_can_match(&news.name(), arm, errors));
    }
    arms_end_no_watch_by_accident(machine, errors);
}

/// The rules without which an arm's code would not compile.
pub(super) fn check_code(machine: &Machine, errors: &mut Errors) {
    for (trigger, arm) in machine.arms() {
        hook_has_only_blocks(trigger, arm, errors);
        no_binding_hides_the_payload(trigger, arm, errors);
    }
}

fn hook_has_only_blocks(trigger: Trigger, arm: &Arm, errors: &mut Errors) {
    if trigger.is_hook() && !arm.is_lone_block() {
        let message = "`on enter` and `on exit` run in the middle of a change, so their arms can only be blocks; \
                       move this one to `on tick` or `on finish`";
        errors.at(arm.action.word(), message);
    }
}

fn no_binding_hides_the_payload(trigger: Trigger, arm: &Arm, errors: &mut Errors) {
    let payload = || trigger.payload().iter().filter_map(|part| Some(&part.binding.as_ref()?.name));
    let bound =
        arm.lets().filter(|binding| arm.uses(binding)).flat_map(|binding| &binding.bindings);
    for name in bound.filter(|name| payload().any(|own| own == *name)) {
        errors.at(
            name.span(),
            format!(
                "`{name}` would hide the payload of that name from this arm's code; rename one"
            ),
        );
    }
}

fn event_covers_every_leaf(
    machine: &Machine,
    (name, span): (&str, Span),
    cases: &Cases,
    errors: &mut Errors,
) {
    const MOST_NAMED: usize = 8;
    if cases.missed.is_empty() {
        return;
    }
    let named =
        cases.missed.iter().take(MOST_NAMED).map(|leaf| format!("`{}`", machine.leaf(leaf).name));
    let mut missed = named.collect::<Vec<_>>().join(", ");
    if cases.missed.len() > MOST_NAMED {
        missed += &format!(" and {} more", cases.missed.len() - MOST_NAMED);
    }
    let mut message =
        format!("`on {name}` does not cover {missed}; add an arm, or end with `_ => {{}}`");
    // `Kick` is an event, and not a typo for `tick`.
    let text = name.to_lowercase();
    let keywords = ["tick", "finish"].into_iter().filter(|keyword| text.starts_with(&keyword[..1]));
    if let Some(keyword) = nearest(&text, keywords) {
        message += &format!(", or write `on {keyword}` if that is what you meant");
    } else if cases.arms.iter().any(Arm::is_conditional) {
        message += " (an arm with a condition covers nothing)";
    }
    errors.at(span, message);
}

fn arm_can_match(event: &str, arm: &Arm, errors: &mut Errors) {
    if arm.reach.is_empty() {
        let message = format!(
            "this arm can never match, since earlier arms of `on {event}` cover its states; move it \
             up, or remove it",
        );
        errors.over(&arm.pattern, message);
    }
}

fn action_suits_its_trigger(trigger: Trigger, arm: &Arm, errors: &mut Errors) {
    match (trigger, arm.action.last()) {
        (Trigger::Event(event), &Action::Wait(word)) if event.buffer.is_none() => {
            let name = &event.name;
            errors.at(
                word,
                format!("`wait` needs a buffer to wait in; add `buffer(6)`, say, to `on {name}`"),
            );
        }
        (
            Trigger::Other | Trigger::News(_) | Trigger::Tick | Trigger::Finish,
            &Action::Wait(word),
        ) => {
            errors.at(word, "only an event with a `buffer` can `wait`; remove this arm");
        }
        (Trigger::Finish, &Action::Finish(word, _)) => {
            errors.at(
                word,
                "in `on finish` the state has finished already; name a target, or remove this arm",
            );
        }
        _ => {}
    }
}

fn arms_end_no_watch_by_accident(machine: &Machine, errors: &mut Errors) {
    let mut watchers = HashMap::new();
    for multi in machine.multis.iter().filter(|multi| multi.is_auto) {
        multi.leaves.iter().for_each(|leaf| _ = watchers.entry(leaf).or_insert(&multi.name));
    }
    for (trigger, arm) in machine.arms() {
        if let Some(Change { target, says_only: false, .. }) =
            arm.change().filter(|_| !trigger.is_hook())
            && let Named::Leaf(leaf) = target.named
            && let Some(multi) = watchers.get(&leaf)
            && !re_enters(arm, target.named)
        {
            let name = &target.word;
            let message = format!(
                "entering `{name}` directly ends the watch of the auto multi `{multi}`; aim at \
                 `{multi}`, or write `only {name}` if you mean it"
            );
            errors.at(name.span(), message);
        }
    }
}

/// Re-entering the current leaf keeps its watch.
fn re_enters(arm: &Arm, target: Named) -> bool {
    !arm.names.is_empty() && arm.names.iter().all(|&(_, from)| from == target)
}
