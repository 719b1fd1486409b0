//! Every link leads somewhere, and every page can be reached.

use multistate_tests::repository::{files, path, read};

use crate::pages::{book, links, pages, prose};

/// The anchor that GitHub and mdBook give each heading.
fn anchors(text: &str) -> Vec<String> {
    let headings = text.lines().filter(|line| line.starts_with('#'));
    let titles = headings.filter_map(|line| line.trim_start_matches('#').strip_prefix(' '));
    let is_dropped = |letter: char| !letter.is_alphanumeric() && !" -_".contains(letter);
    titles.map(|title| title.to_lowercase().replace(is_dropped, "").replace(' ', "-")).collect()
}

#[test]
fn links_lead_to_files_and_headings() {
    let docs = path("docs").canonicalize().unwrap();
    for page in pages() {
        let text = prose(&page);
        for link in links(&text).map(|link| &text[link]).filter(|link| !link.contains("://")) {
            let (name, anchor) = link.split_once('#').unwrap_or((link, ""));
            let file = if name.is_empty() { path(&page) } else { path(&page).with_file_name(name) };
            let has_heading = || anchors(&read(&file)).iter().any(|found| found == anchor);
            assert!(
                file.exists() && (anchor.is_empty() || has_heading()),
                "{page} links to {link}"
            );
            let is_in_book = file.canonicalize().unwrap().starts_with(&docs);
            assert!(is_in_book || page == "README.md", "{page} links out of the book, to {link}");
        }
    }
}

#[test]
fn the_contents_list_every_page() {
    let listed: Vec<_> = book().iter().map(|page| path(page)).collect();
    for page in files(&path("docs"), "md").iter().filter(|page| !page.ends_with("SUMMARY.md")) {
        assert!(listed.contains(page), "docs/SUMMARY.md lacks {}", page.display());
    }
}
