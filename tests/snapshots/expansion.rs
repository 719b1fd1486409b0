//! The expansions in `expand` match their snapshots.
//!
//! `MACROTEST=overwrite cargo test -p multistate-tests --test snapshots expansion` rewrites them.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::Command;

/// Another version may format the same code differently.
const CARGO_EXPAND: &str = "1.0.127";

/// Set for the second run of this test, whose `PATH` has the pinned cargo-expand.
const READY: &str = "MULTISTATE_CARGO_EXPAND_READY";

#[test]
fn expansions_match_their_snapshots() {
    if std::env::var_os(READY).is_none() {
        return run_again_with(&provide_cargo_expand());
    }
    if std::env::var_os("MACROTEST").is_some() {
        macrotest::expand("expand/*.rs");
    } else {
        // Unlike `expand`, this fails if a snapshot is missing.
        macrotest::expand_without_refresh("expand/*.rs");
    }
}

/// macrotest finds cargo-expand through `PATH`, which a running test cannot safely change.
fn run_again_with(bin: &Path) {
    // Cargo looks in its own `bin` first, unless `PATH` lists that folder too.
    let home = std::env::var_os("CARGO_HOME").map(|home| Path::new(&home).join("bin"));
    let inherited = std::env::var_os("PATH").unwrap_or_default();
    let folders = [bin.to_owned()].into_iter().chain(std::env::split_paths(&inherited)).chain(home);
    let output = Command::new(std::env::current_exe().expect("the test's own path"))
        .args(["--exact", "expansion::expansions_match_their_snapshots"])
        .env("PATH", std::env::join_paths(folders).expect("a valid PATH"))
        .env(READY, "1")
        .output()
        .expect("the test can run itself");
    let log = String::from_utf8_lossy(&output.stdout) + String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success() && log.contains("1 passed"), "{log}");
}

/// Returns a folder that has the pinned cargo-expand, which is built there if need be.
fn provide_cargo_expand() -> PathBuf {
    let root = Path::new(env!("CARGO_TARGET_TMPDIR")).join("cargo-expand");
    let path = std::env::var_os("PATH").unwrap_or_default();
    let mut folders = [root.join("bin")].into_iter().chain(std::env::split_paths(&path));
    if let Some(found) = folders.find(|folder| has_pinned_version(folder)) {
        return found;
    }

    // Straight to the stream, since the test harness would hold back `eprintln!`.
    let notice = format!(
        "building cargo-expand {CARGO_EXPAND} in {}, once: a minute or two",
        root.display()
    );
    writeln!(std::io::stderr(), "{notice}").expect("stderr is open");
    let status = Command::new(env!("CARGO"))
        .args([
            "install",
            "cargo-expand",
            "--quiet",
            "--locked",
            "--debug",
            "--version",
            CARGO_EXPAND,
        ])
        .arg("--root")
        .arg(&root)
        .env("CARGO_PROFILE_DEV_DEBUG", "false")
        .status()
        .expect("cargo runs");
    assert!(status.success(), "could not build cargo-expand {CARGO_EXPAND}");
    root.join("bin")
}

fn has_pinned_version(folder: &Path) -> bool {
    let output = Command::new(folder.join("cargo-expand")).args(["expand", "--version"]).output();
    output.is_ok_and(|output| {
        String::from_utf8_lossy(&output.stdout).split_whitespace().any(|word| word == CARGO_EXPAND)
    })
}
