//! Blocks and expressions.

use super::{field, world};
use crate::declaration::{Block, Condition, Declaration, Figure, Lasts, Reading, Value};

/// The statements of a block. `change` is what it tells the world of one.
pub(super) fn statements(machine: &Declaration, block: Block, change: &str) -> String {
    let bump = block.bumps.map(|state| format!(" self.{}.runs += 1;", field(state)));
    let (tag, reads, bump) = (block.tag, value(machine, block.reads), bump.unwrap_or_default());
    let trip = if block.may_trip { " world.trip();" } else { "" };
    format!("{}.block({tag}, {reads}, {change});{bump}{trip}", world(machine))
}

pub(super) fn value(machine: &Declaration, value: Value) -> String {
    match value {
        Value::Literal(number) => number.to_string(),
        Value::Runs(state) => format!("self.{}.runs % 3", field(state)),
        Value::Die(die) => format!("{}.die({die})", world(machine)),
        Value::Steady(die) => format!("{}.steady({die})", world(machine)),
        Value::Amount => "amount % 4".into(),
        Value::LabelLength => "label.len() as u32 - 1".into(),
        Value::Parcel => "parcel.amount % 4".into(),
        Value::Prize => "prize.amount() % 4".into(),
        Value::Found => "found % 4".into(),
        Value::Token => "token.amount % 4".into(),
        Value::SpentToken => "spend(token) % 4".into(),
        Value::Elapsed => "time.elapsed() % 5".into(),
        Value::Step => "time.step() % 5".into(),
        Value::InnerLeaf(inner) => format!("self.{inner:?}.current().index() as u32 % 3"),
    }
}

pub(super) fn condition(machine: &Declaration, condition: Condition) -> String {
    match condition {
        Condition::Positive(number) => format!("{} > 0", value(machine, number)),
        Condition::Finds(tag, number) => {
            format!("let Some(found) = {}.find({tag}, {})", world(machine), value(machine, number))
        }
        Condition::AmountIsMiddling => "let found @ 5..=19 = amount".into(),
        Condition::PrizeIsWon => "let Prize::Won(token) = prize".into(),
    }
}

pub(super) fn reading(machine: &Declaration, reading: Reading) -> String {
    let expression = value(machine, reading.value);
    match reading.is_logged() {
        true => format!("{}.read({}, {expression})", world(machine), reading.tag),
        false => expression,
    }
}

pub(super) fn lasts(machine: &Declaration, lasts: Lasts) -> String {
    match lasts {
        Lasts::Fixed(time) => value(machine, time),
        Lasts::Random { start, end, includes_end } => {
            let dots = if includes_end { "..=" } else { ".." };
            format!("random {}{dots}{}", reading(machine, start), reading(machine, end))
        }
    }
}

pub(super) fn figure(machine: &Declaration, figure: Figure) -> String {
    match figure {
        Figure::Whole(whole) => reading(machine, whole),
        Figure::Literal(number) => format!("{number:?}"),
        Figure::Wild(tag) => format!("{}.figure({tag})", world(machine)),
    }
}
