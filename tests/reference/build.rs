//! Writes the random machines out as Rust source, for the tests to include.

use std::env::{self, VarError};
use std::fs;
use std::path::Path;

use setting::setting;

#[path = "src/declaration/mod.rs"]
mod declaration;
#[path = "src/generator/mod.rs"]
mod generator;
#[path = "src/random.rs"]
mod random;
#[path = "../support/setting.rs"]
mod setting;
#[path = "src/source/mod.rs"]
mod source;

use source::Purpose;

fn main() {
    let purpose = purpose();

    let (mut modules, mut machines, mut explorers) = (String::new(), String::new(), String::new());
    for seed in seeds() {
        let module = source::module(&generator::generate(seed), purpose);
        modules += &format!("mod seed_{seed} {{\n{module}}}\n\n");
        match purpose {
            Purpose::Agreement => {
                machines += &format!("({seed}, boxed::<seed_{seed}::m0::Sample>), ")
            }
            Purpose::Checker => {
                explorers += &format!("({seed}, explore::<seed_{seed}::m0::Sample>), ")
            }
            Purpose::Strict => {}
        }
    }
    let file = format!(
        "{modules}pub(crate) const MACHINES: &[Entry] = &[{machines}];\n\
         pub(crate) const EXPLORERS: &[(u64, Explore)] = &[{explorers}];\n"
    );

    let directory = env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR");
    fs::write(Path::new(&directory).join("machines.rs"), file).expect("OUT_DIR is writable");
}

fn seeds() -> Vec<u64> {
    let (first, count) = (setting("MULTISTATE_SEED"), setting("MULTISTATE_MACHINES"));
    if first.is_none() && count.is_none() {
        return generator::QUICK_SEEDS.to_vec();
    }
    let count = count.unwrap_or(generator::QUICK_SEEDS.len() as u64);
    assert!(count > 0, "MULTISTATE_MACHINES must be at least 1");
    (0..count).map(|offset| first.unwrap_or(0).wrapping_add(offset)).collect()
}

fn purpose() -> Purpose {
    println!("cargo::rerun-if-env-changed=MULTISTATE_PURPOSE");
    match env::var("MULTISTATE_PURPOSE").as_deref() {
        Err(VarError::NotPresent) => Purpose::Agreement,
        Ok("strict") => Purpose::Strict,
        Ok("checker") => Purpose::Checker,
        _ => panic!("MULTISTATE_PURPOSE must be `strict` or `checker`, or not set"),
    }
}
