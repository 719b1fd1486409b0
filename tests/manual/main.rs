//! What the README and the manual show is what the library does.

mod copies;

use std::path::Path;

use multistate_tests::repository::{list, path, read};

/// The contents of each fenced block in that language.
fn blocks(page: &str, language: &str) -> Vec<String> {
    let text = read(&path(page));
    let fenced = text.split("```").skip(1).step_by(2);
    fenced
        .filter_map(|block| Some(block.strip_prefix(language)?.strip_prefix('\n')?.to_owned()))
        .collect()
}

fn pages() -> Vec<String> {
    let files = list(&path("docs")).into_iter().filter(|file| file.is_file());
    let names = files.map(|file| format!("docs/{}", file.file_name().unwrap().display()));
    names.chain(["README.md".to_owned()]).collect()
}

#[test]
fn the_tutorial_is_a_program_that_runs_with_no_warning() {
    let program = Path::new(env!("CARGO_TARGET_TMPDIR")).join("tutorial.rs");
    let source = blocks("docs/tutorial.md", "rust").concat();
    std::fs::write(&program, format!("#![deny(warnings)]\n{source}")).unwrap();
    trybuild::TestCases::new().pass(program);
}

#[test]
fn every_page_with_rust_in_it_is_compiled() {
    let includers = ["tests/support/lib.rs", "runtime/src/lib.rs", "tools/inspect/src/lib.rs"];
    let includers = includers.map(|file| read(&path(file))).concat();
    let with_rust: Vec<_> =
        pages().into_iter().filter(|page| !blocks(page, "rust").is_empty()).collect();
    assert!(with_rust.len() > 1);
    for page in with_rust.iter().filter(|page| *page != "docs/tutorial.md") {
        let name = page.trim_start_matches("docs/");
        assert!(includers.contains(&format!("/{name}\")]")), "no doctest includes {page}");
    }
}

#[test]
fn the_readme_shows_the_diagram_of_the_player() {
    let diagram = multistate::platformer::Player::GRAPH.mermaid().to_string();
    assert_eq!(blocks("README.md", "mermaid"), [diagram]);
}

#[test]
fn the_excerpts_are_from_the_expansion() {
    let words = |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ");
    let expansion = words(&read(&path("tests/expand/machine.expanded.rs")));
    let excerpts = blocks("docs/expansion.md", "text");
    assert!(!excerpts.is_empty());
    for excerpt in excerpts {
        assert!(expansion.contains(&words(&excerpt)), "not in the expansion:\n{excerpt}");
    }
}

#[test]
fn links_lead_to_files() {
    for page in pages() {
        let text = read(&path(&page));
        let links = text.split("](").skip(1).filter_map(|rest| Some(rest.split_once(')')?.0));
        for link in links.filter(|link| !link.starts_with(['#']) && !link.contains("://")) {
            assert!(path(&page).with_file_name(link).exists(), "{page} links to {link}");
        }
    }
}
