//! The thread that writes the window's own files, one at a time and in order.

use std::error::Error;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::mpsc::{Receiver, Sender};

use super::recovery::{Orphan, Shelter};
use super::settings::{Record, Settings, write_json};
use super::{LAST, LAST_MAZE, RECOVERY, SETTINGS};
use crate::format::{Format, View, save_with_view};
use crate::maze::Maze;

pub(super) enum Errand {
    Settings(Settings),
    /// With a copy of the maze, unless it has a file of its own.
    Last(Record, Option<Arc<Maze>>),
    Unsaved(Arc<Maze>, View, Record),
    NothingUnsaved,
    TakeOver(Arc<Orphan>),
    Discard(Arc<Orphan>),
}

enum Held {
    Own(Shelter),
    Inherited(Arc<Orphan>),
}

impl Held {
    fn shelter(&self) -> &Shelter {
        match self {
            Self::Own(shelter) => shelter,
            Self::Inherited(orphan) => &orphan.shelter,
        }
    }
}

/// Runs errands until their sender is dropped. Only the first failure is reported.
pub(super) fn work(
    folder: PathBuf,
    errands: Receiver<Errand>,
    failures: Sender<String>,
) -> impl FnOnce() {
    move || {
        let (mut held, mut reported) = (None, false);
        for errand in errands {
            let result = run(&folder, errand, &mut held);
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

fn run(folder: &Path, errand: Errand, held: &mut Option<Held>) -> Result<(), Box<dyn Error>> {
    fs::create_dir_all(folder).map_err(|error| format!("{}: {error}", folder.display()))?;
    match errand {
        Errand::Settings(settings) => write_json(&folder.join(SETTINGS), &settings)?,
        Errand::Last(origin, maze) => {
            maze.map(|maze| save_with_view(&maze, None, Format::Json, &folder.join(LAST_MAZE)))
                .transpose()?;
            write_json(&folder.join(LAST), &origin)?;
        }
        Errand::Unsaved(maze, view, origin) => {
            let shelter = held
                .take()
                .map_or_else(|| Shelter::create(&folder.join(RECOVERY)).map(Held::Own), Ok)?;
            held.insert(shelter).shelter().write(&maze, &view, &origin)?;
        }
        Errand::NothingUnsaved => held.take().map_or(Ok(()), |old| old.shelter().remove())?,
        Errand::TakeOver(orphan) => {
            held.replace(Held::Inherited(orphan)).map_or(Ok(()), |old| old.shelter().remove())?
        }
        Errand::Discard(orphan) => orphan.shelter.remove()?,
    }
    Ok(())
}
