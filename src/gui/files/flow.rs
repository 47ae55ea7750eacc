//! What each file action leads to. A maze is read whole before the open one is given up.

use std::path::{Path, PathBuf};

use egui::ViewportCommand;

use super::reloading::look_for_file;
use super::{Files, lessons, saving};
use crate::export::ExportJob;
use crate::format::{Input, name_of};
use crate::gui::action::{
    AfterSaving, CodeAction, ExportAction, FileAction, FileResult, PathPurpose, ProgramAction,
    Replacement,
};
use crate::gui::dialogs::{Dialog, ImportDialog, Question, RestoreDialog};
use crate::gui::shared::SharedState;
use crate::gui::source::Source;
use crate::mode::Workspace;
use crate::scene::Camera;
use crate::translation::tr;

impl Files {
    /// An export has a file for each picture, and `camera` says what those show.
    pub fn apply(&mut self, action: FileAction, camera: Camera, shared: &mut SharedState) {
        self.stop_awaiting_a_path();
        look_for_file(&mut shared.workspace.document.origin);
        match action {
            FileAction::Open(Source::Input(input)) => self.open_run_or_maze(input, None, shared),
            FileAction::Open(source) => self.open(source, shared),
            FileAction::OpenRun(input, pane) => self.open_run_or_maze(input, Some(pane), shared),
            FileAction::OpenLesson(offset) => lessons::open(offset, shared),
            FileAction::Generate(recipe, watch) => Self::generate(recipe, watch, shared),
            FileAction::Choose(purpose) => self.open_system_dialog(purpose, shared),
            FileAction::TypePath(purpose) => self.open_path_dialog(purpose, shared),
            FileAction::Chosen(purpose, path) => confirm_path(purpose, &path, None, camera, shared),
            FileAction::Picked(purpose, path) => {
                confirm_path(purpose, &path, Some(&path), camera, shared)
            }
            FileAction::Confirmed(purpose, path) => self.use_path(purpose, path, shared),
            FileAction::Save(then) => saving::save(then, shared),
            FileAction::SaveIn(format, path, then) => saving::save_in(format, path, then, shared),
            FileAction::Overwrite(found, then) => saving::overwrite(found, then, shared),
            FileAction::Reload => self.reload(true, shared),
            FileAction::Leave(then) if self.loses_code(then, &shared.workspace) => {
                shared.then(CodeAction::AskThen(Box::new(FileAction::LeaveMaze(then).into())));
            }
            FileAction::Leave(then) | FileAction::LeaveMaze(then)
                if shared.workspace.has_unsaved_maze() =>
            {
                shared.dialog = Some(
                    Question::unsaved(shared.workspace.document.origin.shown_name(), then).into(),
                );
            }
            FileAction::Leave(then) | FileAction::LeaveMaze(then) | FileAction::Proceed(then) => {
                self.proceed(then, shared)
            }
            FileAction::OfferToRestore(abandoned) => {
                shared.dialog = Some(Dialog::Restore(RestoreDialog::new(abandoned).into()))
            }
            FileAction::Discard(abandoned) => self.storage.discard(&abandoned),
            FileAction::Cancel => shared.work.cancel(),
        }
    }

    /// Whether the code in the code panel goes too. It stays for a maze that brings none.
    fn loses_code(&self, then: AfterSaving, workspace: &Workspace) -> bool {
        let [before, after] = workspace.neighbouring_views();
        let next_view = match (then, &self.replacement) {
            (AfterSaving::Quit, _) => return true,
            (AfterSaving::Replace, Some(Replacement::Opened(opened))) => opened.view.as_ref(),
            (AfterSaving::Undo, _) => before,
            (AfterSaving::Redo, _) => after,
            (AfterSaving::Stay | AfterSaving::Replace, _) => None,
        };
        next_view.is_some_and(|view| workspace.is_code_replaced_by(view))
    }

