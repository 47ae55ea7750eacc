//! What is kept from one start to the next: settings, the last document, and unsaved work.

mod export_choices;
mod reading;
mod record;
mod recovery;
mod settings;
mod writer;

use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

use egui::Context;
pub(super) use export_choices::ExportChoices;
pub(super) use reading::MAX_KEPT_TEXT;
pub(super) use record::Record;
use record::Snapshot;
pub(super) use recovery::AbandonedWork;
use recovery::KeptWork;
use settings::read_json;
pub(super) use settings::{MouseCommands, Preferences, Settings};
use writer::{WriteQueue, WriteRequest};

use crate::document::StateId;
use crate::mode::Workspace;
use crate::platform::{self, Instant};
use crate::translation::tr;

const SETTINGS: &str = "settings.json";
const LAST: &str = "last.json";
const LAST_MAZE: &str = "last.maze.json";
const RECOVERY: &str = "recovery";
/// In a browser, each tab has a folder in this one for its last document.
const TABS: &str = "tabs";

/// A change is written this many seconds after it was made, with whatever has followed it.
const DELAY: f64 = 1.0;
/// A larger maze waits a second longer for each this many cells, since writing it takes a while.
const CELLS_PER_SECOND: f64 = 2e6;

pub(super) struct Storage {
    /// `None` keeps nothing.
    folder: Option<PathBuf>,
    writer: Option<WriteQueue>,
    failures: Receiver<String>,
    /// The settings as they were last written.
    settings: Settings,
    /// The record of the open document as it was last written.
    record: Record,
    /// The state that was last written as the one to come back to.
    last: Option<StateId>,
    /// The state that the recovery folder holds.
    recoverable: Option<StateId>,
    /// When to write next, by the system's clock: egui's stands still while the window is hidden.
    due: Option<Instant>,
}

impl Storage {
    pub(super) fn open(folder: Option<PathBuf>, warn: impl FnOnce(String)) -> (Self, Settings) {
        let (outbox, failures) = channel();
        let (mut settings, mut writer) = (Settings::default(), None);
        if let Some(folder) = &folder {
            settings = read_settings(&folder.join(SETTINGS), warn);
            writer = Some(WriteQueue::new(folder.clone(), outbox));
        }
        let storage = Self {
            folder,
            writer,
            failures,
            settings: settings.clone(),
            record: Record::default(),
            last: None,
            recoverable: None,
            due: None,
        };
        (storage, settings)
    }

    /// The record of the document that was open last time, and the file that holds its maze.
    pub(super) fn last(&self) -> Option<(Record, PathBuf)> {
        let root = self.folder.as_ref()?;
        // A new tab begins where the latest one was.
        let latest_tab = platform::folders_holding(&root.join(TABS), LAST).pop();
        let mut folders =
            [Some(folder_of_last(root)), latest_tab, Some(root.clone())].into_iter().flatten();
        let (mut record, folder) = folders
            .find_map(|folder| Some((read_json::<Record>(&folder.join(LAST)).ok()?, folder)))?;
        record.native &= record.path.is_some();
        if record.view.is_none() {
            // Version 1 kept the view, and the note of a maze with no file, in the settings.
            record.view.clone_from(&self.settings.view);
        }
        let file = match &record.path {
            Some(path) if record.native => path.clone(),
            _ => folder.join(LAST_MAZE),
        };
        Some((record, file))
    }

    /// The newest unsaved work of a window that is gone. Any other waits for a later start.
    pub(super) fn abandoned_work(&self) -> Option<Arc<AbandonedWork>> {
        self.unsaved_work().into_iter().find_map(KeptWork::take).map(Arc::new)
    }

    /// The unsaved work that this tab had before it was reloaded.
    pub(super) fn own_abandoned_work(&self) -> Option<Arc<AbandonedWork>> {
        let tab = Some(platform::tab_id()?);
        let mut own = self.unsaved_work().into_iter().filter(|work| work.record.tab == tab);
        own.find_map(KeptWork::take).map(Arc::new)
    }

    /// The names of the documents with unsaved work in other windows that are open.
    pub(super) fn work_elsewhere(&self) -> Vec<String> {
        let elsewhere = self.unsaved_work().into_iter().filter(KeptWork::is_in_use);
        elsewhere.map(|work| work.record.name).collect()
    }

