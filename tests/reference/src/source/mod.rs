//! Prints a declaration as the Rust source that a user would write.

mod adapter;
mod arms;
mod code;
mod events;
mod machine;
mod states;

use crate::declaration::{Declaration, StateId};

/// What a machine is compiled for. It gets only the derives and impls that this needs.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Purpose {
    Agreement,
    /// It says `strict`, and is compiled for its errors.
    Strict,
    Checker,
}

/// The body of a module with a seed's machines. Each is called `Sample`, in a module `m0`, `m1`
/// and so on with its states.
pub(crate) fn module(outermost: &Declaration, purpose: Purpose) -> String {
    let family = outermost.family();
    let mut source = String::from("use super::*;\n\n");
    source.extend(
        family.iter().find_map(|machine| machine.signals.as_deref()).map(events::signal_enum),
    );
    for machine in family {
        source += &format!("pub(crate) mod m{} {{\nuse super::*;\n\n", machine.number);
        source.extend(machine.state_ids().map(|id| states::state_type(machine, id, purpose)));
        source += &machine::macro_call(machine, purpose);
        match purpose {
            Purpose::Agreement => source += &adapter::adapter(machine),
            Purpose::Checker if machine.number == 0 => source += &adapter::explored(machine),
            _ => {}
        }
        source += "}\n";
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

/// What a machine and its states derive.
fn derives(machine: &Declaration, purpose: Purpose) -> &'static str {
    match purpose {
        Purpose::Agreement if machine.format.is_some() => {
            "Clone, serde::Serialize, serde::Deserialize"
        }
        Purpose::Checker => "Clone, Debug",
        _ => "Clone",
    }
}

fn join(items: impl IntoIterator<Item = String>, separator: &str) -> String {
    items.into_iter().collect::<Vec<_>>().join(separator)
}
