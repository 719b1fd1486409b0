//! One TOML file with the settings of all three machines, which is read again when it changes.

mod reading;

use std::fs;
use std::path::{Path, PathBuf};

pub use self::reading::{SettingsError, apply};
use crate::Game;

/// The file that comes with the level.
pub const DEFAULT_PATH: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/settings.toml");

/// The bytes, or why there are none.
type Contents = Result<Vec<u8>, String>;

pub struct SettingsFile {
    path: PathBuf,
    last_seen: Contents,
    last_tried: Option<Contents>,
}

impl SettingsFile {
    pub fn new(path: impl Into<PathBuf>) -> Self {
        let path = path.into();
        Self { last_seen: read(&path), last_tried: None, path }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Applies the file if it is new, and says how that went. Call it a few times a second.
    ///
    /// It waits until two looks agree, so that a save which is under way shows no error.
    pub fn poll(&mut self, game: &mut Game) -> Option<Result<(), SettingsError>> {
        let contents = read(&self.path);
        if contents != self.last_seen {
            self.last_seen = contents;
            return None;
        }
        if self.last_tried.as_ref() == Some(&contents) {
            return None;
        }
        Some(match self.last_tried.insert(contents) {
            Ok(bytes) => apply(bytes, game),
            Err(cause) => Err(SettingsError { cause: cause.clone(), place: None }),
        })
    }
}

fn read(path: &Path) -> Contents {
    fs::read(path).map_err(|error| format!("cannot read {}: {error}", path.display()))
}
