//! Prints a declaration as the Rust source that a user would write.

mod adapter;
mod arms;
mod code;
mod events;
mod machine;
mod states;

use crate::declaration::{Declaration, StateId};

/// The body of a module with a seed's machines. Each is called `Sample`, in a module `m0`, `m1`
/// and so on with its states.
pub(crate) fn module(outermost: &Declaration, is_strict: bool) -> String {
    let family = outermost.family();
    let signals = family.iter().find_map(|machine| machine.signals.as_deref());
    let mut source =
        format!("use super::*;\n\n{}", signals.map(events::signal_enum).unwrap_or_default());
    for machine in family {
        let states: String =
            machine.state_ids().map(|id| states::state_type(machine, id)).collect();
        let (declaration, adapter) =
            (machine::macro_call(machine, is_strict), adapter::adapter(machine));
        source += &format!(
            "pub(crate) mod m{} {{\nuse super::*;\n\n{states}{declaration}\n{adapter}}}\n",
            machine.number
        );
    }
    source
}

/// A comment that ends the line of a state or an arm. A compiler's message quotes the line, and so
/// tells which one it is about.
fn label(machine: &Declaration, index: usize) -> String {
    format!("// {} {} {index}", machine.seed, machine.number)
}

/// The state's field in `SampleStates`.
fn field(state: StateId) -> String {
    format!("s{}", state.0)
}

/// An expression for the `World` that the machine's code logs in.
fn world(machine: &Declaration) -> &'static str {
    if machine.has_context { "world" } else { "nowhere()" }
}

/// The end of a list of derives.
fn serde_derives(machine: &Declaration) -> &'static str {
    if machine.format.is_some() { ", serde::Serialize, serde::Deserialize" } else { "" }
}

fn join(items: impl IntoIterator<Item = String>, separator: &str) -> String {
    items.into_iter().collect::<Vec<_>>().join(separator)
}
