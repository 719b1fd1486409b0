//! Writes the random machines out as Rust source, for the tests to include.

use std::env::{self, VarError};
use std::fs;
use std::path::Path;

#[path = "src/declaration/mod.rs"]
mod declaration;
#[path = "src/generator/mod.rs"]
mod generator;
#[path = "src/random.rs"]
mod random;
#[path = "src/source/mod.rs"]
mod source;

fn main() {
    let first = setting("MULTISTATE_SEED").unwrap_or(generator::QUICK_SEEDS.start);
    let count = setting("MULTISTATE_MACHINES").unwrap_or(generator::QUICK_SEEDS.count() as u64);
    let is_strict = setting("MULTISTATE_STRICT").is_some_and(|value| value > 0);
    assert!(count > 0, "MULTISTATE_MACHINES must be at least 1");

    let mut modules = String::new();
    let mut entries = String::new();
    for seed in (0..count).map(|offset| first.wrapping_add(offset)) {
        let module = source::module(&generator::generate(seed), is_strict);
        modules += &format!("mod seed_{seed} {{\n{module}}}\n\n");
        entries += &format!("    ({seed}, boxed::<seed_{seed}::m0::Sample>),\n");
    }
    let file = format!("{modules}pub(crate) const MACHINES: &[Entry] = &[\n{entries}];\n");

    let directory = env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR");
    fs::write(Path::new(&directory).join("machines.rs"), file).expect("OUT_DIR is writable");
}

fn setting(name: &str) -> Option<u64> {
    println!("cargo::rerun-if-env-changed={name}");
    match env::var(name) {
        Err(VarError::NotPresent) => None,
        value => match value.ok().and_then(|text| text.parse().ok()) {
            None => panic!("{name} must be a whole number"),
            number => number,
        },
    }
}
