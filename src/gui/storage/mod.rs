//! What is kept from one start to the next: settings, the last maze, and unsaved work.

mod recovery;
mod settings;
mod writer;

use std::io::ErrorKind;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread::JoinHandle;

use egui::Context;
pub(super) use recovery::Orphan;
use settings::read_json;
pub(super) use settings::{Preferences, Record, Settings};
use writer::WriteRequest;

use super::files::Source;
use super::notices::Notices;
use crate::document::Origin;
use crate::maze::Revision;
use crate::mode::Workspace;

const SETTINGS: &str = "settings.json";
const LAST: &str = "last.json";
const LAST_MAZE: &str = "last.maze.json";
const RECOVERY: &str = "recovery";

/// A change is written this many seconds after it was made, with whatever has followed it.
const DELAY: f64 = 1.0;
/// A larger maze waits a second longer for each this many cells, since writing it takes a while.
const CELLS_A_SECOND: f64 = 2e6;

pub(super) struct Storage {
    /// `None` keeps nothing.
    folder: Option<PathBuf>,
    writer: Option<(Sender<WriteRequest>, JoinHandle<()>)>,
    failures: Receiver<String>,
    settings: Settings,
    /// The unsaved maze that the recovery folder holds.
    recoverable: Option<Revision>,
    due: Option<f64>,
}

impl Storage {
    pub(super) fn open(folder: Option<PathBuf>, notices: &mut Notices) -> (Self, Settings) {
        let file = folder.as_ref().map(|folder| folder.join(SETTINGS));
        let settings = file.and_then(|file| {
            let damaged = |error: &std::io::Error| {
                if error.kind() != ErrorKind::NotFound {
                    notices.warn(format!(
                        "The settings could not be read, so the usual ones are in use. {}: {error}",
                        file.display()
                    ));
                }
            };
            read_json(&file).inspect_err(damaged).ok()
        });
        let settings: Settings = settings.unwrap_or_default();
        let ((requests, inbox), (outbox, failures)) = (channel(), channel());
        let writer = folder
            .clone()
            .map(|folder| (requests, std::thread::spawn(writer::work(folder, inbox, outbox))));
        (
            Self {
                folder,
                writer,
                failures,
                settings: settings.clone(),
                recoverable: None,
                due: None,
            },
            settings,
        )
    }

    /// The maze that was open last time.
    pub(super) fn last(&self) -> Option<Source> {
        let folder = self.folder.as_ref()?;
        let origin = read_json::<Record>(&folder.join(LAST)).ok()?.origin();
        let file = origin.own_file().map_or_else(|| folder.join(LAST_MAZE), ToOwned::to_owned);
        Some(Source::Last(Record::of(&origin), file))
    }

    /// Notes a maze that has just been opened or saved as the one to come back to.
    pub(super) fn remember(&self, workspace: &Workspace) {
        let origin = Record::of(&workspace.document.origin);
        let copy =
            origin.origin().own_file().is_none().then(|| Arc::clone(workspace.document.maze()));
        self.send(WriteRequest::Last(origin, copy));
    }

    pub(super) fn orphan(&self) -> Option<Arc<Orphan>> {
        Orphan::find(&self.folder.as_ref()?.join(RECOVERY)).map(Arc::new)
    }

    /// Makes recovered work this window's own, so that it is safe until it is saved.
    pub(super) fn take_over(&mut self, orphan: Arc<Orphan>) {
        self.recoverable = Some(Revision::fresh());
        self.send(WriteRequest::TakeOver(orphan));
    }

    pub(super) fn discard(&self, orphan: Arc<Orphan>) {
        self.send(WriteRequest::Discard(orphan));
    }

    /// Writes whatever has changed, once that is due.
    pub(super) fn keep(
        &mut self,
        context: &Context,
        settings: Settings,
        workspace: &Workspace,
        origin: &Origin,
    ) {
        let (now, maze) = (context.input(|input| input.time), workspace.document.maze());
        let unsaved = workspace.document.is_unsaved();
        let edited = self.recoverable != unsaved.then(|| maze.revision());
        if !edited && (settings == self.settings || workspace.is_moving()) {
            self.due = None;
            return;
        }
        let due =
            *self.due.get_or_insert(now + DELAY + maze.size().cell_count() as f64 / CELLS_A_SECOND);
        // An edit while the maze is being written has to copy it, so a stroke may finish first.
        if workspace.document.is_mid_stroke() {
            return;
        }
        if now >= due || (edited && !unsaved) {
            self.write(settings, unsaved.then_some((workspace, origin)));
        } else {
            context.request_repaint_after_secs((due - now) as f32);
        }
    }

    /// Writes whatever has changed, and waits until all is written.
    pub(super) fn close(&mut self, settings: Settings, unsaved: Option<(&Workspace, &Origin)>) {
        self.write(settings, unsaved);
        if let Some((requests, thread)) = self.writer.take() {
            drop(requests);
            thread.join().ok();
        }
    }

    pub(super) fn failures(&self) -> impl Iterator<Item = String> {
        self.failures.try_iter()
    }

    fn write(&mut self, settings: Settings, unsaved: Option<(&Workspace, &Origin)>) {
        self.due = None;
        let revision = unsaved.map(|(workspace, _)| workspace.document.maze().revision());
        if std::mem::replace(&mut self.recoverable, revision) != revision {
            self.send(unsaved.map_or(WriteRequest::NothingUnsaved, |(workspace, origin)| {
                WriteRequest::Unsaved(
                    Arc::clone(workspace.document.maze()),
                    workspace.view(),
                    Record::of(origin),
                )
            }));
        }
        if settings != self.settings {
            self.send(WriteRequest::Settings(settings.clone()));
            self.settings = settings;
        }
    }

    fn send(&self, request: WriteRequest) {
        if let Some((requests, _)) = &self.writer {
            requests.send(request).ok();
        }
    }
}
