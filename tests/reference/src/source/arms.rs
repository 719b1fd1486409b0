//! Arms, each on a line of its own.

use std::ops::Bound;

use super::{code, events, join, label, world};
use crate::declaration::{
    Action, Aim, Arm, Block, Declaration, Manner, Part, Pattern, Supply, Timer,
};

pub(super) fn list(machine: &Declaration, arms: &[Arm]) -> String {
    let lines = arms.iter().map(|item| {
        format!("            {}, {}\n", arm(machine, item), label(machine, machine.number_of(item)))
    });
    format!("{{\n{}        }}", join(lines, ""))
}

fn arm(machine: &Declaration, arm: &Arm) -> String {
    let mut words = vec![pattern(arm)];
    words.extend(arm.timer.map(|time| timer(machine, time)));
    words.extend(arm.condition.map(|test| format!("if {}", code::condition(machine, test))));
    format!("{} => {}", words.join(" "), action(machine, &arm.action, arm.binds))
}

fn pattern(arm: &Arm) -> String {
    let Pattern::AnyOf(parts) = &arm.pattern else { return "_".into() };
    let binding = if arm.binds { "(parcel)" } else { "" };
    let names = parts.iter().map(|part| match part {
        Part::Leaf(state) | Part::Parent(state) => format!("{state:?}{binding}"),
        Part::Multi(multi) => format!("{multi:?}"),
    });
    join(names, " | ")
}

fn timer(machine: &Declaration, timer: Timer) -> String {
    let value = |value| code::value(machine, value);
    match timer {
        Timer::After(time) => format!("after({})", value(time)),
        Timer::At(time) => format!("at({})", value(time)),
        Timer::Every(period) => format!("every({})", value(period)),
        Timer::During(start, end) => {
            let end = match end {
                Bound::Excluded(end) => value(end),
                Bound::Included(end) => format!("={}", value(end)),
                Bound::Unbounded => String::new(),
            };
            format!("during({}..{end})", start.map(value).unwrap_or_default())
        }
    }
}

fn action(machine: &Declaration, what: &Action, binds: bool) -> String {
    let statements = |block| {
        let bump = if binds { " parcel.amount += 1;" } else { "" };
        format!("{}{bump}", code::statements(machine, block, "None"))
    };
    match *what {
        Action::Go(how, aim, block) => format!("{}{}", manner(how), target(machine, aim, block)),
        Action::Run(block) => format!("{{ {} }}", statements(block)),
        Action::Ignore => "{}".into(),
        Action::Finish(None) => "finish".into(),
        Action::Finish(Some(block)) => format!("finish {{ {} }}", statements(block)),
        Action::Wait => "wait".into(),
        Action::Pass(ref handovers, ref otherwise) => {
            let list = join(handovers.iter().map(|&one| events::handover(machine, one)), ", ");
            match otherwise {
                Some(otherwise) => {
                    format!("pass({list}) else {}", action(machine, otherwise, binds))
                }
                None => format!("pass({list})"),
            }
        }
        Action::Done(None) if machine.has_result => format!("done({}.prize())", world(machine)),
        Action::Done(Some(block)) if machine.has_result => {
            format!("done({{ {} {}.prize() }})", statements(block), world(machine))
        }
        Action::Done(None) => "done".into(),
        Action::Done(Some(block)) => format!("done {{ {} }}", statements(block)),
    }
}

pub(super) fn manner(manner: Manner) -> &'static str {
    match manner {
        Manner::Set => "",
        Manner::Reset => "reset ",
        Manner::Cancel => "cancel ",
        Manner::Force => "force ",
    }
}

fn target(machine: &Declaration, aim: Aim, block: Option<Block>) -> String {
    let statements = block.map(|block| code::statements(machine, block, "None"));
    let block = statements.as_ref().map(|code| format!(" {{ {code} }}")).unwrap_or_default();
    match aim {
        Aim::Target(target) => format!("{target:?}{block}"),
        Aim::Only(leaf) => format!("only {leaf:?}{block}"),
        Aim::Resume(parent) => format!("resume {parent:?}{block}"),
        Aim::WithData(leaf, supply) => {
            let data = match supply {
                Supply::Fresh => format!("{}.parcel()", world(machine)),
                Supply::Moved => "parcel".into(),
            };
            match statements {
                Some(statements) => format!("{leaf:?}({{ {statements} {data} }})"),
                None => format!("{leaf:?}({data})"),
            }
        }
    }
}
