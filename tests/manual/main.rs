//! What the README and the manual show is what the library does.

mod copies;
mod programs;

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
    for page in with_rust.iter().filter(|page| *page != "docs/tutorial.md") {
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

/// The anchor that GitHub gives each heading.
fn anchors(text: &str) -> Vec<String> {
    let headings = text.lines().filter(|line| line.starts_with('#'));
    let titles = headings.filter_map(|line| line.trim_start_matches('#').strip_prefix(' '));
    let is_dropped = |letter: char| !letter.is_alphanumeric() && !" -_".contains(letter);
    titles.map(|title| title.to_lowercase().replace(is_dropped, "").replace(' ', "-")).collect()
}

#[test]
fn links_lead_to_files_and_headings() {
    for page in pages() {
        let text = read(&path(&page));
        let links = text.split("](").skip(1).filter_map(|rest| Some(rest.split_once(')')?.0));
        for link in links.filter(|link| !link.contains("://")) {
            let (name, anchor) = link.split_once('#').unwrap_or((link, ""));
            let file = if name.is_empty() { path(&page) } else { path(&page).with_file_name(name) };
            let has_heading = || anchors(&read(&file)).iter().any(|found| found == anchor);
            assert!(
                file.exists() && (anchor.is_empty() || has_heading()),
                "{page} links to {link}"
            );
        }
    }
}

#[test]
fn the_readme_links_to_every_page() {
    let readme = read(&path("README.md"));
    for page in pages().iter().filter(|page| *page != "README.md") {
        assert!(readme.contains(&format!("]({page})")), "the README has no link to {page}");
    }
}
