//! Runs the programs that do the measuring.

use std::path::{Path, PathBuf};
use std::process::{Command, Output};

pub const PACKAGE: &str = env!("CARGO_MANIFEST_DIR");

pub fn scratch(name: &str) -> PathBuf {
    let folder = Path::new(PACKAGE).join("target").join(name);
    std::fs::create_dir_all(&folder).expect("the target folder is writable");
    folder
}

pub fn cargo(package: &Path) -> Command {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.current_dir(package).env_remove("CARGO_TARGET_DIR");
    cargo
}

/// Ends the benchmark if the command is missing or fails.
pub fn succeed(command: &mut Command) -> Output {
    let output =
        command.output().unwrap_or_else(|error| panic!("cannot start {command:?}: {error}"));
    assert!(
        output.status.success(),
        "{command:?} failed:\n{}",
        String::from_utf8_lossy(&output.stderr)
    );
    output
}

pub fn stdout(command: &mut Command) -> String {
    String::from_utf8_lossy(&succeed(command).stdout).into_owned()
}

/// Builds this program in `profile`, and returns its path.
pub fn build_self(profile: &str) -> PathBuf {
    succeed(cargo(Path::new(PACKAGE)).args(["build", "--profile", profile]));
    let folder = if profile == "dev" { "debug" } else { profile };
    Path::new(PACKAGE).join("target").join(folder).join("bench")
}

pub fn table_head(columns: &[&str]) {
    println!("\n| {} |\n{}|", columns.join(" | "), "|---".repeat(columns.len()));
}

pub fn table_row(cells: impl IntoIterator<Item = String>) {
    println!("| {} |", cells.into_iter().collect::<Vec<_>>().join(" | "));
}

/// A package of its own under `target`, with these dependencies and an empty `src`.
pub fn scratch_package(name: &str, dependency: &str) -> PathBuf {
    let folder = scratch(&format!("packages/{name}"));
    let manifest = format!(
        "[package]\nname = 'subject'\nedition = '2024'\n[workspace]\n[dependencies]\n{dependency}\n"
    );
    std::fs::create_dir_all(folder.join("src")).expect("the target folder is writable");
    std::fs::write(folder.join("Cargo.toml"), manifest).expect("the target folder is writable");
    folder
}

/// A line of source for each number below `count`.
pub fn lines(count: usize, line: impl Fn(usize) -> String) -> String {
    (0..count).map(|number| line(number) + "\n").collect()
}
