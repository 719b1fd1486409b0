//! Each name that the manual quotes exists: in the library, or in an example on that page.

use std::collections::HashSet;

use multistate_tests::repository::{CRATES, files, path, read};

use crate::pages::{all_blocks, pages, prose, quotes};

/// What the macros would make of an example's names, and the names of imagined games.
const MADE_UP: &str = "AIState FadeOut HeroCooldowns Jump2D NetId __rule_1 ai_state animated_mut
    finished_in_Parent has_finished_host helper in_awake in_jump in_slam is_dark loading_data
    loading_data_mut news_load__Slow news_load__done owed_by_field repeat_in_Parent";

/// Those of Bevy, bevy_ggrs, Mermaid, serde_json and the standard library.
const FOREIGN: &str = "MapEntities ParallelCommands component despawn_rollback float_roundtrip
    map_entities maxEdges maxTextSize multi_threaded to_radians";

/// These quote other libraries, the project's own files, and the compiler.
const UNCHECKED: [&str; 3] = ["docs/comparison.md", "docs/contributing.md", "docs/errors.md"];

const FOLDERS: [&str; 7] =
    [".ci/", "docs/", "examples/", "macros/", "runtime/", "tests/", "tools/"];

/// Each word, with the text that follows it.
fn words(text: &str) -> impl Iterator<Item = (&str, &str)> {
    let words = text.split(|letter: char| !letter.is_alphanumeric() && letter != '_');
    let rest = move |word: &str| &text[word.as_ptr().addr() - text.as_ptr().addr() + word.len()..];
    words
        .filter(|word| word.starts_with(|first: char| !first.is_numeric()))
        .map(move |word| (word, rest(word)))
}

/// The library's code, without its comments.
fn library() -> String {
    let sources = CRATES.iter().flat_map(|folder| files(&path(folder).join("src"), "rs"));
    let text: String = sources.map(|file| read(&file)).collect();
    text.split_inclusive('\n').filter(|line| !line.trim_start().starts_with("//")).collect()
}

/// Whether it has two parts, as `try_set` and `NoScore` do. `Dash` may be any game's.
fn is_compound(word: &str) -> bool {
    word.trim_matches('_').contains('_')
        || word.chars().skip(1).any(char::is_uppercase) && word.contains(char::is_lowercase)
}

/// The page's text, less the column that has Animancer's names.
fn our_prose(page: &str) -> String {
    let skipped_bars = if page == "docs/animancer.md" { 2 } else { 0 };
    prose(page)
        .lines()
        .filter_map(|line| line.splitn(skipped_bars + 1, '|').last())
        .collect::<Vec<_>>()
        .join("\n")
}

#[test]
fn quoted_names_exist() {
    let library = library();
    let known: HashSet<_> = words(&library).map(|(word, _)| word).collect();
    // A function, or a keyword or method that the macros know by its text.
    let is_callable = |name: &str| {
        let forms = [format!("fn {name}("), format!("fn {name}<"), format!("\"{name}\"")];
        forms.iter().any(|form| library.contains(form))
    };

    let mut unknown = Vec::new();
    for page in pages().iter().filter(|page| !UNCHECKED.contains(&page.as_str())) {
        let examples: String = all_blocks(page).into_iter().map(|block| block.code).collect();
        let given: HashSet<_> = [&examples, MADE_UP, FOREIGN]
            .into_iter()
            .flat_map(words)
            .map(|(word, _)| word)
            .collect();
        let text = our_prose(page);
        let code =
            quotes(&text).filter(|quote| !quote.contains('/') && !quote.starts_with("cargo "));
        for (word, rest) in code.flat_map(words).filter(|(word, _)| !given.contains(word)) {
            let is_call = rest.starts_with('(') && word.starts_with(char::is_lowercase);
            let exists = if is_call {
                is_callable(word)
            } else {
                !is_compound(word) || known.contains(word)
            };
            if !exists {
                unknown.push(format!("{page}: {word}"));
            }
        }
    }
    assert!(unknown.is_empty(), "no such names:\n{}", unknown.join("\n"));
}

#[test]
fn quoted_paths_exist() {
    // Its paths also start from a crate's folder, or are those of the last release.
    for page in pages().iter().filter(|page| *page != "docs/contributing.md") {
        let text = prose(page);
        for quote in
            quotes(&text).filter(|quote| FOLDERS.iter().any(|folder| quote.starts_with(folder)))
        {
            assert!(path(quote).exists(), "{page} names {quote}");
        }
    }
}
