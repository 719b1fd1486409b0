//! The tables of a first build, with all dependencies.

use crate::options::Options;
use crate::package::{Cost, Package};
use crate::rings::{RINGS, Ring};
use crate::shell::{table_head, table_row};

const STATES: usize = 5;

/// What a crate has before it takes up a library of state machines.
struct Base {
    name: &'static str,
    dependency: &'static str,
    source: &'static str,
}

const SERDE: Base = Base {
    name: "serde",
    dependency: "serde = { version = '1', features = ['derive'] }",
    source: "#[derive(serde::Serialize, serde::Deserialize)] pub struct Save { pub level: u8 }",
};

const EMPTY: Base = Base { name: "empty", dependency: "", source: "" };

pub fn report_alone(options: Options) {
    table("Cold build", &EMPTY, options);
}

pub fn report_beside_serde(options: Options) {
    table("Cold build, with serde's derive", &SERDE, options);
}

fn table(title: &str, base: &Base, options: Options) {
    let none = Ring { name: "no machine", dependency: "", source: |_| "fn main() {}".into() };
    let peers = RINGS.iter().filter(|ring| !ring.is_ours() && !options.without_peers);
    let rings: Vec<_> = [&none, &RINGS[1]].into_iter().chain(peers).collect();

    // They take turns, so that noise falls on all alike.
    let round = |_| rings.iter().map(|ring| build(base, ring)).collect::<Vec<_>>();
    let best = (0..options.rounds).map(round).reduce(|best, next| {
        best.into_iter().zip(next).map(|(best, next)| best.best(next)).collect()
    });
    let costs = best.expect("a round");

    table_head(&[title, "CPU time", "Added", "Wall time", "Added"]);
    for (ring, cost) in rings.iter().zip(&costs) {
        let added_cpu = cost.cpu_seconds - costs[0].cpu_seconds;
        let added_wall = cost.wall_seconds - costs[0].wall_seconds;
        let seconds = [cost.cpu_seconds, added_cpu, cost.wall_seconds, added_wall];
        table_row([ring.name.to_owned()].into_iter().chain(seconds.map(|s| format!("{s:.2} s"))));
    }
}

fn build(base: &Base, ring: &Ring) -> Cost {
    let dependencies = format!("{}\n{}", base.dependency, ring.dependency);
    let package = Package::new(&format!("{}_{}", base.name, ring.library()), &dependencies);
    package.cold_build(&format!("{}\n{}", base.source, (ring.source)(STATES)))
}
