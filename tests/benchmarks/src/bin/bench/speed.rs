//! The tables of instructions and wall time.

use std::path::Path;
use std::process::Command;

use crate::contest::{Dice, HAND_WRITTEN, MULTISTATE, Workload};
use crate::options::Options;
use crate::shell::{build_self, scratch, succeed, table_head, table_row};
use crate::{check_checksums, large_crowd, workloads};

const COLUMNS: [&str; 6] =
    [MULTISTATE, "across crates", "statig", "smlang", "rust-fsm", "Box<dyn State>"];

const WALL_TIME_ROUNDS: u64 = 15;

pub fn report_release(options: Options) {
    report_instructions(options, "Instructions, release", "release");
}

pub fn report_unoptimised(options: Options) {
    report_instructions(options, "Instructions, unoptimised", "dev");
}

pub fn report_lightly_optimised(options: Options) {
    report_instructions(options, "Instructions, `opt-level = 1`", "light");
}

pub fn report_wall_time(options: Options) {
    table(options, "Wall time, release", " ns", wall_times);
}

/// The same number of ticks for both, so that they spend the same share of them in each state.
pub fn report_large_crowd(_: Options) {
    let program = build_self("release");
    table_head(&["Characters", "Instructions a tick"]);
    for workload in [workloads().swap_remove(0), large_crowd()] {
        let each = instructions(&program, &workload, MULTISTATE);
        table_row([(workload.steps / crate::TICKS).to_string(), format!("{each:.2}")]);
    }
}

fn report_instructions(options: Options, title: &str, profile: &str) {
    let program = build_self(profile);
    table(options, title, "", |workload| {
        workload.contenders.iter().map(|each| instructions(&program, workload, each.name)).collect()
    });
}

/// For each workload, the best hand-written cost of one step, and every other as a ratio to it.
fn table(options: Options, title: &str, unit: &str, measure: impl Fn(&Workload) -> Vec<f64>) {
    let columns = if options.without_peers { &COLUMNS[..1] } else { &COLUMNS };
    table_head(&[&[title, HAND_WRITTEN], columns].concat());
    for mut workload in workloads() {
        workload.contenders.retain(|each| each.is_hand_written() || columns.contains(&each.name));
        check_checksums(&workload);
        let costs: Vec<_> = workload.contenders.iter().zip(measure(&workload)).collect();
        let hand_written = costs.iter().filter(|(each, _)| each.is_hand_written());
        let baseline = hand_written.map(|&(_, cost)| cost).fold(f64::INFINITY, f64::min);
        let ratios = columns.iter().map(|&name| {
            let found = costs.iter().find(|(each, _)| each.name == name);
            found.map_or("–".to_owned(), |(_, cost)| format!("{:.2}×", cost / baseline))
        });
        let first = [workload.name.to_owned(), format!("{baseline:.1}{unit}")];
        table_row(first.into_iter().chain(ratios));
    }
}

fn instructions(program: &Path, workload: &Workload, contender: &str) -> f64 {
    let output = succeed(
        Command::new("valgrind")
            .args(["--tool=callgrind", "--toggle-collect=*measured_part*"])
            .arg(format!("--callgrind-out-file={}", scratch("callgrind").join("out").display()))
            .arg(program)
            .args(["one", workload.name, contender]),
    );
    let log = String::from_utf8_lossy(&output.stderr);
    let count = log.split_once("Collected :").and_then(|(_, rest)| rest.split_whitespace().next());
    let count: f64 =
        count.and_then(|count| count.parse().ok()).expect("callgrind prints its total");
    count / workload.steps as f64
}

/// The median of rounds in which the contenders take turns, so that noise falls on all alike.
fn wall_times(workload: &Workload) -> Vec<f64> {
    let mut times = vec![Vec::new(); workload.contenders.len()];
    for round in 0..WALL_TIME_ROUNDS {
        for (contender, times) in workload.contenders.iter().zip(&mut times) {
            times.push((contender.run)(Dice::for_round(round)).time);
        }
    }
    let median = |mut times: Vec<std::time::Duration>| {
        times.sort();
        times[times.len() / 2].as_nanos() as f64 / workload.steps as f64
    };
    times.into_iter().map(median).collect()
}
