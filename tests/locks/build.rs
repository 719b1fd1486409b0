//! Prints a random tree of machines for each seed, and what the tests need to know about it.

mod generator;
#[path = "../support/setting.rs"]
mod setting;

use std::{env, fs, path::Path};

use setting::setting;

/// Each takes about a second to compile, so its tables make many cases of it.
const QUICK_TREES: u64 = 16;

fn main() {
    let (first, count) = (setting("MULTISTATE_SEED"), setting("MULTISTATE_MACHINES"));
    let is_quick = first.is_none() && count.is_none();
    let count = count.unwrap_or(QUICK_TREES);
    assert!(count > 0, "MULTISTATE_MACHINES must be at least 1");

    let (mut modules, mut visits) = (String::new(), String::new());
    for seed in (0..count).map(|offset| first.unwrap_or(0).wrapping_add(offset)) {
        modules += &format!("mod seed_{seed} {{\n{}}}\n", generator::module(seed));
        visits += &format!("&crate::subject::Compiled::<seed_{seed}::Root>(PhantomData), ");
    }
    let file = format!(
        "use std::marker::PhantomData;
        {modules}
        pub(crate) const IS_QUICK: bool = {is_quick};
        pub(crate) const SUBJECTS: &[&dyn crate::subject::Subject] = &[{visits}];\n"
    );
    let directory = env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR");
    fs::write(Path::new(&directory).join("trees.rs"), file).expect("OUT_DIR is writable");
}
