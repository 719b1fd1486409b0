//! Prints each family of random machines, and a list of its cases for the tests.

mod generator;

use generator::{Dice, Machine, chain, entrances, tangle};
use std::{env, fs, path::Path};

fn main() {
    let source = [
        family("entrances", 8, |dice| vec![entrances::machine(dice)]),
        family("chains", 12, |dice| vec![chain::machine(dice)]),
        family("tangles", 10, |dice| vec![tangle::machine(dice)]),
    ];
    fs::write(Path::new(&env::var_os("OUT_DIR").unwrap()).join("cases.rs"), source.concat())
        .unwrap();
    println!("cargo::rerun-if-changed=build.rs");
}

/// A module for each seed. The tests drive its machine `Top`.
fn family(name: &str, seeds: u64, generate: fn(&mut Dice) -> Vec<Machine>) -> String {
    let (mut modules, mut cases) = (String::new(), String::new());
    for seed in 0..seeds {
        let machines = generate(&mut Dice::new(seed, seed >= seeds / 2));
        let declaration: String = machines.iter().map(Machine::to_string).collect();
        modules += &format!(
            "mod {name}_{seed} {{
                use crate::{{game::*, world::*}};
                {declaration}
                subject!(Top);
                pub(super) const CASE: Case = Case {{
                    seed: {seed},
                    declaration: {declaration:?},
                    top: || Box::new(Top::at(Default::default(), Top::DEFAULT)),
                }};
            }}\n"
        );
        cases += &format!("{name}_{seed}::CASE, ");
    }
    format!(
        "{modules}pub(crate) const {}: &[crate::game::Case] = &[{cases}];\n",
        name.to_uppercase()
    )
}
