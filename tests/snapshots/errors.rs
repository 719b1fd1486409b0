//! Each mistake in `ui` fails as its snapshot shows, and the manual shows the same.
//!
//! `TRYBUILD=overwrite cargo test -p multistate-tests --test snapshots errors` rewrites both.

use std::fmt::Write;
use std::path::Path;

use multistate_tests::repository::{list, path, read};

const INTRODUCTION: &str = "\
# Errors

Every mistake here shows under `cargo check`. This page is generated from the cases in `tests/ui`,
and a test fails if it differs from what the compiler prints.

Independent mistakes are reported together, up to 100. Two kinds hold others back: syntax that cannot
be read past hides the mistakes in names and arms, and a wrong name hides those that depend on a state's
type, such as the catch-all rules and `strict`. While a name is wrong, a `use PlayerStateId::*` brings no
variants.
";

const TOPICS: [(&str, &str); 15] = [
    ("01_order", "The order of a multi"),
    ("02_names", "Names"),
    ("03_structure", "Structure"),
    ("04_arms", "Events and arms"),
    ("05_states", "States"),
    ("06_hooks", "Hooks"),
    ("07_time", "Time"),
    ("08_choosing", "Scores and sequences"),
    ("09_nesting", "Inner machines"),
    ("10_data", "Leaves with data"),
    ("11_events", "Your own events"),
    ("12_strict", "Strict machines"),
    ("13_settings", "Settings"),
    ("14_syntax", "Syntax"),
    ("15_limits", "Limits"),
];

#[test]
fn the_compiler_and_the_manual_agree_with_the_snapshots() {
    // With no passing case among them, trybuild runs `cargo check`. It runs them when dropped.
    trybuild::TestCases::new().compile_fail("ui/*/*.rs");

    let (file, page) = (path("docs/errors.md"), page());
    if std::env::var_os("TRYBUILD").is_some_and(|mode| mode == "overwrite") {
        std::fs::write(&file, &page).expect("the manual is writable");
    }
    assert!(read(&file) == page, "docs/errors.md is out of date: see the top of {}", file!());
}

fn page() -> String {
    assert_eq!(list(&path("tests/ui")).len(), TOPICS.len(), "each folder of cases needs a topic");
    let mut page = format!("{INTRODUCTION}\n");
    for (_, topic) in TOPICS {
        writeln!(page, "- [{topic}](#{})", topic.to_lowercase().replace(' ', "-")).unwrap();
    }
    for (folder, topic) in TOPICS {
        write!(page, "\n## {topic}\n").unwrap();
        let files = list(&path("tests/ui").join(folder));
        for case in files.iter().filter(|file| file.extension().is_some_and(|end| end == "rs")) {
            page += &entry(case);
        }
    }
    page
}

/// A case's title, cause and mend, from its doc comment, and then its errors.
fn entry(case: &Path) -> String {
    let source = read(case);
    let comment = source.lines().map_while(|line| line.strip_prefix("//!")).map(str::trim);
    let text = comment.collect::<Vec<_>>().join("\n");
    assert!(text.contains("**Cause:**") && text.contains("**Mend:**"), "{}", case.display());
    let errors = read(&case.with_extension("stderr"));
    format!(
        "\n### {text}\n\n<details><summary>The compiler's message</summary>\n\n```text\n{errors}```\n\n</details>\n"
    )
}
