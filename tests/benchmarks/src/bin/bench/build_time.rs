//! The tables of build time.

use std::path::PathBuf;
use std::process::Command;

use crate::rings::{RINGS, Ring};
use crate::shell::{cargo, scratch_package, stdout, succeed, table_head, table_row};

const ROUNDS: usize = 3;

#[derive(Clone, Copy)]
struct Cost {
    seconds: f64,
    megabytes: f64,
}

struct Package(PathBuf);

impl Package {
    fn of(ring: &Ring) -> Self {
        let library = ring.dependency.split(' ').next().unwrap_or_default();
        Self(scratch_package(library, ring.dependency))
    }

    /// Each `edit` differs from the last in one function, below the machine.
    fn write(&self, source: &str, edit: usize) {
        let text = format!("{source}\npub fn edited() -> usize {{ {edit} }}\n");
        std::fs::write(self.0.join("src/main.rs"), text).expect("the target folder is writable");
    }

    fn cost(&self, arguments: &[&str]) -> Cost {
        let mut timed = Command::new("time");
        timed.args(["--format", "%e %M", env!("CARGO"), "--quiet", "--offline"]).args(arguments);
        let output = succeed(timed.current_dir(&self.0).env_remove("CARGO_TARGET_DIR"));
        let log = String::from_utf8_lossy(&output.stderr);
        let mut figures =
            log.split_whitespace().rev().map(|figure| figure.parse::<f64>().expect("GNU time"));
        let (kilobytes, seconds) = figures.next().zip(figures.next()).expect("two figures");
        Cost { seconds, megabytes: kilobytes / 1024.0 }
    }

    /// The quickest of a few runs, each after an edit.
    fn best_after_edit(&self, source: &str, arguments: &[&str]) -> Cost {
        let costs = (0..=ROUNDS).map(|edit| {
            self.write(source, edit);
            self.cost(arguments)
        });
        // The first run builds the dependencies, and fills the incremental cache.
        costs
            .collect::<Vec<_>>()
            .into_iter()
            .skip(1)
            .min_by(|a, b| a.seconds.total_cmp(&b.seconds))
            .expect("a round")
    }

    fn expanded_lines(&self) -> usize {
        let mut expand = cargo(&self.0);
        expand.args([
            "rustc",
            "--profile=check",
            "--target-dir=expanded",
            "--",
            "-Zunpretty=expanded",
        ]);
        stdout(expand.env("RUSTC_BOOTSTRAP", "1")).lines().count()
    }
}

pub fn report_cold() {
    let syn =
        Ring { name: "syn alone", dependency: "syn = '3'", source: |_| "fn main() {}".into() };
    let rings = [&syn, &RINGS[1], &RINGS[3], &RINGS[4], &RINGS[5]];
    let mut best = rings.map(|_| f64::INFINITY);
    for _ in 0..ROUNDS {
        for (ring, best) in rings.iter().zip(&mut best) {
            let package = Package::of(ring);
            package.write(&(ring.source)(5), 0);
            succeed(cargo(&package.0).arg("fetch"));
            succeed(cargo(&package.0).arg("clean"));
            // Cargo builds ours, a path dependency, incrementally, but none from a registry or git.
            *best = best.min(package.cost(&["build", "--config=build.incremental=false"]).seconds);
        }
    }
    table_head(&["Five states", "Cold build"]);
    for (ring, seconds) in rings.iter().zip(best) {
        table_row([ring.name.to_owned(), format!("{seconds:.2} s")]);
    }
}

pub fn report_rings() {
    table_head(&[
        "Ring",
        "States",
        "Check after an edit",
        "Full check",
        "Release build",
        "Expanded lines",
    ]);
    for ring in &RINGS {
        let package = Package::of(ring);
        succeed(cargo(&package.0).arg("fetch"));
        let is_ours = ring.name.starts_with("multistate");
        for &count in if is_ours { &[10, 100, 400, 1000, 4000][..] } else { &[10, 100, 1000] } {
            let source = (ring.source)(count);
            let full_check = ["check", "--target-dir=full", "--config=build.incremental=false"];
            let costs = [&["check"][..], &full_check, &["build", "--release"]].map(|arguments| {
                let Cost { seconds, megabytes } = package.best_after_edit(&source, arguments);
                format!("{seconds:.2} s, {megabytes:.0} MB")
            });
            let lines = package.expanded_lines().to_string();
            table_row(
                [ring.name.to_owned(), count.to_string()].into_iter().chain(costs).chain([lines]),
            );
        }
    }
}
