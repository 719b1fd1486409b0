//! Measures multistate beside its peers and a hand-written `match`, and prints the tables of the
//! manual's page on performance. It needs valgrind, GNU time and binutils.
//!
//! With no argument it runs everything. `speed`, `crowd`, `size`, `cold` and `rings` each run
//! one part.

mod build_time;
mod contest;
mod crowd;
mod events;
mod nested;
mod reactor;
mod rings;
mod shell;
mod size;
mod speed;

use contest::Workload;

const TICKS: usize = 100;

fn workloads() -> Vec<Workload> {
    let mut all = vec![crowd::workload("Crowd", 10_000, TICKS)];
    all.extend(events::workloads());
    all.push(nested::workload());
    all
}

fn large_crowd() -> Workload {
    crowd::workload("Large crowd", 1_000_000, TICKS)
}

/// A figure means nothing unless every contender did the same work.
fn check_checksums() {
    for workload in workloads() {
        let expected = (workload.contenders[0].run)().checksum;
        for contender in &workload.contenders {
            assert_eq!(
                (contender.run)().checksum,
                expected,
                "{}: {}",
                workload.name,
                contender.name
            );
        }
    }
}

/// What callgrind runs.
fn run_one(workload: &str, contender: &str) {
    let all = workloads().into_iter().chain([large_crowd()]).filter(|each| each.name == workload);
    let mut contenders = all.flat_map(|workload| workload.contenders);
    let found =
        contenders.find(|each| each.name == contender).expect("a known workload and contender");
    println!("{}", (found.run)().checksum);
}

fn main() {
    let parts: [(&str, fn()); 5] = [
        ("speed", speed::report),
        ("crowd", speed::report_large_crowd),
        ("size", size::report),
        ("cold", build_time::report_cold),
        ("rings", build_time::report_rings),
    ];
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    if let [mode, workload, contender] = &arguments[..]
        && mode == "one"
    {
        return run_one(workload, contender);
    }
    if let Some(unknown) = arguments.iter().find(|word| parts.iter().all(|(name, _)| name != word))
    {
        eprintln!("`{unknown}` is not one of {:?}", parts.map(|(name, _)| name));
        std::process::exit(2);
    }
    check_checksums();
    for (name, report) in parts {
        if arguments.is_empty() || arguments.iter().any(|word| word == name) {
            report();
        }
    }
}

#[test]
fn all_contenders_end_with_the_same_checksum() {
    check_checksums();
}
