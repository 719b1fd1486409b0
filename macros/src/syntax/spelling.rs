//! Finds the word that the user probably meant.

/// Longer words are not compared, since the cost is the product of their lengths.
const MAX_LENGTH: usize = 64;

/// The closest of `known`, if letter case and one edit in every three letters explain the rest.
pub(crate) fn nearest<'a>(word: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let word = word.to_lowercase();
    let length = word.chars().count();
    let allowed = (length / 3).max(1);
    let close = known
        .into_iter()
        .filter(|other| length <= MAX_LENGTH && other.chars().count().abs_diff(length) <= allowed)
        .filter_map(|candidate| {
            let edits = strsim::osa_distance(&word, &candidate.to_lowercase());
            (edits <= allowed && edits < length).then_some((edits, candidate))
        });
    close.min().map(|(_, candidate)| candidate)
}
