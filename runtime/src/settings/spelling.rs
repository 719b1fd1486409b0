//! Finds the setting that a designer probably meant, with no allocator.

/// Only this many letters of a name are compared.
const MOST_LETTERS: usize = 64;

/// One that differs in at most a third of the word's letters.
pub(super) fn nearest(
    word: &str,
    known: impl Iterator<Item = &'static str>,
) -> Option<&'static str> {
    let length = word.chars().count();
    let (distance, nearest) = known
        .map(|known| (edit_distance(word, known), known))
        .min_by_key(|&(distance, _)| distance)?;
    (distance <= length.div_ceil(3) && distance < length).then_some(nearest)
}

/// The fewest insertions, deletions and replacements from `a` to `b`, whatever the letter case.
fn edit_distance(a: &str, b: &str) -> usize {
    let mut row: [usize; MOST_LETTERS + 1] = core::array::from_fn(|column| column);
    let length = b.chars().take(MOST_LETTERS).count();
    for letter in a.chars().take(MOST_LETTERS) {
        let mut diagonal = row[0];
        row[0] += 1;
        for (column, other) in b.chars().take(length).enumerate() {
            let replaced = diagonal + usize::from(!letter.eq_ignore_ascii_case(&other));
            diagonal = row[column + 1];
            row[column + 1] = replaced.min(diagonal + 1).min(row[column] + 1);
        }
    }
    row[length]
}
