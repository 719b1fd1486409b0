//! Reading the manual's Markdown.

use std::ops::Range;

use multistate_tests::repository::{path, read};

pub(crate) struct Block {
    /// The text between the last block and this one.
    pub(crate) lead: String,
    pub(crate) language: String,
    pub(crate) code: String,
}

pub(crate) fn all_blocks(page: &str) -> Vec<Block> {
    let text = read(&path(page));
    let parts: Vec<_> = text.split("```").collect();
    let block = |pair: &[&str]| {
        let (language, code) = pair[1].split_once('\n').expect("a fence has a line of its own");
        Block { lead: pair[0].to_owned(), language: language.to_owned(), code: code.to_owned() }
    };
    parts.chunks_exact(2).map(block).collect()
}

/// The contents of each fenced block in that language.
pub(crate) fn blocks(page: &str, language: &str) -> Vec<String> {
    let all = all_blocks(page).into_iter();
    all.filter(|block| block.language == language).map(|block| block.code).collect()
}

/// The page without its fenced blocks.
pub(crate) fn prose(page: &str) -> String {
    read(&path(page)).split("```").step_by(2).collect()
}

/// What stands between backticks.
pub(crate) fn quotes(prose: &str) -> impl Iterator<Item = &str> {
    prose.split('`').skip(1).step_by(2)
}

/// Where each link's destination lies in the text.
pub(crate) fn links(text: &str) -> impl Iterator<Item = Range<usize>> {
    let starts = text.match_indices("](").map(|(at, opening)| at + opening.len());
    starts.filter_map(|start| Some(start..start + text[start..].find(')')?))
}

/// The pages of the book, in order.
pub(crate) fn book() -> Vec<String> {
    let summary = read(&path("docs/SUMMARY.md"));
    links(&summary).map(|link| format!("docs/{}", &summary[link])).collect()
}

/// The book, and the README.
pub(crate) fn pages() -> Vec<String> {
    [book(), vec!["README.md".to_owned()]].concat()
}

pub(crate) fn is_guide(page: &str) -> bool {
    page.starts_with("docs/guide/")
}
