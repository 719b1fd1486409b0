//! Writes random games: each is a declaration and its next releases.
//!
//! `MULTISTATE_SEED` is the first game's seed, and `MULTISTATE_MACHINES` how many there are.

mod declaration;
mod patches;
mod source;

use std::path::Path;

use declaration::Declaration;

const RELEASES: usize = 3;

fn number(variable: &str, otherwise: u64) -> u64 {
    println!("cargo::rerun-if-env-changed={variable}");
    std::env::var(variable).map_or(otherwise, |text| text.parse().expect("a whole number"))
}

fn main() {
    println!("cargo::rerun-if-changed=build");
    let first = number("MULTISTATE_SEED", 0);
    let (mut modules, mut games) = (String::new(), String::new());
    for seed in first..first + number("MULTISTATE_MACHINES", 12) {
        let (mut declaration, mut dice) = (Declaration::new(), fastrand::Rng::with_seed(seed));
        (0..40).for_each(|_| _ = patches::grow(&mut declaration, &mut dice));
        let mut releases = String::new();
        for release in 0..RELEASES {
            let count = if release == 0 { 0 } else { dice.usize(1..=6) };
            let patches: Vec<_> =
                (0..count).map(|_| patches::any(&mut declaration, &mut dice)).collect();
            modules += &format!(
                "mod game_{seed}_{release} {{ {} }}\n",
                source::module(&declaration, &patches)
            );
            releases += &format!("game_{seed}_{release}::RELEASE,");
        }
        games += &format!("({seed}, &[{releases}]),");
    }
    let (all, folder) = (patches::names(), std::env::var("OUT_DIR").expect("cargo sets it"));
    let source = format!(
        "{modules} pub(crate) const GAMES: &[(u64, &[Release])] = &[{games}];
        pub(crate) const PATCHES: &[&str] = &{all:?};"
    );
    std::fs::write(Path::new(&folder).join("games.rs"), source).expect("the folder is writable");
}
