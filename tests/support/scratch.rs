//! Crates that a test makes, as a user would.

use std::fs;
use std::path::{Path, PathBuf};

use crate::repository::path;

/// Makes a program that depends on the library, in an emptied folder of that name under `root`.
pub fn new_crate(root: impl AsRef<Path>, name: &str, main: &str) -> PathBuf {
    let folder = root.as_ref().join(name);
    let manifest = format!(
        "[package]\nname = '{name}'\nedition = '2024'\n[workspace]\n\
         [dependencies]\nmultistate.path = {:?}\n",
        path("runtime"),
    );
    _ = fs::remove_dir_all(&folder);
    fs::create_dir_all(folder.join("src")).expect("the folder is writable");
    fs::write(folder.join("Cargo.toml"), manifest).expect("the folder is writable");
    fs::write(folder.join("src/main.rs"), main).expect("the folder is writable");
    // The workspace's versions are already downloaded.
    fs::copy(path("Cargo.lock"), folder.join("Cargo.lock")).expect("the folder is writable");
    folder
}
