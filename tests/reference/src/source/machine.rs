//! The call of `state_machine!`.

use super::{arms, join};
use crate::declaration::{Declaration, Event, Multi, MultiId, Payload, StateId};
use crate::random::Random;

pub(super) fn macro_call(machine: &Declaration) -> String {
    let mut items = vec![
        format!("#[derive(Default)] states {{ {} }}", children(machine, None)),
        format!("default {:?};", machine.default),
    ];
    items.extend(machine.initial.map(|target| format!("initial {target:?};")));
    items.extend(machine.multis.iter().enumerate().map(multi));
    items.extend(machine.events.iter().enumerate().map(event));
    for (name, list) in [("tick", &machine.on_tick), ("finish", &machine.on_finish)] {
        if !list.is_empty() {
            items.push(format!("on {name} {}", arms::list(list)));
        }
    }
    items.extend(
        machine
            .observe
            .map(|block| format!("observe(change) {}", arms::block(block, "Some(change.into())"))),
    );
    items.extend(machine.timed.then(|| "timed;".into()));
    items.extend(machine.view.then(|| "view counter: dyn Counter;".into()));

    // Items may come in any order, so a multi can name one that is declared later.
    Random::new(machine.seed).shuffle(&mut items);
    let items = items.join("\n        ");
    format!(
        "multistate::state_machine! {{
    #[derive(Clone)]
    pub(crate) machine Sample(world: World) {{
        {items}
    }}
}}
"
    )
}

fn children(machine: &Declaration, parent: Option<StateId>) -> String {
    let ids = machine.state_ids().filter(|id| machine.states[id.0].parent == parent);
    let entries = ids.map(|id| {
        let state = &machine.states[id.0];
        let head = if state.is_unit { format!("{id:?}: ()") } else { format!("{id:?}") };
        if state.is_parent { format!("{head} {{ {} }}", children(machine, Some(id))) } else { head }
    });
    join(entries, ", ")
}

fn multi((index, multi): (usize, &Multi)) -> String {
    let auto = if multi.auto { "auto " } else { "" };
    format!("{auto}multi {:?} = {:?};", MultiId(index), multi.members)
}

fn event((index, event): (usize, &Event)) -> String {
    let payload = match event.payload {
        Payload::None => "",
        Payload::Amount => "(amount: u32)",
        Payload::AmountAndLabel => "(amount: u32, label: String)",
    };
    let buffer = event.buffer.map(|time| format!(" buffer({})", arms::value(time)));
    format!("on E{index}{payload}{} {}", buffer.unwrap_or_default(), arms::list(&event.arms))
}
