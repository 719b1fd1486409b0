//! Prints a tree as Rust source.

use super::blueprint;
use super::draft::{Draft, Tree};

const EVENTS: [&str; 6] = ["Attack", "Dodge", "Use", "Hit", "Kill", "Escape"];

pub(super) fn module(tree: &Tree) -> String {
    let machines = 0..tree.drafts.len();
    let declaration: String = machines.clone().map(|machine| declaration(tree, machine)).collect();
    let each = |print: &dyn Fn(usize) -> String| {
        machines.clone().map(print).collect::<Vec<_>>().join(", ")
    };
    format!(
        "use crate::{{blueprint::*, journal, slot::{{Purpose::*, Slot::*}}, tree::*, world::*}};
        {declaration}
        pub(super) type Root = {root};
        impl Tree for Root {{
            const BLUEPRINT: &'static Blueprint = &{blueprint};
            fn spawn(world: &mut World) -> Self {{ Self::new(Default::default(), world) }}
            fn part(&self, machine: usize) -> &dyn Part {{ match machine {{ {parts}, _ => unreachable!() }} }}
            fn part_mut(&mut self, machine: usize) -> &mut dyn Part {{ match machine {{ {parts_mut}, _ => unreachable!() }} }}
        }}\n",
        root = tree.drafts[0].name,
        blueprint = blueprint::constant(tree, &declaration),
        parts = each(&|machine| format!("{machine} => {}", reference(tree, machine, "&", "states"))),
        parts_mut = each(&|machine| format!("{machine} => {}", reference(tree, machine, "&mut ", "states_mut"))),
    )
}

fn reference(tree: &Tree, machine: usize, borrow: &str, states: &str) -> String {
    format!("{}{}", if machine == 0 { "" } else { borrow }, place(tree, machine, states))
}

fn place(tree: &Tree, machine: usize, states: &str) -> String {
    let draft = &tree.drafts[machine];
    match draft.outer {
        None => "self".into(),
        Some((outer, _)) => format!("{}.{states}().{}", place(tree, outer, states), draft.field()),
    }
}

fn declaration(tree: &Tree, machine: usize) -> String {
    let draft = &tree.drafts[machine];
    let mut text = format!(
        "multistate::state_machine! {{\n#[derive(Clone, Debug, PartialEq, Eq, Hash)]\n\
         pub(crate) machine {}(world: World) {{\n    #[derive(Default)]\n    states {{\n{}    }}\n    events Input;\n",
        draft.name,
        lines(&draft.states),
    );
    for item in &draft.items {
        text += &format!("    {item}\n");
    }
    let mut handlers: Vec<&str> = EVENTS.into_iter().chain(["exit"]).collect();
    for arm in &draft.arms {
        if !handlers.contains(&arm.handler.as_str()) {
            handlers.push(&arm.handler);
        }
    }
    for handler in handlers {
        text += &block(draft, machine, handler, tree.inner(machine).next().is_some());
    }
    text + &format!("    observe(change) {{ journal::changed({machine}, change) }}\n}} }}\n")
}

fn block(draft: &Draft, machine: usize, handler: &str, is_host: bool) -> String {
    let mut arms: Vec<_> = (draft.arms.iter().filter(|arm| arm.handler == handler))
        .map(|arm| arm.text.clone())
        .collect();
    let buffer =
        draft.headers.iter().find(|(event, _)| *event == handler).map(|(_, text)| text.as_str());
    if EVENTS.contains(&handler) {
        arms.push(if buffer.is_some() { "_ => wait" } else { "_ => {}" }.into());
    } else if handler == "exit" && is_host {
        arms.push(format!("{} => {{ journal::host_left({machine}) }}", draft.host));
    }
    if arms.is_empty() {
        return String::new();
    }
    format!("    on {handler}{} {{\n{}    }}\n", buffer.unwrap_or(""), lines(&arms))
}

fn lines(list: &[String]) -> String {
    list.iter().map(|line| format!("        {line},\n")).collect()
}
