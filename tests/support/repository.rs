//! Reading the files of this repository.

use std::path::{Path, PathBuf};

/// The folders of the crates that users depend on.
pub const CRATES: [&str; 7] = [
    "macros",
    "runtime",
    "tools/async",
    "tools/bevy",
    "tools/check",
    "tools/clips",
    "tools/inspect",
];

/// A path in the repository.
pub fn path(relative: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(relative)
}

/// A file's text, with the line ends that it has in the repository.
pub fn read(file: &Path) -> String {
    let text = std::fs::read_to_string(file);
    text.unwrap_or_else(|error| panic!("{}: {error}", file.display())).replace("\r\n", "\n")
}

/// What is in a folder, in order.
pub fn list(folder: &Path) -> Vec<PathBuf> {
    let entries = std::fs::read_dir(folder).expect("the folder exists");
    let mut paths: Vec<_> = entries.map(|entry| entry.expect("a readable entry").path()).collect();
    paths.sort();
    paths
}

/// The files with that extension in a folder, at any depth, less what was built or downloaded.
pub fn files(folder: &Path, extension: &str) -> Vec<PathBuf> {
    let inside = |entry: PathBuf| {
        if entry.is_dir() && !entry.ends_with("target") && !entry.ends_with("node_modules") {
            files(&entry, extension)
        } else {
            Vec::from_iter(entry.extension().is_some_and(|end| end == extension).then_some(entry))
        }
    };
    list(folder).into_iter().flat_map(inside).collect()
}
