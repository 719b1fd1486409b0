use std::fmt::{self, Debug};
use std::hash::{BuildHasher, RandomState};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::{fs, io};

use multistate::Machine;

use crate::store::{Overview, Store};
use crate::{Recorder, SaveOnPanic, page};

/// A recording of any number of machines. Its clones share it, on any thread.
#[derive(Clone)]
pub struct Inspector(Arc<Shared>);

struct Shared {
    store: Mutex<Store>,
    frame: AtomicU64,
    /// Tells an open page that the game has been started again.
    run: String,
}

impl Inspector {
    /// Keeps the newest 32 MiB of history.
    #[must_use]
    pub fn new() -> Self {
        Self::with_memory(32 << 20)
    }

    /// Keeps about this many bytes of history, for all characters together, and forgets the oldest.
    /// Each recorder also holds its latest few kilobytes.
    #[must_use]
    pub fn with_memory(bytes: usize) -> Self {
        let (store, run) = (Mutex::new(Store::new(bytes)), RandomState::new().hash_one(()));
        Self(Arc::new(Shared { store, frame: AtomicU64::new(0), run: run.to_string() }))
    }

    /// Adds a character to the recording. Names need not differ.
    #[must_use]
    pub fn recorder<M: Machine>(&self, name: impl AsRef<str>) -> Recorder<M> {
        Recorder::new(self.clone(), name.as_ref())
    }

    /// Ends a frame of the timeline. Call it once for each step of the game.
    pub fn next_frame(&self) {
        self.0.frame.fetch_add(1, Ordering::Relaxed);
    }

    /// Serves the live page on `127.0.0.1`, from a thread of its own, and prints its address to
    /// standard error. Port 0 is any that is free.
    ///
    /// # Errors
    ///
    /// If the port is taken, or cannot be had for another reason.
    ///
    /// ```
    #[doc = include_str!("door.md")]
    /// let server = inspector.serve(0)?;
    /// let taken = inspector.serve(server.address().port()).unwrap_err();
    /// assert_eq!(taken.kind(), std::io::ErrorKind::AddrInUse);
    /// # Ok::<(), std::io::Error>(())
    /// ```
    #[cfg(feature = "server")]
    pub fn serve(&self, port: u16) -> io::Result<crate::Server> {
        crate::Server::start(self.clone(), port)
    }

    /// The page with the recording so far inside it. It needs no server and no network.
    #[must_use]
    pub fn html(&self) -> String {
        page::saved(self)
    }

    /// Writes [`html`](Self::html) to a file.
    ///
    /// # Errors
    ///
    /// If the file cannot be written. The error names it.
    pub fn save(&self, path: impl AsRef<Path>) -> io::Result<()> {
        let path = path.as_ref();
        fs::write(path, self.html()).map_err(|error| {
            let message = format!("cannot save the recording to {}: {error}", path.display());
            io::Error::new(error.kind(), message)
        })
    }

    /// Returns a guard that saves the recording if a panic drops it, as a failed test's does.
    ///
    /// To learn the panic's message, the first such guard adds a panic hook, which calls the one before it.
    ///
    /// ```
    #[doc = include_str!("door.md")]
    /// let _guard = inspector.save_on_panic("door.html");
    /// inspector.recorder("Door").handle(&mut door, DoorEvent::Pushed, &mut ());
    /// assert_eq!(door.current(), DoorStateId::Open);
    /// ```
    pub fn save_on_panic(&self, path: impl Into<PathBuf>) -> SaveOnPanic {
        SaveOnPanic::new(self.clone(), path.into())
    }

    pub(crate) fn store(&self) -> MutexGuard<'_, Store> {
        self.0.store.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(crate) fn frame(&self) -> u64 {
        self.0.frame.load(Ordering::Relaxed)
    }

    pub(crate) fn run(&self) -> &str {
        &self.0.run
    }

    /// Every call of the frames before the overview's is in the store by then.
    pub(crate) fn overview(&self, store: &Store) -> Overview<'_> {
        store.overview(self.run(), self.frame())
    }
}

impl Default for Inspector {
    fn default() -> Self {
        Self::new()
    }
}

impl Debug for Inspector {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Inspector").field("frame", &self.frame()).finish_non_exhaustive()
    }
}
