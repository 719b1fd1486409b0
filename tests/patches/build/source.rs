//! A declaration as Rust, with what the test has to know about it.

use crate::declaration::{Declaration, HOME, Id, Multi, Names, State};

fn each<T>(items: impl IntoIterator<Item = T>, text: impl FnMut(T) -> String) -> String {
    items.into_iter().map(text).collect()
}

fn word(holds: bool, text: &str) -> &str {
    if holds { text } else { "" }
}

pub(crate) fn module(declaration: &Declaration, patches: &[&str]) -> String {
    let machine = machine(declaration);
    let leaves = declaration.states.iter().filter(|state| declaration.is_leaf(state));
    let leaves = each(
        leaves,
        |State { names: Names { id, present, .. }, stands_in_for, has_data, .. }| {
            let stands_in_for: Vec<_> = stands_in_for.iter().map(|names| names.id).collect();
            format!(
                r#"Leaf {{ id: {id}, name: "S{present}", stands_in_for: &{stands_in_for:?}, has_data: {has_data} }},"#
            )
        },
    );
    let typed = declaration.states.iter().filter(|state| !state.is_unit).map(|state| &state.names);
    let probes: Vec<_> = typed
        .chain(declaration.machines.iter().map(|inner| &inner.names))
        .map(|names| names.id)
        .collect();
    let events = each(&declaration.events, |event| {
        format!("GameEvent::E{}{},", event.id, ["", "(None)", "(1, 2)"][event.parts])
    });
    format!(
        "use crate::subject::*;
        multistate::state_machine! {{ {machine} }}
        impl Events for Game {{
            fn events(which: u32) -> Vec<GameEvent> {{ vec![GameEvent::Go(which), GameEvent::Quit, {events}] }}
        }}
        pub(crate) const RELEASE: Release =
            Release::of::<Game>({machine:?}, &{patches:?}, &[{leaves}], &{probes:?});"
    )
}

fn machine(declaration: &Declaration) -> String {
    let retired = each(&declaration.retired, |field| format!("#[serde(retired = {field:?})] "));
    let multis = declaration.multis.iter().filter(|multi| !members(declaration, multi).is_empty());
    let watcher =
        multis.clone().find(|multi| declaration.default_watches && multi.kind == "auto multi");
    let default = watcher.map_or_else(|| format!("S{HOME}"), |multi| format!("Multi{}", multi.id));
    let multis = each(multis, |multi @ Multi { id, kind, .. }| {
        let members =
            each(members(declaration, multi), |state| format!("S{}, ", state.names.present));
        format!("{kind} Multi{id} = [{members}{}];\n", word(*kind == "auto multi", "S0"))
    });
    let events = each(&declaration.events, |event| {
        let payload = ["", "(_first: Option<u8>)", "(_first: u8, _second: u8)"][event.parts];
        format!(
            "on E{}{payload} buffer(30) {} {{ _ => wait }}\n",
            event.id,
            word(event.is_apart, "apart")
        )
    });
    let ways_in = each(&declaration.states, |state| {
        let Names { id, present, .. } = state.names;
        let has_data = declaration
            .states
            .iter()
            .any(|inner| inner.has_data && declaration.is_within(inner, id));
        match (state.has_data, state.is_resumed && !has_data && !declaration.is_leaf(state)) {
            (true, _) => format!("_ if which == {id} => force S{present}(which), "),
            (_, true) => format!("_ if which == {id} => force resume S{present}, "),
            _ => String::new(),
        }
    });
    format!(
        "#[derive(serde::Serialize, serde::Deserialize)] pub(crate) machine Game(world: World) {{
#[derive(Default)] {retired}states {{\n{}}}
timed; {}
{multis}default {default};
{events}on Go(which: u32) {{ {ways_in}_ => {{}} }}
on Quit {{ _ => {} }}
}}",
        states(declaration, None),
        word(declaration.is_scaled, "time_scale(0.7);"),
        if declaration.can_be_done { "done" } else { "{}" },
    )
}

/// Those that can still be members: leaves with a guard and no data, each once.
fn members<'a>(declaration: &'a Declaration, multi: &Multi) -> Vec<&'a State> {
    let firsts = multi
        .members
        .iter()
        .enumerate()
        .filter(|&(index, id)| !multi.members[..index].contains(id));
    let states =
        firsts.filter_map(|(_, &id)| declaration.states.iter().find(|state| state.names.id == id));
    states.filter(|state| declaration.is_leaf(state) && !state.is_unit && !state.has_data).collect()
}

fn states(declaration: &Declaration, parent: Option<Id>) -> String {
    each(declaration.children(parent), |state| {
        let Names { id, present, former } = &state.names;
        let others = state
            .stands_in_for
            .iter()
            .flat_map(|names| names.former.iter().chain([&names.present]));
        let aliases =
            each(former, |old| format!(r#"#[serde(alias = "s{old}", alias = "S{old}")] "#))
                + &each(others, |old| format!(r#"#[serde(alias = "S{old}")] "#));
        let ty = match (*id, state.is_unit) {
            (HOME, _) => "Base".to_owned(),
            (_, true) => "()".to_owned(),
            _ => format!("Probe = Probe({id})"),
        };
        let runs = each(declaration.machines.iter().filter(|inner| inner.host == *id), |inner| {
            let Names { id, present, former } = &inner.names;
            let aliases = each(former, |old| format!(r#"#[serde(alias = "m{old}")] "#));
            format!("{aliases}{} m{present}: Lamp = lamp({id}), ", inner.restart)
        });
        let is_step = |multi: &Multi| multi.kind == "sequence" && multi.members.contains(id);
        let inside = states(declaration, Some(*id));
        // A parent that lasts may not have the default inside it.
        let lasts = (state.lasts || declaration.multis.iter().any(is_step))
            && (inside.is_empty() || !declaration.default_watches);
        format!(
            "{}{aliases}S{present}{}: {ty} {} {} {} {},\n",
            word(!state.is_unit, "#[serde(default)] "),
            word(state.has_data, "(u32)"),
            word(state.has_cooldown, "cooldown(9)"),
            word(lasts, "lasts(4)"),
            word(!runs.is_empty(), &format!("runs({runs})")),
            word(!inside.is_empty(), &format!("{{\n{inside}}}")),
        )
    })
}
