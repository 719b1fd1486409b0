//! Ways to shorten a run.

#[derive(Clone, Copy)]
pub struct Options {
    /// `--no-peers` measures only multistate and its baseline.
    pub without_peers: bool,
    /// How often a build is timed, of which the best counts: three times, or with `--once`, once.
    pub rounds: usize,
}

impl Options {
    /// Removes the options from `arguments`.
    pub fn take_from(arguments: &mut Vec<String>) -> Self {
        let mut take = |option: &str| arguments.extract_if(.., |word| word == option).count() > 0;
        Self { without_peers: take("--no-peers"), rounds: if take("--once") { 1 } else { 3 } }
    }
}
