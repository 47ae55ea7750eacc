//! Writes the window's own files, one at a time and in order.

use std::error::Error;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::mpsc::{Sender, channel};
use std::thread::JoinHandle;

use super::record::{DocumentFiles, Snapshot};
use super::recovery::RecoveryDir;
use super::settings::{Settings, write_json};
use super::{LAST, LAST_MAZE, RECOVERY, SETTINGS, folder_of_last};
use crate::platform::{self, IN_BROWSER};
use crate::translation::tr;

pub(super) enum WriteRequest {
    Settings(Settings),
    /// The document to come back to.
    Last(Snapshot),
    Unsaved(Snapshot),
    NothingUnsaved,
    TakeOver(Arc<RecoveryDir>),
    Discard(Arc<RecoveryDir>),
}

pub(super) enum WriteQueue {
    OnThread(Sender<WriteRequest>, JoinHandle<()>),
    /// A page that is closing cannot wait for a worker.
    AtOnce(Box<Writer>),
}

impl WriteQueue {
    /// The first failure is sent to `failures`, and so is each later one that concerns unsaved work.
    pub fn new(folder: PathBuf, failures: Sender<String>) -> Self {
        let of_last = folder_of_last(&folder);
        let last = DocumentFiles::new(of_last.join(LAST), of_last.join(LAST_MAZE));
        let mut writer = Writer { folder, last, recovery: None, failures, has_failed: false };
        if IN_BROWSER {
            return Self::AtOnce(writer.into());
        }
        let (requests, inbox) = channel();
        let thread = std::thread::spawn(move || {
            for request in inbox {
                writer.handle(request);
            }
        });
        Self::OnThread(requests, thread)
    }

    pub fn push(&mut self, request: WriteRequest) {
        match self {
            Self::OnThread(requests, _) => drop(requests.send(request)),
            Self::AtOnce(writer) => writer.handle(request),
        }
    }

    /// Waits until all that was asked for is written.
    pub fn finish(self) {
        if let Self::OnThread(requests, thread) = self {
            drop(requests);
            thread.join().ok();
        }
    }
}

pub(super) struct Writer {
    folder: PathBuf,
    last: DocumentFiles,
    recovery: Option<(Arc<RecoveryDir>, DocumentFiles)>,
    failures: Sender<String>,
    has_failed: bool,
}

impl Writer {
    fn handle(&mut self, request: WriteRequest) {
        let is_worth_reporting = !self.has_failed || matches!(request, WriteRequest::Unsaved(_));
        if let Err(error) = self.carry_out(request)
            && is_worth_reporting
        {
            self.has_failed = true;
            let text =
                tr!("Settings and unsaved work cannot be kept for next time. {error}", error);
            self.failures.send(text).ok();
        }
    }

    fn carry_out(&mut self, request: WriteRequest) -> Result<(), Box<dyn Error>> {
        let folder = &self.folder;
        platform::create_folder(folder)
            .map_err(|error| tr!("{file}: {error}", file = folder.display(), error))?;
        match request {
            WriteRequest::Settings(settings) => write_json(&folder.join(SETTINGS), &settings)?,
            // A document with a file of its own needs no copy.
            WriteRequest::Last(last) if last.record.native => {
                write_json(&folder_of_last(folder).join(LAST), &last.record)?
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
