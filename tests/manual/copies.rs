//! A package holds only what is in its own folder, and git on Windows checks a symlink out as a
//! line of text. So the crates have copies of the files that they share with the repository.
//!
//! `COPIES=overwrite cargo test -p multistate-tests --test manual copies` renews them.

use multistate_tests::repository::{path, read};

/// Each file, and the folder that has a copy of it.
const COPIES: [(&str, &str); 13] = [
    ("docs/machines.md", "runtime/src/doc"),
    ("docs/order.md", "runtime/src/doc"),
    ("docs/states.md", "runtime/src/doc"),
    ("LICENSE-APACHE", "macros"),
    ("LICENSE-APACHE", "runtime"),
    ("LICENSE-APACHE", "tools/bevy"),
    ("LICENSE-MIT", "tools/bevy"),
    ("LICENSE-APACHE", "tools/inspect"),
    ("LICENSE-MIT", "tools/inspect"),
    ("LICENSE-APACHE", "tools/check"),
    ("LICENSE-MIT", "tools/check"),
    ("LICENSE-MIT", "macros"),
    ("LICENSE-MIT", "runtime"),
];

#[test]
fn each_copy_is_the_same_as_its_original() {
    for (file, folder) in COPIES {
        let original = path(file);
        let copy = path(folder).join(original.file_name().unwrap());
        if std::env::var_os("COPIES").is_some_and(|mode| mode == "overwrite") {
            std::fs::copy(&original, &copy).expect("the repository is writable");
        }
        let is_same = read(&copy) == read(&original);
        assert!(is_same, "{file} differs from its copy in {folder}: see the top of {}", file!());
    }
}
