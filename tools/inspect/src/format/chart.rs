//! A machine's declaration, with those of the machines that it runs.

use multistate::{ArmInfo, Graph, MultiInfo, MultiKind, Restart, StateInfo};
use serde_json::{Value, json};

pub(crate) fn chart(graph: &Graph) -> Value {
    json!({
        "name": graph.name(),
        "default": graph.default_target(),
        "initial": graph.initial_target(),
        "states": Value::from_iter(graph.states().iter().map(state)),
        "multis": Value::from_iter(graph.multis().iter().map(multi)),
        "arms": Value::from_iter(graph.arms().iter().map(arm)),
    })
}

fn state(state: &StateInfo) -> Value {
    let traits = [
        state.data().map(|data| format!("holds {data}")),
        state.lasts().map(|time| format!("lasts({time})")),
        state.cooldown().map(|time| format!("cooldown({time})")),
        state.default_target().map(|target| format!("default {target}")),
        state.is_final().then(|| "final".to_owned()),
    ];
    let runs = state.machines().iter().map(|machine| {
        let restart = match machine.restart() {
            Restart::Resume => "resume ",
            Restart::Pause => "pause ",
            _ => "",
        };
        json!({ "name": machine.name(), "restart": restart, "chart": chart(&machine.graph()) })
    });
    json!({
        "name": state.name(),
        "parent": state.parent(),
        "leaf": state.is_leaf(),
        "traits": Value::from_iter(traits.into_iter().flatten()),
        "runs": Value::from_iter(runs),
    })
}

fn multi(multi: &MultiInfo) -> Value {
    let auto = if multi.is_auto() { "auto " } else { "" };
    let kind = match multi.kind() {
        MultiKind::Best => "best multi",
        MultiKind::Random => "random multi",
        MultiKind::Sequence => "sequence",
        _ => "multi",
    };
    let members = multi.members().iter().enumerate();
    let members =
        members.map(|(at, name)| json!({ "name": name, "figure": multi.figures().get(at) }));
    json!({
        "name": multi.name(),
        "kind": format!("{auto}{kind}"),
        "members": Value::from_iter(members),
    })
}

fn arm(arm: &ArmInfo) -> Value {
    let when = [
        arm.after().map(|time| format!("after({time})")),
        arm.during().map(|time| format!("during({time})")),
        arm.every().map(|time| format!("every({time})")),
        arm.at().map(|time| format!("at({time})")),
        arm.condition().map(|condition| format!("if {condition}")),
    ];
    json!({
        "trigger": arm.trigger(),
        "pattern": arm.pattern(),
        "when": Vec::from_iter(when.into_iter().flatten()).join(" "),
        "action": arm.to_string().rsplit(" => ").next(),
        "target": arm.target(),
    })
}
