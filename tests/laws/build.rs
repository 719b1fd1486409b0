//! Prints each family of random machines, and a list of its cases for the tests.

mod generator;

use generator::{Dice, Machine, chain, entrances, hosts, sleepers, tangle};
use std::{env, fs, path::Path};

fn main() {
    // The families are small because each machine takes about half a second to compile.
    let source = [
        family("entrances", 6, |dice| vec![entrances::machine(dice)]),
        family("chains", 8, |dice| vec![chain::machine(dice)]),
        family("tangles", 6, |dice| vec![tangle::machine(dice)]),
        family("trees", 4, hosts::tree_and_shell),
        family("sleepers", 8, sleepers::tree),
        family("depths", 4, hosts::flat_and_hosted),
    ];
    fs::write(Path::new(&env::var_os("OUT_DIR").unwrap()).join("cases.rs"), source.concat())
        .unwrap();
    println!("cargo::rerun-if-changed=build.rs");
}

/// A module for each seed. The tests drive its machine `Top`, and `Shell` if it has one.
fn family(name: &str, seeds: u64, generate: fn(&mut Dice) -> Vec<Machine>) -> String {
    let (mut modules, mut cases) = (String::new(), String::new());
    for seed in 0..seeds {
        let machines = generate(&mut Dice::new(seed, seed >= seeds / 2));
        let declaration: String = machines.iter().map(Machine::to_string).collect();
        let spawn = |name| format!("|| Box::new({name}::at(Default::default(), {name}::DEFAULT))");
        let (top, mut shell) = (spawn("Top"), "None".to_string());
        let reload =
            if declaration.contains("Serialize") { "saved_and_loaded" } else { "Clone::clone" };
        let mut subjects = format!("subject!(Top, {reload});");
        if declaration.contains("machine Shell") {
            shell = format!("Some({})", spawn("Shell"));
            subjects += "subject!(Shell, Clone::clone);";
        }
        modules += &format!(
            "mod {name}_{seed} {{
                use crate::{{game::*, world::*}};
                {declaration}
                {subjects}
                pub(super) const CASE: Case = Case {{
                    seed: {seed},
                    declaration: {declaration:?},
                    top: {top},
                    shell: {shell},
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
