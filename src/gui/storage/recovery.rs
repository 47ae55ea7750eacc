//! Unsaved work, kept where the next start will find it.
//!
//! Each window has a folder of its own and holds a lock on a file in it. The system frees the
//! lock however the window ends, so a folder that can be locked has been left behind.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use super::record::{DocumentFiles, Record};
use super::settings::read_json;

const LOCK: &str = "lock";
const MAZE: &str = "work.maze.json";
const RECORD: &str = "origin.json";

/// A locked recovery folder.
pub(super) struct RecoveryDir {
    folder: PathBuf,
    /// `None` once the folder is being removed.
    lock: Mutex<Option<File>>,
}

impl RecoveryDir {
    pub(super) fn create(parent: &Path) -> io::Result<Self> {
        fs::create_dir_all(parent)?;
        Self::lock(tempfile::Builder::new().prefix("window-").tempdir_in(parent)?.keep())
    }

    fn lock(folder: PathBuf) -> io::Result<Self> {
        let lock = File::options().create(true).append(true).read(true).open(folder.join(LOCK))?;
        lock.try_lock()?;
        Ok(Self { folder, lock: Mutex::new(Some(lock)) })
    }

    pub(super) fn files(&self) -> DocumentFiles {
        DocumentFiles::new(self.folder.join(RECORD), self.folder.join(MAZE))
    }

    pub(super) fn remove(&self) -> io::Result<()> {
        // With the maze gone, no other window takes the folder once it is unlocked.
        fs::remove_file(self.folder.join(MAZE)).ok();
        // Windows may refuse to remove a folder while a file in it is open.
        if let Ok(mut lock) = self.lock.lock() {
            *lock = None;
        }
        fs::remove_dir_all(&self.folder)
    }
}

/// The unsaved work of a window that is gone.
pub(in crate::gui) struct Orphan {
    pub record: Record,
    pub(super) dir: Arc<RecoveryDir>,
}

impl Orphan {
    /// The newest there is. Any others wait for later starts.
    pub(super) fn find(parent: &Path) -> Option<Self> {
        let folders = fs::read_dir(parent).ok()?.flatten().map(|entry| entry.path());
        let modified = |folder: &Path| folder.join(MAZE).metadata().ok()?.modified().ok();
        let mut dated: Vec<_> = folders.filter_map(|path| Some((modified(&path)?, path))).collect();
        dated.sort();
        let dir = dated.into_iter().rev().find_map(|(_, folder)| RecoveryDir::lock(folder).ok())?;
        let record = read_json(&dir.folder.join(RECORD)).unwrap_or_else(|_| Record::untitled());
        Some(Self { record, dir: Arc::new(dir) })
    }

    pub fn maze(&self) -> PathBuf {
        self.dir.folder.join(MAZE)
    }
}
