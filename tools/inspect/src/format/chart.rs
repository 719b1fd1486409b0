//! A machine's declaration, with those of the machines that it runs.

use multistate::{ArmInfo, Graph, MultiInfo, MultiKind, Restart, StateInfo};
use serde_json::{Value, json};

pub(crate) fn chart(graph: &Graph) -> Value {
    json!({
        "name": graph.name(),
        "default": graph.default_target(),
        "initial": graph.initial_target(),
        "timeScale": graph.time_scale(),
        "result": graph.result(),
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
        "lasts": state.lasts(),
        "default": state.default_target(),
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
        "margin": multi.margin(),
        "members": Value::from_iter(members),
    })
}

fn arm(arm: &ArmInfo) -> Value {
    let timers = [
        ("after", arm.after()),
        ("during", arm.during()),
        ("every", arm.every()),
        ("at", arm.at()),
    ];
    let timer = timers.into_iter().find_map(|(word, time)| Some(format!("{word}({})", time?)));
    let condition = arm.condition().map(|condition| format!("if {condition}"));
    let when = Vec::from_iter([timer.as_deref(), condition.as_deref()].into_iter().flatten());
    json!({
        "trigger": arm.trigger(),
        "pattern": arm.pattern(),
        "timer": timer,
        "condition": condition,
        "when": when.join(" "),
        "action": arm.to_string().rsplit(" => ").next(),
        "target": arm.target(),
        "resumes": arm.resumes(),
    })
}
