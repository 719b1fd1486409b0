//! The call of `state_machine!`.

use super::{Purpose, arms, code, derives, events, field, join, label, world};
use crate::declaration::{Context, Declaration, InnerId, Kind, Mode, MultiId, StateId, Timed};
use crate::random::Random;

pub(super) fn macro_call(machine: &Declaration, purpose: Purpose) -> String {
    let mut items = vec![
        format!("#[derive(Default)] states {{\n{}        }}", children(machine, None)),
        format!("default {:?};", machine.default),
    ];
    items.extend(machine.initial.map(|target| format!("initial {target:?};")));
    items.extend((0..machine.multis.len()).map(|index| multi(machine, MultiId(index))));
    items.extend(machine.signals.as_deref().map(events::events_item));
    let lists = [
        ("_", &machine.on_other),
        ("tick", &machine.on_tick),
        ("finish", &machine.on_finish),
        ("enter", &machine.on_enter),
        ("exit", &machine.on_exit),
    ];
    for (name, list) in lists {
        if !list.is_empty() {
            items.push(format!("on {name} {}", arms::list(machine, list)));
        }
    }
    items.extend(machine.observe.map(|block| {
        format!("observe(change) {{ {} }}", code::statements(machine, block, "Some(change.into())"))
    }));
    items.extend(machine.timed.map(timed));
    items.extend(
        machine.time_scale.map(|die| format!("time_scale({}.factor({die}));", world(machine))),
    );
    items.extend(machine.view.then(|| "view counter: dyn Counter;".into()));

    // Items may come in any order, so a multi can name one that is declared later. Only events and
    // news keep theirs, since it is the order in which they are tried.
    let mut random = Random::new(machine.seed);
    random.shuffle(&mut items);
    let mut position = 0;
    let news = machine.news.iter().map(|news| events::news(machine, news));
    for item in machine.events.iter().map(|event| events::event(machine, event)).chain(news) {
        position = random.between(position, items.len().min(position + 4));
        items.insert(position, item);
        position += 1;
    }

    match purpose {
        Purpose::Strict => items.push(strict(machine)),
        Purpose::Checker if machine.signals.is_none() => {
            items.push("#[derive(Clone, Debug)] enum SampleEvent;".into())
        }
        _ => {}
    }

    let (items, derives) = (items.join("\n        "), derives(machine, purpose));
    let context = if machine.has_context { "(world: World)" } else { "" };
    let result = if machine.has_result { " -> Prize" } else { "" };
    format!(
        "multistate::state_machine! {{
    #[derive({derives})]
    pub(crate) machine Sample{context}{result} {{
        {items}
    }}
}}
"
    )
}

/// Each state is on a line of its own.
fn children(machine: &Declaration, parent: Option<StateId>) -> String {
    let indent = "    ".repeat(3 + parent.map_or(0, |parent| machine.chain(parent).len()));
    let lines = machine.states_where(|state| state.parent == parent).into_iter().map(|id| {
        let (head, label) = (state(machine, id), label(machine, id.0));
        match machine.states[id.0].is_parent {
            true => {
                format!("{indent}{head} {{ {label}\n{}{indent}}},\n", children(machine, Some(id)))
            }
            false => format!("{indent}{head}, {label}\n"),
        }
    });
    let default = parent.and_then(|parent| machine.states[parent.0].default);
    join(lines.chain(default.map(|target| format!("{indent}default {target:?};\n"))), "")
}

fn state(machine: &Declaration, id: StateId) -> String {
    let state = &machine.states[id.0];
    let data = if state.has_data { "(Parcel)" } else { "" };
    let mut words = vec![format!("{id:?}{data}{}", if state.is_unit { ": ()" } else { "" })];

    words.extend(state.lasts.map(|time| format!("lasts({})", code::lasts(machine, time))));
    words.extend(state.cooldown.map(|time| format!("cooldown({})", code::reading(machine, time))));
    words.extend(state.is_final.then(|| "final".into()));
    let inner = join(machine.run_by(id).into_iter().map(|id| inner(machine, id)), ", ");
    words.extend((!inner.is_empty()).then(|| format!("runs({inner})")));
    Random::new(machine.seed ^ id.0 as u64).shuffle(&mut words[1..]);
    words.join(" ")
}

fn inner(machine: &Declaration, id: InnerId) -> String {
    let inner = &machine.inner[id.0];
    let module = format!("m{}", inner.machine.number);
    let mode = match inner.mode {
        Mode::Restart => "",
        Mode::Resume => "resume ",
        Mode::Pause => "pause ",
    };
    let context = match inner.context {
        Context::Same | Context::None => String::new(),
        Context::Room => " with world.rooms[0]".into(),
        Context::Data => format!(" with {:?}.world", inner.host),
    };
    let states = inner.head_start.map(|state| {
        format!(" = edited(|states: &mut {module}::SampleStates| states.{}.runs = 2)", field(state))
    });
    format!("{mode}{id:?}: {module}::Sample{context}{}", states.unwrap_or_default())
}

fn multi(machine: &Declaration, id: MultiId) -> String {
    let multi = &machine.multis[id.0];
    let auto = if multi.auto { "auto " } else { "" };
    let kind = match multi.kind {
        Kind::Ordered => "multi",
        Kind::Best => "best multi",
        Kind::Random => "random multi",
        Kind::Sequence => "sequence",
    };
    let margin = multi.margin.map(|margin| format!(" margin({})", code::figure(machine, margin)));
    let members = multi.members.iter().zip(&multi.figures).map(|(member, figure)| match *figure {
        Some(figure) => format!("{member:?}: {}", code::figure(machine, figure)),
        None => format!("{member:?}"),
    });
    format!("{auto}{kind} {id:?}{} = [{}];", margin.unwrap_or_default(), join(members, ", "))
}

fn timed(timed: Timed) -> String {
    let name = if timed.is_named { "(time)" } else { "" };
    format!("timed{name}{};", if timed.by_updates { " by updates" } else { "" })
}

fn strict(machine: &Declaration) -> String {
    let requests = machine.requests.iter();
    let list =
        join(requests.map(|&(how, target)| format!("{}{target:?}", arms::manner(how))), ", ");
    if list.is_empty() { "strict;".into() } else { format!("strict({list});") }
}
