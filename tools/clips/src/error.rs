use std::fmt::{self, Display};

/// Why a file cannot be read, or does not fit a machine. Its `Display` has a line for each mistake.
///
/// ```
#[doc = include_str!("knight.md")]
/// let error = art.find("slsah").unwrap_err();
/// assert_eq!(error.to_string(), r#"there is no clip "slsah"; did you mean "slash"?"#);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(pub(crate) String);

impl Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Error {}

/// The end of a message about a name that is not among these.
pub(crate) fn nearest<'n>(wanted: &str, names: impl IntoIterator<Item = &'n str>) -> String {
    let distance =
        |name: &&str| strsim::damerau_levenshtein(&wanted.to_lowercase(), &name.to_lowercase());
    match names.into_iter().min_by_key(distance) {
        Some(name) if distance(&name) <= wanted.len().div_ceil(2) => {
            format!("; did you mean {name:?}?")
        }
        Some(name) => format!("; the nearest is {name:?}"),
        None => String::new(),
    }
}
