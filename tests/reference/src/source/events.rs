//! Events and news: their blocks, the user's own enum, and values of either kind.

use super::{arms, code, join};
use crate::declaration::{Declaration, Event, Handover, News, Payload, Topic};

pub(super) fn event(machine: &Declaration, event: &Event) -> String {
    let payload = match event.payload {
        Payload::None => "",
        Payload::Amount => "(amount: u32)",
        Payload::AmountAndLabel => "(amount: u32, label: String)",
        Payload::Borrowed => "(amount: u32, label: &str)",
        Payload::Fields => " { amount: u32, label: String }",
    };
    let buffer = event.buffer.map(|time| format!(" buffer({})", code::value(machine, time)));
    let (buffer, apart) = (buffer.unwrap_or_default(), if event.apart { " apart" } else { "" });
    format!("on E{}{payload}{buffer}{apart} {}", event.name, arms::list(machine, &event.arms))
}

pub(super) fn news(machine: &Declaration, news: &News) -> String {
    let topic = match news.topic {
        Topic::Leaf(leaf) => format!("{leaf:?}"),
        Topic::Done => "done".into(),
        Topic::Result => "done(prize: Prize)".into(),
    };
    format!("on {:?}.{topic} {}", news.from, arms::list(machine, &news.arms))
}

/// Code reads only the length of a label, so any digit will do for an amount of one digit.
pub(super) fn handover(machine: &Declaration, Handover { to, message }: Handover) -> String {
    let Some(message) = message else { return format!("{to:?}") };
    let amount = code::reading(machine, message.amount);
    let arguments = match message.payload {
        Payload::None => String::new(),
        Payload::Amount => format!("({amount})"),
        Payload::AmountAndLabel => format!("({amount}, String::from(\"0\"))"),
        Payload::Borrowed => format!("({amount}, \"0\")"),
        Payload::Fields => unreachable!("`pass` has no way to name fields"),
    };
    format!("{to:?}.E{}{arguments}", message.event)
}

pub(super) fn events_item(payloads: &[Payload]) -> String {
    format!("events Signal{};", if payloads.contains(&Payload::Borrowed) { "<'_>" } else { "" })
}

pub(super) fn signal_enum(payloads: &[Payload]) -> String {
    let variants = payloads.iter().enumerate().map(|(name, payload)| match payload {
        Payload::None => format!("E{name}"),
        Payload::Amount => format!("E{name}(u32)"),
        Payload::AmountAndLabel => format!("E{name}(u32, String)"),
        Payload::Borrowed => format!("E{name}(u32, &'a str)"),
        Payload::Fields => format!("E{name} {{ amount: u32, label: String }}"),
    });
    let lifetime = if payloads.contains(&Payload::Borrowed) { "<'a>" } else { "" };
    format!(
        "#[derive(Clone, Debug)]\npub(crate) enum Signal{lifetime} {{ {} }}\n\n",
        join(variants, ", ")
    )
}

/// An expression that turns `input` into the machine's event. One that borrows leaks its label, so
/// that it can be kept for as long as a test likes.
pub(super) fn from_input(machine: &Declaration) -> String {
    let kind = if machine.signals.is_some() { "Signal" } else { "SampleEvent" };
    let arms = machine.inputs().into_iter().map(|(name, payload)| {
        let payload = match payload {
            Payload::None => "",
            Payload::Amount => "(input.amount)",
            Payload::AmountAndLabel => "(input.amount, input.amount.to_string())",
            Payload::Borrowed => "(input.amount, input.amount.to_string().leak())",
            Payload::Fields => " { amount: input.amount, label: input.amount.to_string() }",
        };
        format!("{name} => {kind}::E{name}{payload}, ")
    });
    format!("match input.event {{ {}_ => unreachable!() }}", join(arms, ""))
}
