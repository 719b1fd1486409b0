//! Mutated, truncated and random input never makes a macro panic, hang or write broken code.
//!
//! `corpus` holds the seeds, and what the fuzzer in `tests/fuzz` has found.

use std::path::Path;

use multistate_parser_tests::{Answer, Macro};
use proc_macro2::{Group, TokenStream, TokenTree};

const ROUNDS: usize = 1500;

const MACROS: [(Macro, &str); 2] = [(Macro::Derive, "derive"), (Macro::Machine, "machine")];

struct Dice(u64);

impl Dice {
    fn roll(&mut self, sides: usize) -> usize {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (self.0 >> 33) as usize % sides
    }

    fn pick<T: Clone>(&mut self, items: &[T]) -> T {
        items[self.roll(items.len())].clone()
    }
}

fn file(folder: &str, name: &str) -> String {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("corpus").join(folder).join(name);
    std::fs::read_to_string(path).expect("a file of the corpus")
}

fn seeds(folder: &str) -> [String; 2] {
    ["everything.txt", "small.txt"].map(|name| file(folder, name))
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
        let corpus = Path::new(env!("CARGO_MANIFEST_DIR")).join("corpus").join(folder);
        for entry in std::fs::read_dir(corpus).expect("the corpus") {
            let name = entry.expect("a readable entry").file_name();
            let source = file(folder, &name.to_string_lossy());
            assert_ne!(subject.answer(&source), Answer::NotInput, "{name:?}");
        }
    }
}

#[test]
fn every_truncation_is_answered() {
    for (subject, folder) in MACROS {
        let seed = tokens(&seeds(folder)[0]);
        let cut =
            |mut at| edit_at(seed.clone(), &mut at, &mut |trees, index| trees.truncate(index));
        let answers =
            (0..all_trees(seed.clone()).len()).map(|at| subject.answer(&cut(at).to_string()));
        assert!(answers.filter(|answer| matches!(answer, Answer::Errors(_))).count() > 50);
    }
}

#[test]
fn mutations_are_answered() {
    let mut dice = Dice(1);
    for (subject, folder) in MACROS {
        let seeds = seeds(folder).map(|seed| tokens(&seed));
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
        let mut spares = all_trees(tokens(&seeds(folder)[0]));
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
