//! `#[state(setting)]` and `settings;`

mod describing;
mod files;
mod generic;
mod inner_machines;
mod knight;
mod reading_back;
mod retuning;
mod writing;

use multistate::Tunable;
use serde_json::Value;

fn written(machine: &impl Tunable) -> Value {
    serde_json::to_value(machine.settings()).unwrap()
}

fn retune(machine: &mut impl Tunable, file: Value) -> Result<(), String> {
    machine.retune(file).map_err(|error| error.to_string())
}

fn paths(machine: &impl Tunable) -> Vec<String> {
    let mut paths = Vec::new();
    machine.describe_settings(|setting| paths.push(setting.path().to_string()));
    paths
}
