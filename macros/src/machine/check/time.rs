//! `lasts`, and the timers of arms.

use crate::errors::Errors;
use crate::machine::ast::{Timer, TimerKind};
use crate::machine::model::{Arm, Machine, Named, Trigger};

pub(super) fn check(machine: &Machine, errors: &mut Errors) {
    frame_data_says_how_it_counts(machine, errors);
    default_is_in_no_parent_that_lasts(machine, errors);
    for (trigger, arm) in machine.arms() {
        every_is_in_on_tick(trigger, arm, errors);
        marker_is_for_a_block_in_on_tick(trigger, arm, errors);
        block_does_not_run_for_ever_after(trigger, arm, errors);
        timer_has_one_clock(arm, errors);
    }
}

/// One item mends them all, so only the first is reported.
fn frame_data_says_how_it_counts(machine: &Machine, errors: &mut Errors) {
    let lasts =
        machine.states.iter().filter_map(|state| Some(("lasts", state.traits.lasts.as_ref()?)));
    let during =
        machine.arms().filter_map(|(_, arm)| Some(("during", arm.timer(TimerKind::During)?)));
    if let (Some((word, clause)), None) = (lasts.chain(during).next(), &machine.timed) {
        let message = format!(
            "`{word}` needs to know how time is counted; add `timed by updates;` for frame data, so that \
             9 means nine updates however the state was entered, or `timed;` for timeouts, in which time \
             advances first in a tick"
        );
        errors.at(clause.keyword, message);
    }
}

fn default_is_in_no_parent_that_lasts(machine: &Machine, errors: &mut Errors) {
    for (index, parent) in machine.parents() {
        let default = machine.default_from(parent.parent);
        let re_enters = machine
            .outward(Some(index))
            .any(|state| state.target.map(Named::Multi) == Some(default.named));
        if let Some(lasts) = &parent.traits.lasts
            && !re_enters
            && !machine.candidates_of(default.named).within(&parent.leaves).is_empty()
        {
            let message = format!(
                "the default `{}` lies inside `{}`, which would finish again in every tick once it has \
                 lasted; move the default out of it, or move `lasts` to a leaf",
                default.word, parent.name,
            );
            errors.at(lasts.keyword, message);
        }
    }
}

fn every_is_in_on_tick(trigger: Trigger, arm: &Arm, errors: &mut Errors) {
    if let Some(every) = arm.timer(TimerKind::Every)
        && !matches!(trigger, Trigger::Tick)
    {
        let message = "`every` holds in the tick that covers its time; move this arm to `on \
                       tick`, or write `during` or `after`";
        errors.at(every.keyword, message);
    }
}

fn marker_is_for_a_block_in_on_tick(trigger: Trigger, arm: &Arm, errors: &mut Errors) {
    let Some(at) = arm.timer(TimerKind::At) else { return };
    let time = &at.expression.text;
    if !matches!(trigger, Trigger::Tick) {
        errors.at(at.keyword, "`at` marks a moment that a tick passes; move this arm to `on tick`, or write `during` or `after`");
    } else if !arm.is_lone_block() {
        errors.at(
            at.keyword,
            format!("`at` runs a lone block, once; for any other action write `after({time})`"),
        );
    }
}

fn block_does_not_run_for_ever_after(trigger: Trigger, arm: &Arm, errors: &mut Errors) {
    if let (Trigger::Tick, Some(after), None) =
        (trigger, arm.timer(TimerKind::After), &arm.condition)
        && arm.is_lone_block()
        && !arm.is_mended
    {
        let time = &after.expression.text;
        let message = format!(
            "this block would run in every tick from then on; write `at({time})` to run it once, or `during({time}..)` if you mean that"
        );
        errors.at(after.keyword, message);
    }
}

fn timer_has_one_clock(arm: &Arm, errors: &mut Errors) {
    if let (Some(Timer { kind, clause }), None) = (&arm.timer, arm.timed_parent())
        && let Some((group, named)) =
            arm.names.iter().find(|(_, named)| !matches!(named, Named::Leaf(_)))
    {
        let (word, group) = (kind.word(), &group.name);
        let message = match named {
            Named::Parent(_) => format!(
                "`{word}` cannot time `{group}` beside other states, since a parent has a clock of its own; \
                 give it an arm to itself"
            ),
            _ => format!(
                "`{word}` cannot time `{group}`, since each change between its leaves restarts the clock; \
                 name the leaves, or put them in a parent and name that"
            ),
        };
        errors.at(clause.keyword, message);
    }
}
