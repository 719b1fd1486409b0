//! The tables of instructions and wall time.

use std::path::Path;
use std::process::Command;

use crate::contest::{HAND_WRITTEN, Workload};
use crate::shell::{build_self, scratch, succeed, table_head, table_row};
use crate::{large_crowd, workloads};

const COLUMNS: [&str; 7] =
    [HAND_WRITTEN, "multistate", "across crates", "statig", "smlang", "rust-fsm", "Box<dyn State>"];

const WALL_TIME_ROUNDS: usize = 15;

pub fn report() {
    let head = |title| table_head(&[&[title], &COLUMNS[..]].concat());
    for (profile, title) in
        [("release", "Instructions, release"), ("dev", "Instructions, unoptimised")]
    {
        let program = build_self(profile);
        head(title);
        for workload in workloads() {
            let counts =
                workload.contenders.iter().map(|each| instructions(&program, &workload, each.name));
            row(&workload, &counts.collect::<Vec<_>>(), "");
        }
    }

    head("Wall time, release");
    for workload in workloads() {
        row(&workload, &wall_times(&workload), " ns");
    }
}

/// The same number of ticks for both, so that they spend the same share of them in each state.
pub fn report_large_crowd() {
    let program = build_self("release");
    table_head(&["Characters", "Instructions a tick"]);
    for workload in [workloads().swap_remove(0), large_crowd()] {
        let each = instructions(&program, &workload, "multistate");
        table_row([(workload.steps / crate::TICKS).to_string(), format!("{each:.2}")]);
    }
}

/// The baseline's cost for one step, and every other as a ratio to it.
fn row(workload: &Workload, costs: &[f64], unit: &str) {
    let cells =
        COLUMNS.map(|name| match workload.contenders.iter().position(|each| each.name == name) {
            Some(0) => format!("{:.1}{unit}", costs[0]),
            Some(index) => format!("{:.2}×", costs[index] / costs[0]),
            None => "–".to_owned(),
        });
    table_row([workload.name.to_owned()].into_iter().chain(cells));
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
    for _ in 0..WALL_TIME_ROUNDS {
        for (contender, times) in workload.contenders.iter().zip(&mut times) {
            times.push((contender.run)().time);
        }
    }
    let median = |mut times: Vec<std::time::Duration>| {
        times.sort();
        times[times.len() / 2].as_nanos() as f64 / workload.steps as f64
    };
    times.into_iter().map(median).collect()
}
