//! Saves the document, unless another program has changed its file.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::{Done, QUICK_CELLS};
use crate::document::StateId;
use crate::format::{Fingerprint, Format, View, name_of, write_atomically, write_with_view};
use crate::gui::app::App;
use crate::gui::dialogs::Question;
use crate::gui::file_action::{AfterSaving, PathPurpose};
use crate::mode::Job;
use crate::platform;

pub(super) struct Saved {
    path: PathBuf,
    fingerprint: Option<Fingerprint>,
    /// The state that the file holds, if the format kept all of it.
    state: Option<StateId>,
    view: View,
}

impl App {
    /// Saves to the document's own file, or asks for one.
    pub(super) fn save(&mut self, then: AfterSaving) {
        let origin = &self.workspace.document.origin;
        let Some(path) = origin.own_file().map(ToOwned::to_owned) else {
            return self.open_system_dialog(PathPurpose::Save(then));
        };
        if origin.left_out.is_empty() {
            self.save_to(path, then);
        } else {
            let losses = origin.left_out.clone();
            self.dialog =
                Some(Question::writing(PathPurpose::Save(then), path, None, losses).into());
        }
    }

    pub(super) fn overwrite(&mut self, found: Fingerprint, then: AfterSaving) {
        let origin = &mut self.workspace.document.origin;
        if let Some(path) = origin.own_file().map(ToOwned::to_owned) {
            origin.fingerprint = Some(found);
            self.save_to(path, then);
        }
    }

    /// The document's own file stays in our format, whatever its name ends in.
    pub(super) fn format_for(&self, path: &Path) -> Format {
        if self.workspace.document.origin.own_file() == Some(path) {
            return Format::Json;
        }
        Format::of_path(path).unwrap_or(Format::Json)
    }

    pub(super) fn save_to(&mut self, path: PathBuf, then: AfterSaving) {
        self.save_in(self.format_for(&path), path, then);
    }

    pub(super) fn save_in(&mut self, format: Format, path: PathBuf, then: AfterSaving) {
        let (view, document) = (self.workspace.view(), &self.workspace.document);
        let state = (format == Format::Json).then(|| document.state());
        let is_own_file = state.is_some() && document.origin.own_file() == Some(&path);
        let expected = document.origin.fingerprint;
        let maze = Arc::clone(document.maze());
        let quick = maze.size().cell_count() <= QUICK_CELLS;
        let label = format!("Saving {}…", name_of(&path));
        let job = Job::start(quick, move |control| {
            if is_own_file
                && let Some(found) = Fingerprint::of_file(&path)
                && expected != Some(found)
            {
                return Ok(Done::Conflict(found, then));
            }
            write_atomically(&path, |out| {
                write_with_view(&maze, Some(&view), format, &mut control.cancellable(out))
            })
            .map_err(|error| error.to_string())?;
            let fingerprint = Fingerprint::of_file(&path);
            Ok(Done::Saved(Saved { path, fingerprint, state, view }.into(), then))
        });
        self.files.start_writing(label, job);
    }

    pub(super) fn finish_saving(&mut self, saved: Saved) {
        let Saved { path, fingerprint, state, view } = saved;
        let document = &mut self.workspace.document;
        if state.is_some() || document.origin.path.as_ref() == Some(&path) {
            // Writing another format over the document's own file leaves the document unsaved.
            if state.is_some() || document.origin.native {
                document.set_saved(state);
            }
            let origin = &mut document.origin;
            origin.set_path(&path);
            origin.native = state.is_some();
            origin.fingerprint = fingerprint;
            origin.is_missing = false;
            origin.view = state.map(|_| view.without_note());
            origin.left_out.clear();
            origin.adjustable = None;
        }
        if let Some(path) = platform::reopenable_path(&path) {
            self.files.add_recent(&path);
        }
        self.notices.say(format!("Saved {}.", name_of(&path)));
    }
}
