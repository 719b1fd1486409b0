//! `lasts`, and the timers of arms.

use crate::errors::Errors;
use crate::machine::ast::{Timer, TimerKind};
use crate::machine::model::{Arm, Machine, Named, Trigger};

pub(super) fn check(machine: &Machine, errors: &mut Errors) {
    frame_data_says_how_it_counts(machine, errors);
    default_is_in_no_parent_that_lasts(machine, errors);
    for (trigger, arm) in machine.arms() {
        every_is_in_on_tick(trigger, arm, errors);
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
    let default = &machine.default.body;
    let leaves = machine.candidates_of(default.named);
    for (_, parent) in machine.parents() {
        if let Some(lasts) = &parent.traits.lasts
            && !leaves.within(&parent.leaves).is_empty()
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
