//! Finds the word that the user probably meant.

/// Longer words are not compared, since the cost is the product of their lengths.
const MAX_LENGTH: usize = 64;

/// The closest of `known`, if letter case and one edit in every three letters explain the rest.
pub(crate) fn nearest<'a>(word: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let letters = |word: &str| word.to_lowercase().chars().collect::<Vec<_>>();
    let word = letters(word);
    let allowed = (word.len() / 3).max(1);
    let close = known.into_iter().filter_map(|candidate| {
        let other = letters(candidate);
        if word.len() > MAX_LENGTH || word.len().abs_diff(other.len()) > allowed {
            return None;
        }
        let edits = edit_distance(&word, &other);
        (edits <= allowed && edits < word.len()).then_some((edits, candidate))
    });
    close.min().map(|(_, candidate)| candidate)
}

/// The fewest insertions, deletions, replacements and swaps of neighbours from `a` to `b`.
fn edit_distance(a: &[char], b: &[char]) -> usize {
    let mut before_last = Vec::new();
    let mut last: Vec<usize> = (0..=b.len()).collect();
    for i in 0..a.len() {
        let mut row = vec![i + 1];
        for j in 0..b.len() {
            let replaced = last[j] + usize::from(a[i] != b[j]);
            let mut fewest = replaced.min(last[j + 1] + 1).min(row[j] + 1);
            if i > 0 && j > 0 && a[i] == b[j - 1] && a[i - 1] == b[j] {
                fewest = fewest.min(before_last[j - 1] + 1);
            }
            row.push(fewest);
        }
        before_last = std::mem::replace(&mut last, row);
    }
    last[b.len()]
}