    fn use_path(&self, purpose: PathPurpose, path: PathBuf, shared: &mut SharedState) {
        match purpose {
            PathPurpose::Open => self.open_run_or_maze(Input::File(path), None, shared),
            PathPurpose::Save(then) => saving::save_to(path, then, shared),
            PathPurpose::Convert(format) => {
                saving::save_in(format, path, AfterSaving::Stay, shared)
            }
            PathPurpose::Program => shared.then(ProgramAction::UseFile(path)),
            PathPurpose::Template(template) => {
                shared.then(ProgramAction::WriteTemplate(template, path))
            }
            PathPurpose::Code(_) => shared.then(CodeAction::Write(path)),
            PathPurpose::Export(options) => shared.then(ExportAction::Write(path, options)),
            PathPurpose::ClassSet(set) => shared.then(ExportAction::WriteClassSet(path, set)),
        }
    }

    pub fn finish(&mut self, result: FileResult, shared: &mut SharedState) {
        match result {
            FileResult::Ready(replacement) => {
                self.replacement = Some(replacement);
                shared.then(FileAction::Leave(AfterSaving::Replace));
            }
            FileResult::Unclear(input, options) => {
                shared.dialog = Some(Dialog::Import(ImportDialog::new(input, options).into()));
            }
            FileResult::Saved(saved, then) => {
                self.finish_saving(*saved, shared);
                self.proceed(then, shared);
            }
            FileResult::Conflict(found, then) => {
                let name = shared.workspace.document.origin.shown_name();
                shared.dialog = Some(Question::conflict(name, found, then).into());
            }
        }
    }

    fn proceed(&mut self, then: AfterSaving, shared: &mut SharedState) {
        match (then, self.replacement.take()) {
            (AfterSaving::Quit, _) => {
                self.leaving = true;
                shared.context.send_viewport_cmd(ViewportCommand::Close);
            }
            (AfterSaving::Replace, Some(replacement)) => self.replace_document(replacement, shared),
            (AfterSaving::Undo, _) => self.switch_document(Workspace::undo_opening, shared),
            (AfterSaving::Redo, _) => self.switch_document(Workspace::redo_opening, shared),
            (AfterSaving::Stay | AfterSaving::Replace, _) => {}
        }
    }
}

/// Asks about any file that writing to `given` would replace, and anything that it would lose.
/// `approved` is a file that the system's dialog has already asked about replacing.
fn confirm_path(
    purpose: PathPurpose,
    given: &Path,
    approved: Option<&Path>,
    camera: Camera,
    shared: &mut SharedState,
) {
    let path = purpose.complete(given.to_owned());
    let files = match purpose {
        PathPurpose::Open | PathPurpose::Program => Vec::new(),
        PathPurpose::Export(options)
            if let Ok(ExportJob::Picture(job)) = options.job(&shared.workspace, camera) =>
        {
            job.files(&path)
        }
        _ => vec![path.clone()],
    };
    let replaces = files.into_iter().find(|file| file.exists() && approved != Some(file));
    let format = match purpose {
        PathPurpose::Save(_) => Some(saving::format_for(&path, &shared.workspace.document)),
        PathPurpose::Convert(format) => Some(format),
        _ => None,
    };
    let mut losses = Vec::new();
    if let Some(format) = format {
        let document = &shared.workspace.document;
        if let Some(refusal) = format.why_unwritable(document.maze()) {
            return shared.notices.fail(tr!(
                "Cannot write {name}: {refusal}.",
                name = name_of(&path),
                refusal
            ));
        }
        losses = format.all_losses(document.maze(), document.note(), &document.origin.left_out);
    }
    if replaces.is_some() || !losses.is_empty() {
        let mut question = Question::writing(purpose, path.clone(), replaces, losses);
        if let Some(better) =
            format.and_then(|format| format.better_for(shared.workspace.document.maze()))
        {
            let then = if let PathPurpose::Save(then) = purpose { then } else { AfterSaving::Stay };
            question = question.suggesting(better, path, then);
        }
        shared.dialog = Some(question.into());
    } else {
        shared.then(FileAction::Confirmed(purpose, path));
    }
}
