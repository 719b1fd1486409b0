//! Builds generated programs, and says what that cost.

use std::fmt::{self, Display};
use std::path::PathBuf;
use std::process::Command;

use crate::options::Options;
use crate::shell::{cargo, scratch_package, stdout, succeed};

/// The line under `[dependencies]` for multistate.
pub const OURS: &str =
    concat!("multistate = { path = '", env!("CARGO_MANIFEST_DIR"), "/../../runtime' }");

const NOT_INCREMENTAL: &str = "--config=build.incremental=false";

pub const CHECK: &[&str] = &["check"];
pub const FULL_CHECK: &[&str] = &["check", "--target-dir=full", NOT_INCREMENTAL];
/// It asks for debug info, which is Cargo's default, in case the environment turns that off.
pub const DEBUG_BUILD: &[&str] = &["build", NOT_INCREMENTAL, "--config=profile.dev.debug=true"];
pub const RELEASE_BUILD: &[&str] = &["build", "--release"];

#[derive(Clone, Copy)]
pub struct Cost {
    pub wall_seconds: f64,
    /// Of cargo, the compiler and the linker, on all cores.
    pub cpu_seconds: f64,
    pub megabytes: f64,
}

impl Cost {
    /// The lowest of each figure.
    pub fn best(self, other: Self) -> Self {
        Self {
            wall_seconds: self.wall_seconds.min(other.wall_seconds),
            cpu_seconds: self.cpu_seconds.min(other.cpu_seconds),
            megabytes: self.megabytes.min(other.megabytes),
        }
    }
}

impl Display for Cost {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:.2} s, {:.0} MB", self.cpu_seconds, self.megabytes)
    }
}

pub struct Package(PathBuf);

impl Package {
    pub fn new(name: &str, dependencies: &str) -> Self {
        let package = Self(scratch_package(name, dependencies));
        package.write("fn main() {}", 0);
        succeed(cargo(&package.0).arg("fetch"));
        package
    }

    pub fn ours() -> Self {
        Self::new("multistate", OURS)
    }

    /// Each `edit` differs from the last in one function, below the machine.
    fn write(&self, source: &str, edit: usize) {
        let text = format!("{source}\npub fn edited() -> usize {{ {edit} }}\n");
        std::fs::write(self.0.join("src/main.rs"), text).expect("the target folder is writable");
    }

    fn cost(&self, arguments: &[&str]) -> Cost {
        let mut timed = Command::new("time");
        timed.args(["--format", "%e %U %S %M", env!("CARGO"), "--quiet", "--offline"]);
        timed.args(arguments).current_dir(&self.0).env_remove("CARGO_TARGET_DIR");
        let output = succeed(&mut timed);
        let log = String::from_utf8_lossy(&output.stderr);
        let words = log.lines().last().unwrap_or_default().split(' ');
        let figures: Vec<f64> = words.filter_map(|word| word.parse().ok()).collect();
        let [wall_seconds, user, system, kilobytes] = figures[..] else {
            panic!("GNU time printed `{log}`");
        };
        Cost { wall_seconds, cpu_seconds: user + system, megabytes: kilobytes / 1024.0 }
    }

    /// A debug build of the program and all its dependencies.
    pub fn cold_build(&self, source: &str) -> Cost {
        self.write(source, 0);
        succeed(cargo(&self.0).arg("clean"));
        self.cost(DEBUG_BUILD)
    }

    /// The best of a few runs, each after an edit, with the dependencies already built.
    pub fn rebuild(&self, source: &str, arguments: &[&str], options: Options) -> Cost {
        // Only an incremental run gains from having seen the program before.
        self.write(if arguments == CHECK { source } else { "fn main() {}" }, 0);
        self.cost(arguments);
        let costs = (1..=options.rounds).map(|edit| {
            self.write(source, edit);
            self.cost(arguments)
        });
        costs.reduce(Cost::best).expect("a round")
    }

    /// What the last debug build prints.
    pub fn output(&self) -> String {
        stdout(&mut Command::new(self.0.join("target/debug/subject")))
    }

    pub fn expanded_lines(&self) -> usize {
        let mut expand = cargo(&self.0);
        expand.args(["rustc", "--profile=check", "--target-dir=expanded"]);
        expand.args(["--", "-Zunpretty=expanded"]).env("RUSTC_BOOTSTRAP", "1");
        stdout(&mut expand).lines().count()
    }
}
