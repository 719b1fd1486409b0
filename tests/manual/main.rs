//! What the README and the manual show is what the library does.

mod copies;
mod guide;
mod links;
mod names;
mod pages;
mod reader;
mod readme;

use multistate_tests::repository::{path, read};

use pages::{blocks, is_guide, pages};

#[test]
fn every_page_with_rust_in_it_is_compiled() {
    let includers = [
        "tests/support/lib.rs",
        "runtime/src/lib.rs",
        "tools/inspect/src/lib.rs",
        "tools/bevy/src/lib.rs",
    ];
    let includers = includers.map(|file| read(&path(file))).concat();
    let with_rust: Vec<_> =
        pages().into_iter().filter(|page| !blocks(page, "rust").is_empty()).collect();
    assert!(with_rust.len() > 1);
    for page in with_rust.iter().filter(|page| !is_guide(page)) {
        let name = page.trim_start_matches("docs/");
        assert!(includers.contains(&format!("/{name}\")]")), "no doctest includes {page}");
    }
}

#[test]
fn the_diagram_is_that_of_the_player() {
    let diagram = multistate::platformer::Player::GRAPH.mermaid().to_string();
    assert_eq!(blocks("docs/debugging.md", "mermaid"), [diagram]);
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
