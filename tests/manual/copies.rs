//! A package holds only what is in its own folder, and git on Windows checks a symlink out as a
//! line of text. So the crates have copies of the files that they share with the repository.
//!
//! `COPIES=overwrite cargo test -p multistate-tests --test manual copies` renews them.

use multistate_tests::repository::{CRATES, path, read};

use crate::pages::links;

fn assert_holds(copy: &str, text: &str) {
    if std::env::var_os("COPIES").is_some_and(|mode| mode == "overwrite") {
        std::fs::write(path(copy), text).expect("the repository is writable");
    }
    assert!(read(&path(copy)) == text, "{copy} is out of date: see the top of {}", file!());
}

/// Keeps only the words of each link to another page, which rustdoc would not have.
fn unlinked(page: &str) -> String {
    let mut text = page.to_owned();
    let outward: Vec<_> = links(page).filter(|link| page[link.clone()].contains(".md")).collect();
    for link in outward.into_iter().rev() {
        text.replace_range(link.start - "](".len()..=link.end, "");
        text.remove(page[..link.start].rfind('[').expect("a link has words"));
    }
    text
}

#[test]
fn each_crate_has_the_licences() {
    for licence in ["LICENSE-APACHE", "LICENSE-MIT"] {
        for folder in CRATES {
            assert_holds(&format!("{folder}/{licence}"), &read(&path(licence)));
        }
    }
}

#[test]
fn the_macros_rustdoc_is_the_manuals() {
    for page in ["machines.md", "methods.md", "states.md"] {
        let text = unlinked(&read(&path(&format!("docs/{page}"))));
        assert_holds(&format!("runtime/src/doc/{page}"), &text);
    }
}
