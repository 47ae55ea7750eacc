//! How a document is kept between starts: a maze file with the note, and a record of the rest.

use std::error::Error;
use std::path::PathBuf;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use web_time::{SystemTime, UNIX_EPOCH};

use super::reading::{MAX_KEPT_TEXT, StoredReading};
use super::settings::{is_storable, read_json, write_json};
use crate::document::{Origin, StateId};
use crate::format::{Format, View, save_with_view};
use crate::maze::Maze;
use crate::mode::{OpenCode, Workspace};
use crate::platform::{self, Fingerprint};

/// Version 1 had only the first three fields.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(in crate::gui) struct Record {
    pub name: String,
    pub path: Option<PathBuf>,
    pub native: bool,
    /// Of the file at `path`, when it was last read or written.
    fingerprint: Option<Fingerprint>,
    left_out: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reading: Option<StoredReading>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    has_open_ones: bool,
    /// The file that the view's code was read from.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub code_file: Option<PathBuf>,
    /// The note is not in it, but in the maze file.
    pub(super) view: Option<View>,
    /// The view in the document's own file, for detecting unsaved changes.
    #[serde(skip_serializing_if = "Option::is_none")]
    file_view: Option<View>,
    /// Of the maze file that was written with this record.
    copy: Option<Fingerprint>,
    /// When that file was written, in seconds since 1970.
    time: Option<u64>,
    /// The browser's tab that wrote it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) tab: Option<String>,
}

impl Record {
    pub(super) fn of(workspace: &Workspace) -> Self {
        let origin = &workspace.document.origin;
        let path = origin.path.clone().filter(|path| is_storable(path));
        let code_file = workspace.code.as_ref().and_then(|code| code.source().path.clone());
        Self {
            name: origin.name.clone(),
            native: origin.native && path.is_some(),
            path,
            fingerprint: origin.fingerprint,
            left_out: origin.left_out.clone(),
            reading: StoredReading::of(origin),
            has_open_ones: origin.has_open_ones,
            code_file: code_file.filter(|path| is_storable(path)),
            view: Some(without_long_runs(workspace.view().without_note())),
            file_view: origin.view.clone().map(without_long_runs),
            ..Self::default()
        }
    }

    /// The seconds since it was written, if that is known.
    pub fn age(&self) -> Option<u64> {
        Some(now()?.saturating_sub(self.time?))
    }

    pub(super) fn untitled() -> Self {
        Self { name: Origin::untitled().name, ..Self::default() }
    }

    /// The origin and the view of a document, given what was read from the copy of its maze.
    pub fn describe_copy(
        &self,
        found: Option<Fingerprint>,
        view: Option<View>,
    ) -> (Origin, Option<View>) {
        // Another window, or a crash between the two writes, has left a maze that is not this record's.
        if self.copy.is_some() && self.copy != found {
            return (Origin::untitled(), view);
        }
        let mut origin = Origin {
            path: self.path.clone(),
            native: self.native,
            fingerprint: self.fingerprint,
            left_out: self.left_out.clone(),
            view: self.file_view.clone(),
            has_open_ones: self.has_open_ones,
            ..Origin::named(&self.name)
        };
        if let Some(reading) = &self.reading {
            reading.restore(&mut origin);
        }
        (origin, self.view_with_note_of(view))
    }

    /// The view of a document, given what was read from its own file.
    pub fn view_of_own_file(&self, found: Option<Fingerprint>, view: Option<View>) -> Option<View> {
        if self.fingerprint.is_some() && self.fingerprint != found {
            return view;
        }
        self.view_with_note_of(Some(view.unwrap_or_default()))
    }

    fn view_with_note_of(&self, in_file: Option<View>) -> Option<View> {
        match (self.view.clone(), in_file) {
            (Some(view), Some(in_file)) => Some(View { note: in_file.note, ..view }),
            (view, in_file) => view.or(in_file),
        }
    }
}

fn now() -> Option<u64> {
    Some(SystemTime::now().duration_since(UNIX_EPOCH).ok()?.as_secs())
}

fn without_long_runs(mut view: View) -> View {
    view.panes.retain(|pane| pane.run.as_ref().is_none_or(|run| run.text.len() <= MAX_KEPT_TEXT));
    view
}

/// A document at one point in its history.
pub(super) struct Snapshot {
    state: StateId,
    pub record: Record,
    /// The maze and the note. `None` if the document has been edited since that point.
    contents: Option<(Arc<Maze>, String)>,
}

impl Snapshot {
    pub(super) fn of(workspace: &Workspace, state: StateId) -> Self {
        let (document, mut record) = (&workspace.document, Record::of(workspace));
        let mut contents = None;
        if state == document.state() {
            contents = Some((Arc::clone(document.maze()), document.note().to_owned()));
        } else if let Some(view) = &mut record.view {
            // These cells were toggled in a later state.
            view.flood.toggled.clear();
        }
        Self { state, record, contents }
    }

    /// The document as it was last saved, at `state`.
    pub(super) fn as_saved(workspace: &Workspace, state: StateId) -> Self {
        let mut snapshot = Self::of(workspace, state);
        if workspace.has_changed_setup() {
            snapshot.record.view.clone_from(&snapshot.record.file_view);
        }
        if let Some(view) = &mut snapshot.record.view {
            view.code = workspace.code.as_ref().map(OpenCode::saved_view);
        }
        snapshot
    }
}

/// The two files that keep one document.
pub(super) struct DocumentFiles {
    record: PathBuf,
    maze: PathBuf,
    /// What this window last wrote to the maze file.
    written: Option<(StateId, Option<Fingerprint>)>,
}

impl DocumentFiles {
    pub(super) fn new(record: PathBuf, maze: PathBuf) -> Self {
        Self { record, maze, written: None }
    }

    /// Writes the record, and before it the maze unless the file holds that already.
    pub(super) fn write(&mut self, snapshot: Snapshot) -> Result<(), Box<dyn Error>> {
        let Snapshot { state, mut record, contents } = snapshot;
        let earlier: Record = read_json(&self.record).unwrap_or_default();
        (record.copy, record.time, record.tab) = (earlier.copy, earlier.time, platform::tab_id());
        if self.written != Some((state, record.copy)) {
            let Some((maze, note)) = contents else { return Ok(()) };
            let view = View { note, ..record.view.clone().unwrap_or_default() };
            save_with_view(&maze, Some(&view), Format::Json, &self.maze)?;
            (record.copy, record.time) = (Fingerprint::of_file(&self.maze), now());
            self.written = Some((state, record.copy));
        }
        Ok(write_json(&self.record, &record)?)
    }
}