    fn unsaved_work(&self) -> Vec<KeptWork> {
        self.folder.as_ref().map_or(Vec::new(), |folder| KeptWork::list(&folder.join(RECOVERY)))
    }

    /// Makes the folder of recovered work this window's own. It holds `state`.
    pub(super) fn take_over(&mut self, abandoned: &AbandonedWork, state: StateId) {
        self.recoverable = Some(state);
        // The record is written again, to name this tab.
        self.record = Record::default();
        self.send(WriteRequest::TakeOver(Arc::clone(&abandoned.dir)));
    }

    pub(super) fn discard(&mut self, abandoned: &AbandonedWork) {
        self.send(WriteRequest::Discard(Arc::clone(&abandoned.dir)));
    }

    /// Writes whatever has changed, once that is due.
    pub(super) fn write_when_due(
        &mut self,
        context: &Context,
        settings: Settings,
        workspace: &Workspace,
    ) {
        let document = &workspace.document;
        // An edit while the maze is being written has to copy it, so a stroke may finish first.
        if document.is_mid_stroke() {
            return;
        }
        let (state, is_unsaved) = (Some(document.state()), workspace.is_unsaved());
        let just_saved = !is_unsaved && (self.last != state || self.recoverable.is_some());
        let edited = is_unsaved && self.recoverable != state;
        // The step is part of the view, and changes in every frame of a playback.
        let view_changed = !workspace.is_moving()
            && (settings != self.settings || Record::of(workspace) != self.record);
        if !(just_saved || edited || view_changed) {
            self.due = None;
            return;
        }
        let now = Instant::now();
        let seconds = DELAY + document.maze().size().cell_count() as f64 / CELLS_PER_SECOND;
        let due = *self.due.get_or_insert(now + Duration::from_secs_f64(seconds));
        if just_saved || now >= due {
            self.write(settings, workspace);
        } else {
            context.request_repaint_after(due - now);
        }
    }

    /// Writes whatever has changed, now.
    pub(super) fn write(&mut self, settings: Settings, workspace: &Workspace) {
        let document = &workspace.document;
        if let Some(saved) = document.saved_state() {
            self.last = Some(saved);
            self.send(WriteRequest::Last(Snapshot::as_saved(workspace, saved)));
        }
        if workspace.is_unsaved() {
            self.recoverable = Some(document.state());
            self.send(WriteRequest::Unsaved(Snapshot::of(workspace, document.state())));
        } else {
            self.discard_unsaved_work();
        }
        if settings != self.settings {
            self.send(WriteRequest::Settings(settings.clone()));
            self.settings = settings;
        }
        self.record = Record::of(workspace);
        self.due = None;
    }

    pub(super) fn discard_unsaved_work(&mut self) {
        if self.recoverable.take().is_some() {
            self.send(WriteRequest::NothingUnsaved);
        }
    }

    /// Waits until all that was asked for is written. Nothing is written afterwards.
    pub(super) fn close(&mut self) {
        if let Some(writer) = self.writer.take() {
            writer.finish();
        }
    }

    pub(super) fn failures(&self) -> impl Iterator<Item = String> {
        self.failures.try_iter()
    }

    /// Behaves as if the delay before the next write had passed.
    #[cfg(test)]
    pub(super) fn skip_delay(&mut self) {
        self.due = self.due.map(|_| Instant::now());
    }

    fn send(&mut self, request: WriteRequest) {
        if let Some(writer) = &mut self.writer {
            writer.push(request);
        }
    }
}

/// Where this window keeps the document to come back to.
fn folder_of_last(root: &Path) -> PathBuf {
    platform::tab_id().map_or(root.to_owned(), |tab| root.join(TABS).join(tab))
}

fn read_settings(file: &Path, warn: impl FnOnce(String)) -> Settings {
    read_json(file).unwrap_or_else(|error| {
        if error.kind() != ErrorKind::NotFound {
            let file = file.display();
            warn(tr!(
                "The settings could not be read, so the defaults are in use. {file}: {error}",
                file,
                error
            ));
        }
        Settings::default()
    })
}
