//! Saves the document, unless another program has changed its file.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::Files;
use crate::document::Document;
use crate::format::{Format, name_of, write_atomically, write_with_view};
use crate::gui::action::{AfterSaving, FileAction, FileResult, PathPurpose, Saved};
use crate::gui::dialogs::Question;
use crate::gui::shared::SharedState;
use crate::mode::Job;
use crate::platform::Effort;
use crate::platform::{self, Fingerprint};
use crate::translation::tr;

/// Saves to the document's own file, or asks for one.
pub(super) fn save(then: AfterSaving, shared: &mut SharedState) {
    let origin = &shared.workspace.document.origin;
    let Some(path) = origin.own_file().map(ToOwned::to_owned) else {
        return shared.then(FileAction::Choose(PathPurpose::Save(then)));
    };
    if origin.left_out.is_empty() {
        save_to(path, then, shared);
    } else {
        let losses = origin.left_out.clone();
        shared.dialog = Some(Question::writing(PathPurpose::Save(then), path, None, losses).into());
    }
}

pub(super) fn overwrite(found: Fingerprint, then: AfterSaving, shared: &mut SharedState) {
    let origin = &mut shared.workspace.document.origin;
    if let Some(path) = origin.own_file().map(ToOwned::to_owned) {
        origin.fingerprint = Some(found);
        save_to(path, then, shared);
    }
}

/// The document's own file stays in our format, whatever its name ends in.
pub(super) fn format_for(path: &Path, document: &Document) -> Format {
    if document.origin.own_file() == Some(path) {
        return Format::Json;
    }
    Format::of_path(path).unwrap_or(Format::Json)
}

pub(super) fn save_to(path: PathBuf, then: AfterSaving, shared: &mut SharedState) {
    save_in(format_for(&path, &shared.workspace.document), path, then, shared);
}

pub(super) fn save_in(format: Format, path: PathBuf, then: AfterSaving, shared: &mut SharedState) {
    let (view, document) = (shared.workspace.view(), &shared.workspace.document);
    let state = (format == Format::Json).then(|| document.state());
    let is_own_file = state.is_some() && document.origin.own_file() == Some(&path);
    let expected = document.origin.fingerprint;
    let maze = Arc::clone(document.maze());
    let quick = Effort::Write.is_quick(maze.size().cell_count());
    let label = tr!("Saving {name}…", name = name_of(&path));
    let job = Job::start(quick, move |control| {
        if is_own_file
            && let Some(found) = Fingerprint::of_file(&path)
            && expected != Some(found)
        {
            return Ok(FileResult::Conflict(found, then).into());
        }
        write_atomically(&path, |out| {
            write_with_view(&maze, Some(&view), format, &mut control.cancellable(out))
        })
        .map_err(|error| error.to_string())?;
        let fingerprint = Fingerprint::of_file(&path);
        Ok(FileResult::Saved(Saved { path, fingerprint, state, view }.into(), then).into())
    });
    shared.work.start_writing(label, job);
}

impl Files {
    pub(super) fn finish_saving(&mut self, saved: Saved, shared: &mut SharedState) {
        let Saved { path, fingerprint, state, view } = saved;
        if let (Some(_), Some(code), Some(saved)) = (state, &mut shared.workspace.code, &view.code)
        {
            code.set_saved_text(Arc::clone(&saved.text));
        }
        let document = &mut shared.workspace.document;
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
            self.add_recent(&path);
        }
        shared.notices.say(tr!("Saved {name}.", name = name_of(&path)));
    }
}
