//! Mutated, truncated and random input never makes a macro panic, hang or write broken code.
//!
//! `corpus` holds the seeds, and what the fuzzer in `tests/fuzz` has found.

use std::path::Path;

use multistate_parser_tests::{Answer, Dice, Macro};
use proc_macro2::{Group, TokenStream, TokenTree};

const ROUNDS: usize = 1500;

/// How the name of a file starts if the fuzzer found it. The others are seeds, and valid.
const FOUND: &str = "found_";

const MACROS: [(Macro, &str); 2] = [(Macro::Derive, "derive"), (Macro::Machine, "machine")];

/// The files of a macro's corpus whose names are wanted, in the order of those names.
fn files(folder: &str, is_wanted: impl Fn(&str) -> bool) -> Vec<String> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("corpus").join(folder);
    let entries = std::fs::read_dir(folder).expect("the corpus");
    let mut paths: Vec<_> = entries.map(|entry| entry.expect("a readable entry").path()).collect();
    paths.retain(|path| is_wanted(&path.file_name().unwrap_or_default().to_string_lossy()));
    paths.sort();
    assert!(!paths.is_empty());
    paths.iter().map(|path| std::fs::read_to_string(path).expect("a file of the corpus")).collect()
}

fn seeds(folder: &str) -> Vec<String> {
    files(folder, |name| !name.starts_with(FOUND))
}

fn seed_tokens(folder: &str) -> Vec<TokenStream> {
    seeds(folder).iter().map(|seed| tokens(seed)).collect()
}

fn tokens(source: &str) -> TokenStream {
    source.parse().expect("a seed is made of tokens")
}

/// Every token and group, at any depth.
fn all_trees(stream: TokenStream) -> Vec<TokenTree> {
    let with_contents = |tree: TokenTree| match &tree {
        TokenTree::Group(group) => [all_trees(group.stream()), vec![tree]].concat(),
        _ => vec![tree],
    };
    stream.into_iter().flat_map(with_contents).collect()
}

/// Lets `edit` change the list around the token that is `countdown` steps in.
fn edit_at(
    stream: TokenStream,
    countdown: &mut usize,
    edit: &mut dyn FnMut(&mut Vec<TokenTree>, usize),
) -> TokenStream {
    let mut trees: Vec<_> = stream.into_iter().collect();
    for index in 0..trees.len() {
        *countdown = countdown.wrapping_sub(1);
        if *countdown == usize::MAX {
            edit(&mut trees, index);
            break;
        }
        if let TokenTree::Group(group) = &trees[index] {
            trees[index] =
                Group::new(group.delimiter(), edit_at(group.stream(), countdown, edit)).into();
        }
    }
    trees.into_iter().collect()
}

#[test]
fn the_seeds_are_valid() {
    for (subject, folder) in MACROS {
        for seed in seeds(folder) {
            let answer = subject.answer(&seed);
            assert!(matches!(answer, Answer::Code(_)), "{answer:?} for:\n{seed}");
        }
    }
}

#[test]
fn what_the_fuzzer_found_is_answered() {
    for (subject, folder) in MACROS {
        for source in files(folder, |name| name.starts_with(FOUND)) {
            assert_ne!(subject.answer(&source), Answer::NotInput, "{source}");
        }
    }
}

#[test]
fn every_truncation_is_answered() {
    for (subject, folder) in MACROS {
        let mut errors = 0;
        for seed in seed_tokens(folder) {
            for mut at in 0..all_trees(seed.clone()).len() {
                let cut = edit_at(seed.clone(), &mut at, &mut |trees, index| trees.truncate(index));
                errors +=
                    usize::from(matches!(subject.answer(&cut.to_string()), Answer::Errors(_)));
            }
        }
        assert!(errors > 50);
    }
}

#[test]
fn mutations_are_answered() {
    let mut dice = Dice(1);
    for (subject, folder) in MACROS {
        let seeds = seed_tokens(folder);
        let spares = all_trees(seeds.iter().cloned().collect());
        let (mut accepted, mut refused) = (0, 0);
        for _ in 0..ROUNDS {
            let mut input = dice.pick(&seeds);
            for _ in 0..=dice.roll(3) {
                let mut at = dice.roll(all_trees(input.clone()).len().max(1));
                input = edit_at(input, &mut at, &mut |trees, index| match dice.roll(4) {
                    0 => drop(trees.remove(index)),
                    1 => trees.insert(index, dice.pick(&spares)),
                    2 => trees[index] = dice.pick(&spares),
                    _ => trees.swap(index, index.saturating_sub(1)),
                });
            }
            match subject.answer(&input.to_string()) {
                Answer::Code(_) => accepted += 1,
                _ => refused += 1,
            }
        }
        // Otherwise the mutations reach too few of the stages.
        assert!(accepted > 30 && refused > 30, "{subject:?}: {accepted} and {refused}");
    }
}

#[test]
fn random_tokens_are_answered() {
    let mut dice = Dice(2);
    for (subject, folder) in MACROS {
        let mut spares = all_trees(seed_tokens(folder).into_iter().collect());
        // Half a lifetime is no token.
        spares.retain(|tree| tree.to_string() != "'");
        for _ in 0..ROUNDS {
            let noise: TokenStream = (0..=dice.roll(12)).map(|_| dice.pick(&spares)).collect();
            let framed = match subject {
                Macro::Derive => format!("#[state({noise})] struct S;"),
                Macro::Machine => format!("machine M {{ {noise} }}"),
            };
            for source in [noise.to_string(), framed] {
                assert_ne!(subject.answer(&source), Answer::NotInput, "{source}");
            }
        }
    }
}
