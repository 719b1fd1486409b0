//! Prints a declaration as the Rust source that a user would write.

mod adapter;
mod arms;
mod machine;
mod states;

use crate::declaration::{Declaration, StateId};

/// The body of a module that declares the machine `Sample` and its states.
pub(crate) fn module(machine: &Declaration) -> String {
    let states: String = machine.state_ids().map(|id| states::state_type(machine, id)).collect();
    let (declaration, adapter) = (machine::macro_call(machine), adapter::adapter(machine));
    format!("use super::*;\n\n{states}{declaration}\n{adapter}")
}

/// The state's field in `SampleStates`.
fn field(state: StateId) -> String {
    format!("s{}", state.0)
}

fn join(items: impl IntoIterator<Item = String>, separator: &str) -> String {
    items.into_iter().collect::<Vec<_>>().join(separator)
}
