//! Measures multistate beside its peers and a hand-written `match`, and prints the tables of the
//! manual's page on performance. It needs valgrind, GNU time and binutils.
//!
//! Its arguments are the parts to run, all by default, and the options of [`Options`].

mod bosses;
mod cold_build;
mod contest;
mod crowd;
mod events;
mod game;
mod growth;
mod herd;
mod hosts;
mod nested;
mod options;
mod package;
mod reactor;
mod rings;
mod shell;
mod size;
mod speed;
mod villagers;

use contest::{Dice, Workload};
use options::Options;

type Report = fn(Options);

const PARTS: [(&str, Report); 13] = [
    ("release", speed::report_release),
    ("light", speed::report_lightly_optimised),
    ("unoptimised", speed::report_unoptimised),
    ("wall", speed::report_wall_time),
    ("crowd", speed::report_large_crowd),
    ("size", size::report),
    ("stack", game::report_stack),
    ("cold", cold_build::report_alone),
    ("serde", cold_build::report_beside_serde),
    ("game", game::report_debug_build),
    ("cliff", game::report_cliff),
    ("wide", growth::report_wide_parents),
    ("rings", growth::report_rings),
];

const TICKS: usize = 100;

fn workloads() -> Vec<Workload> {
    let mut all = vec![crowd::workload("Crowd", 10_000, TICKS)];
    all.extend(events::workloads());
    all.extend([nested::workload(), bosses::workload(), hosts::workload(), villagers::workload()]);
    all
}

fn large_crowd() -> Workload {
    crowd::workload("Large crowd", 1_000_000, TICKS)
}

/// A figure means nothing unless every contender did the same work.
fn check_checksums(workload: &Workload) {
    let checksum = |contender: &contest::Contender| (contender.run)(Dice::for_round(0)).checksum;
    let expected = checksum(&workload.contenders[0]);
    for contender in &workload.contenders {
        assert_eq!(checksum(contender), expected, "{}: {}", workload.name, contender.name);
    }
}

/// What callgrind runs.
fn run_one(workload: &str, contender: &str) {
    let all = workloads().into_iter().chain([large_crowd()]).filter(|each| each.name == workload);
    let mut contenders = all.flat_map(|workload| workload.contenders);
    let found =
        contenders.find(|each| each.name == contender).expect("a known workload and contender");
    println!("{}", (found.run)(Dice::for_round(0)).checksum);
}

fn main() {
    let mut arguments: Vec<String> = std::env::args().skip(1).collect();
    if let [mode, workload, contender] = &arguments[..]
        && mode == "one"
    {
        return run_one(workload, contender);
    }
    let options = Options::take_from(&mut arguments);
    let names = PARTS.map(|(name, _)| name);
    if let Some(unknown) = arguments.iter().find(|word| !names.contains(&word.as_str())) {
        eprintln!("`{unknown}` is not `--no-peers`, `--once` or one of {names:?}");
        std::process::exit(2);
    }
    for (name, report) in PARTS {
        if arguments.is_empty() || arguments.iter().any(|word| word == name) {
            report(options);
        }
    }
}

#[test]
fn all_contenders_end_with_the_same_checksum() {
    workloads().iter().for_each(check_checksums);
}
