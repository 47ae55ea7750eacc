//! The thread that writes the window's own files, one at a time and in order.

use std::error::Error;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::mpsc::{Receiver, Sender};

use super::recovery::{Orphan, RecoveryDir};
use super::settings::{Record, Settings, write_json};
use super::{LAST, LAST_MAZE, RECOVERY, SETTINGS};
use crate::format::{Format, View, save_with_view};
use crate::maze::Maze;

pub(super) enum WriteRequest {
    Settings(Settings),
    /// With a copy of the maze, unless it has a file of its own.
    Last(Record, Option<Arc<Maze>>),
    Unsaved(Arc<Maze>, View, Record),
    NothingUnsaved,
    TakeOver(Arc<Orphan>),
    Discard(Arc<Orphan>),
}

enum Held {
    Own(RecoveryDir),
    Inherited(Arc<Orphan>),
}

impl Held {
    fn dir(&self) -> &RecoveryDir {
        match self {
            Self::Own(dir) => dir,
            Self::Inherited(orphan) => &orphan.dir,
        }
    }
}

/// Carries out requests until their sender is dropped. Only the first failure is reported.
pub(super) fn work(
    folder: PathBuf,
    requests: Receiver<WriteRequest>,
    failures: Sender<String>,
) -> impl FnOnce() {
    move || {
        let (mut held, mut reported) = (None, false);
        for request in requests {
            let result = run(&folder, request, &mut held);
            if let Err(error) = result
                && !std::mem::replace(&mut reported, true)
            {
                failures
                    .send(format!(
                        "Settings and unsaved work cannot be kept for next time. {error}"
                    ))
                    .ok();
            }
        }
    }
}

fn run(
    folder: &Path,
    request: WriteRequest,
    held: &mut Option<Held>,
) -> Result<(), Box<dyn Error>> {
    fs::create_dir_all(folder).map_err(|error| format!("{}: {error}", folder.display()))?;
    match request {
        WriteRequest::Settings(settings) => write_json(&folder.join(SETTINGS), &settings)?,
        WriteRequest::Last(origin, maze) => {
            maze.map(|maze| save_with_view(&maze, None, Format::Json, &folder.join(LAST_MAZE)))
                .transpose()?;
            write_json(&folder.join(LAST), &origin)?;
        }
        WriteRequest::Unsaved(maze, view, origin) => {
            let dir = held
                .take()
                .map_or_else(|| RecoveryDir::create(&folder.join(RECOVERY)).map(Held::Own), Ok)?;
            held.insert(dir).dir().write(&maze, &view, &origin)?;
        }
        WriteRequest::NothingUnsaved => held.take().map_or(Ok(()), |old| old.dir().remove())?,
        WriteRequest::TakeOver(orphan) => {
            held.replace(Held::Inherited(orphan)).map_or(Ok(()), |old| old.dir().remove())?
        }
        WriteRequest::Discard(orphan) => orphan.dir.remove()?,
    }
    Ok(())
}
