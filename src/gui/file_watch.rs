//! Notices when the contents of a file change.
//!
//! It polls, which works on every file system, and with editors that save by renaming a new file.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Weak};
use std::thread;
use std::time::{Duration, SystemTime};

use egui::Context;

use crate::format::Fingerprint;

const INTERVAL: Duration = Duration::from_millis(200);

/// Its thread ends when it is dropped.
pub(super) struct FileWatch {
    path: PathBuf,
    original: Fingerprint,
    has_changed: Arc<AtomicBool>,
}

impl FileWatch {
    /// Watches a file that held `original`, and asks for a frame at each change.
    pub(super) fn new(context: &Context, path: &Path, original: Fingerprint) -> Self {
        let watch = Self { path: path.to_owned(), original, has_changed: Arc::default() };
        let (context, path, flag) =
            (context.clone(), path.to_owned(), Arc::downgrade(&watch.has_changed));
        // If the system refuses a thread, no change is reported.
        thread::Builder::new().spawn(move || poll(&context, &path, original, &flag)).ok();
        watch
    }

    pub(super) fn is_of(&self, path: &Path, original: Fingerprint) -> bool {
        self.path == path && self.original == original
    }

    /// Whether the file has changed since this was last asked.
    pub(super) fn take_change(&self) -> bool {
        self.has_changed.swap(false, Ordering::Relaxed)
    }
}

fn poll(context: &Context, path: &Path, mut known: Fingerprint, has_changed: &Weak<AtomicBool>) {
    let (mut previous, mut last_read) = (None, None);
    while let Some(has_changed) = has_changed.upgrade() {
        let stamp = length_and_time(path);
        // A stamp that differs from the previous poll's means that the file may still be being written.
        if stamp == previous && stamp != last_read {
            last_read = stamp;
            if let Some(found) = Fingerprint::of_file(path)
                && found != known
            {
                known = found;
                has_changed.store(true, Ordering::Relaxed);
                context.request_repaint();
            }
        }
        previous = stamp;
        thread::sleep(INTERVAL);
    }
}

fn length_and_time(path: &Path) -> Option<(u64, SystemTime)> {
    let metadata = path.metadata().ok()?;
    Some((metadata.len(), metadata.modified().ok()?))
}
