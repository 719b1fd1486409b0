//! Reads a file again when it changes.

use std::fs;
use std::path::{Path, PathBuf};

use crate::Game;
use crate::settings::SettingsError;

/// Puts a file's bytes into the game: all of them, or none.
type Apply = fn(&[u8], &mut Game) -> Result<(), SettingsError>;

/// The bytes, or why there are none.
type Contents = Result<Vec<u8>, String>;

pub struct WatchedFile {
    path: PathBuf,
    apply: Apply,
    last_seen: Contents,
    last_tried: Option<Contents>,
}

impl WatchedFile {
    pub fn new(path: impl Into<PathBuf>, apply: Apply) -> Self {
        let path = path.into();
        Self { last_seen: read(&path), last_tried: None, path, apply }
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
            Ok(bytes) => (self.apply)(bytes, game),
            Err(cause) => Err(SettingsError { cause: cause.clone(), place: None }),
        })
    }
}

fn read(path: &Path) -> Contents {
    fs::read(path).map_err(|error| format!("cannot read {}: {error}", path.display()))
}
