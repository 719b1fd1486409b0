//! Arms, and the blocks and expressions in them.

use super::{field, join};
use crate::declaration::{Action, Aim, Arm, Block, Manner, Part, Pattern, Value};

pub(super) fn list(arms: &[Arm]) -> String {
    let lines = join(arms.iter().map(|item| format!("            {},\n", arm(item))), "");
    format!("{{\n{lines}        }}")
}

fn arm(arm: &Arm) -> String {
    let mut words = vec![pattern(&arm.pattern)];
    words.extend(arm.after.map(|time| format!("after({})", value(time))));
    words.extend(arm.condition.map(|condition| format!("if {} > 0", value(condition))));
    format!("{} => {}", words.join(" "), action(&arm.action))
}

fn pattern(pattern: &Pattern) -> String {
    let Pattern::AnyOf(parts) = pattern else { return "_".into() };
    let names = parts.iter().map(|part| match part {
        Part::Leaf(state) | Part::Parent(state) => format!("{state:?}"),
        Part::Multi(multi) => format!("{multi:?}"),
    });
    join(names, " | ")
}

fn action(action: &Action) -> String {
    match *action {
        Action::Go(manner, aim, body) => {
            let manner = match manner {
                Manner::Set => "",
                Manner::Reset => "reset ",
                Manner::Cancel => "cancel ",
                Manner::Force => "force ",
            };
            let aim = match aim {
                Aim::Target(target) => format!("{target:?}"),
                Aim::Only(leaf) => format!("only {leaf:?}"),
                Aim::Resume(parent) => format!("resume {parent:?}"),
            };
            let body = body.map(|body| format!(" {}", block(body, "None")));
            format!("{manner}{aim}{}", body.unwrap_or_default())
        }
        Action::Run(body) => block(body, "None"),
        Action::Ignore => "{}".into(),
        Action::Finish => "finish".into(),
        Action::Wait => "wait".into(),
    }
}

pub(super) fn block(block: Block, change: &str) -> String {
    let bump = block.bumps.map(|state| format!(" self.{}.runs += 1;", field(state)));
    let (tag, reads, bump) = (block.tag, value(block.reads), bump.unwrap_or_default());
    format!("{{ world.block({tag}, {reads}, {change});{bump} }}")
}

pub(super) fn value(value: Value) -> String {
    match value {
        Value::Literal(number) => number.to_string(),
        Value::Runs(state) => format!("self.{}.runs % 3", field(state)),
        Value::Die(die) => format!("world.die({die})"),
        Value::Amount => "amount % 4".into(),
        Value::LabelLength => "label.len() as u32 - 1".into(),
    }
}
