//! The system's file dialog, and what follows its answer.

use std::path::PathBuf;
use std::time::Duration;

use egui::{Context, Id, Modal};

use super::Files;
use crate::code::SourceCode;
use crate::document::StateId;
use crate::format::name_of;
use crate::gui::action::{Actions, FileAction, PathPurpose};
use crate::gui::dialogs::{Dialog, PathDialog, frame};
use crate::gui::notices::Offer;
use crate::gui::shared::SharedState;
use crate::gui::widgets::{bold, plain_button};
use crate::mode::Job;
use crate::mode::OpenCode;
use crate::platform::{IN_BROWSER, Instant};
use crate::translation::{Message, msg, tr};

/// Nobody cancels faster than this, so an earlier answer means that the system has no dialog.
const FASTEST_CANCEL: Duration = Duration::from_millis(300);
const TYPE_PATH_TIP: Message = msg("Give the path without the system's dialog");

/// A file dialog of the system. We cannot close it, so it may be answered at any time.
pub(super) struct SystemDialog {
    purpose: PathPurpose,
    document: StateId,
    /// Gives the path, and how long the dialog was open.
    job: Option<Job<(Option<PathBuf>, Duration)>>,
    /// Whether the window does nothing else until the answer comes.
    pub is_awaited: bool,
    began: Instant,
}

impl Files {
    /// Says what the window is waiting for, once it is clear that the system has a dialog.
    pub fn show_waiting_for_a_path(&self, context: &Context, actions: &mut Actions) {
        let Some(newest) = self.system_dialogs.last() else { return };
        if !newest.is_awaited || newest.began.elapsed() < FASTEST_CANCEL {
            return;
        }
        let modal = Modal::new(Id::unique("choosing")).frame(frame(context)).show(context, |ui| {
            ui.set_width(320.0);
            ui.label(bold(tr("Choose a file in the system's dialog")));
            ui.horizontal(|ui| {
                if plain_button(ui, tr("Type a path…"), TYPE_PATH_TIP.text()).clicked() {
                    actions.push(FileAction::TypePath(newest.purpose));
                }
                let tip = tr("The system's dialog stays open, and its answer still counts (Esc)");
                plain_button(ui, tr("Back to the maze"), tip).clicked()
            })
        });
        if modal.inner.inner || modal.should_close() {
            actions.push(FileAction::Cancel);
        }
    }

    /// Frees the window. A path chosen later is still used, but no longer leads on to, say, quitting.
    pub(super) fn stop_awaiting_a_path(&mut self) {
        if let Some(newest) = self.system_dialogs.last_mut() {
            newest.is_awaited = false;
            newest.purpose = newest.purpose.without_follow_up();
        }
    }

    fn take_answer(&mut self) -> Option<(SystemDialog, Option<PathBuf>, Duration)> {
        for at in 0..self.system_dialogs.len() {
            if let Some((path, time)) = Job::collect(&mut self.system_dialogs[at].job) {
                return Some((self.system_dialogs.remove(at), path, time));
            }
        }
        None
    }

    pub(super) fn open_system_dialog(&mut self, purpose: PathPurpose, shared: &SharedState) {
        let (picker, suggestion) = (self.picker, self.suggestion(purpose, shared));
        let job = Job::spawn(move |_| {
            let began = Instant::now();
            (picker(purpose, &suggestion), began.elapsed())
        });
        let (document, began) = (shared.workspace.document.id(), Instant::now());
        let dialog = SystemDialog { purpose, document, job: Some(job), is_awaited: true, began };
        self.system_dialogs.push(dialog);
    }

    /// An answer waits while one of our own dialogs is open or a file is being worked on.
    pub fn collect_chosen_path(&mut self, shared: &mut SharedState) {
        if shared.dialog.is_some() || shared.work.is_running() {
            return;
        }
        let Some((dialog, path, time)) = self.take_answer() else { return };
        let SystemDialog { purpose, document, is_awaited, .. } = dialog;
        match path {
            Some(path)
                if !purpose.is_for_reading() && document != shared.workspace.document.id() =>
            {
                let name = name_of(&path);
                shared.notices.fail(tr!(
                    "{name} was not written: it was chosen for a maze that is no longer open.",
                    name
                ));
            }
            Some(path) => shared.then(FileAction::Picked(purpose, path)),
            None if !is_awaited || IN_BROWSER => {}
            None if time < FASTEST_CANCEL => self.open_path_dialog(purpose, shared),
            // A dialog that has failed gives the same answer as one that was cancelled.
            None => {
                let action = FileAction::TypePath(purpose.without_follow_up());
                let offer = Offer::new(tr("Type a path…"), TYPE_PATH_TIP.text(), action);
                shared.notices.offer(tr("No file was chosen."), Some(offer));
            }
        }
    }

    pub(super) fn open_path_dialog(&self, purpose: PathPurpose, shared: &mut SharedState) {
        shared.dialog =
            Some(Dialog::Path(PathDialog::new(purpose, &self.suggestion(purpose, shared))));
    }

    /// Where a file dialog begins: beside the maze's file, or else beside a recent one.
    fn folder(&self, shared: &SharedState) -> PathBuf {
        for file in shared.workspace.document.origin.path.iter().chain(&self.recent) {
            if let Some(folder) = file.parent()
                && folder.is_dir()
            {
                return folder.to_owned();
            }
        }
        std::env::current_dir().unwrap_or_default()
    }

    fn suggestion(&self, purpose: PathPurpose, shared: &SharedState) -> PathBuf {
        let stem = shared.workspace.document.origin.stem();
        self.folder(shared).join(match purpose {
            PathPurpose::Open | PathPurpose::Program => String::new(),
            PathPurpose::Template(template) => template.file_name.to_owned(),
            PathPurpose::Code(_) => match shared.workspace.code.as_ref().map(OpenCode::source) {
                Some(SourceCode { path: Some(path), .. }) => return path.clone(),
                source => source.map_or(String::new(), |source| source.name.clone()),
            },
            PathPurpose::ClassSet(_) => "worksheets.html".to_owned(),
            PathPurpose::Save(_) => format!("{stem}.maze.json"),
            PathPurpose::Convert(format) => format!("{stem}.{}", format.extension()),
            PathPurpose::Export(options) => format!("{stem}.{}", options.extension()),
        })
    }
}
