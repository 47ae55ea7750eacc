//! The thread that writes the window's own files, one at a time and in order.

use std::error::Error;
use std::fs;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, Sender};

use super::record::{DocumentFiles, Snapshot};
use super::recovery::RecoveryDir;
use super::settings::{Settings, write_json};
use super::{LAST, LAST_MAZE, RECOVERY, SETTINGS};

pub(super) enum WriteRequest {
    Settings(Settings),
    /// The document to come back to.
    Last(Snapshot),
    Unsaved(Snapshot),
    NothingUnsaved,
    TakeOver(Arc<RecoveryDir>),
    Discard(Arc<RecoveryDir>),
}

pub(super) struct Writer {
    folder: PathBuf,
    last: DocumentFiles,
    recovery: Option<(Arc<RecoveryDir>, DocumentFiles)>,
}

impl Writer {
    pub(super) fn new(folder: PathBuf) -> Self {
        let last = DocumentFiles::new(folder.join(LAST), folder.join(LAST_MAZE));
        Self { folder, last, recovery: None }
    }

    /// Carries out requests until their sender is dropped. Only the first failure is reported.
    pub(super) fn run(mut self, requests: Receiver<WriteRequest>, failures: &Sender<String>) {
        let mut has_failed = false;
        for request in requests {
            if let Err(error) = self.carry_out(request)
                && !has_failed
            {
                has_failed = true;
                let text = "Settings and unsaved work cannot be kept for next time.";
                failures.send(format!("{text} {error}")).ok();
            }
        }
    }

    fn carry_out(&mut self, request: WriteRequest) -> Result<(), Box<dyn Error>> {
        let folder = &self.folder;
        fs::create_dir_all(folder).map_err(|error| format!("{}: {error}", folder.display()))?;
        match request {
            WriteRequest::Settings(settings) => write_json(&folder.join(SETTINGS), &settings)?,
            // A document with a file of its own needs no copy.
            WriteRequest::Last(last) if last.record.native => {
                write_json(&folder.join(LAST), &last.record)?
            }
            WriteRequest::Last(last) => self.last.write(last)?,
            WriteRequest::Unsaved(unsaved) => {
                if self.recovery.is_none() {
                    let dir = RecoveryDir::create(&folder.join(RECOVERY))?;
                    self.set_recovery_dir(Some(Arc::new(dir)))?;
                }
                if let Some((_, files)) = &mut self.recovery {
                    files.write(unsaved)?;
                }
            }
            WriteRequest::NothingUnsaved => self.set_recovery_dir(None)?,
            WriteRequest::TakeOver(dir) => self.set_recovery_dir(Some(dir))?,
            WriteRequest::Discard(dir) => dir.remove()?,
        }
        Ok(())
    }

    /// Removes the folder that was in use.
    fn set_recovery_dir(&mut self, dir: Option<Arc<RecoveryDir>>) -> std::io::Result<()> {
        let new = dir.map(|dir| (Arc::clone(&dir), dir.files()));
        match std::mem::replace(&mut self.recovery, new) {
            Some((old, _)) => old.remove(),
            None => Ok(()),
        }
    }
}
