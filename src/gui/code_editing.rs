//! The part that opens, runs and saves the code in the code panel.
//!
//! Its file is written only by Save as…, and nothing runs before Run has been pressed.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::action::{Action, CodeAction, FileAction, FileResult, PathPurpose, Replacement};
use super::dialogs::Question;
use super::file_watch::FileWatch;
use super::notices::Offer;
use super::shared::SharedState;
use super::shell;
use super::source::Source;
use crate::code::SourceCode;
use crate::format::{name_of, write_atomically};
use crate::judge::{CheckError, CheckSetup};
use crate::maze::{Maze, Notation};
use crate::mode::{OpenCode, SolverPane, UserRun};
use crate::platform;
use crate::process::read_source;
use crate::scene::faults;
use crate::translation::tr;

#[derive(Default)]
pub(super) struct CodeEditing {
    /// What is to follow the question about unsaved changes.
    waiting: Option<Box<Action>>,
    watch: Option<(PathBuf, FileWatch)>,
    /// Whether Run has been pressed, and has not yet led to a verdict or an error.
    is_starting: bool,
    /// The maze that the program last had written in it, or could take.
    fitting_maze: Option<Arc<Maze>>,
    announced: String,
}

impl CodeEditing {
    pub fn apply(&mut self, action: CodeAction, shared: &mut SharedState) {
        let workspace = &mut shared.workspace;
        match (action, &mut workspace.code) {
            (CodeAction::Show, None) => {
                shared.then(CodeAction::open(Some(OpenCode::pasted("")), None))
            }
            (CodeAction::Show, Some(_)) => {
                workspace.show_code();
                shared.preferences.side_panel = true;
            }
            (CodeAction::StartFrom(template), _) => {
                let code = OpenCode::new(SourceCode::new(template.file_name, template.source));
                shared.then(CodeAction::open(Some(code), None));
            }
            (CodeAction::Replace(code, maze), _) => {
                shared.preferences.side_panel |= code.is_some();
                workspace.set_code(code.map(|code| *code));
                self.fitting_maze = None;
                if let Some(maze) = maze {
                    shared.then(FileResult::Ready(Replacement::Opened(maze)));
                }
            }
            (CodeAction::RunFile(path, setup), _) => run_file(&path, *setup, shared),
            (CodeAction::AskThen(action), Some(code)) if code.is_unsaved() => {
                self.waiting = Some(action);
                shared.dialog = Some(Question::unsaved_code(&code.source().name).into());
            }
            (CodeAction::AskThen(action), _) => shared.then(*action),
            (CodeAction::Continue, _) => {
                shared.follow_ups.0.extend(self.waiting.take().map(|one| *one))
            }
            (_, None) => {}
            (CodeAction::Reconnect(path), Some(code)) => {
                if let Ok(file) = SourceCode::read(&path)
                    && file.name == code.source().name
                {
                    code.set_file(file);
                }
            }
            (CodeAction::SetText(text), _) if text.len() > SourceCode::MAX_BYTES => {
                shared.notices.fail(tr("That would take the code past the limit of 1 MiB."));
            }
            (CodeAction::SetText(text), Some(code)) => code.set_text(&text),
            (CodeAction::SetSample(sample), Some(code)) => code.set_sample(sample),
            (CodeAction::SetSetup(setup), Some(code)) => {
                code.set_setup(*setup);
                shared.then(CodeAction::Run);
            }
            (CodeAction::Run, Some(code)) if code.source().text.trim().is_empty() => {}
            (CodeAction::Run, Some(_)) => {
                workspace.run_code();
                self.is_starting = true;
            }
            (CodeAction::GoToMoment(moment), _) => workspace.go_to_moment(moment),
            (CodeAction::Overlay(choice), _) => workspace.set_overlay(choice),
            (CodeAction::OpenFittingMaze, _) => self.open_fitting_maze(shared),
            (action @ (CodeAction::Save | CodeAction::SaveAndContinue), Some(code)) => {
                self.waiting.take_if(|_| matches!(action, CodeAction::Save));
                let purpose = PathPurpose::Code(code.source().language);
                shared.then(FileAction::Choose(purpose));
            }
            (CodeAction::Write(path), Some(code)) => match write(code, &path) {
                Ok(()) => {
                    shared.notices.say(tr!("Saved {name}.", name = name_of(&path)));
                    shared.then(CodeAction::Continue);
                }
                Err(error) => shared.notices.fail(error),
            },
        }
    }

    /// Shows what another editor has saved in the code's file, unless that would lose what was typed here.
    pub fn watch_file(&mut self, shared: &mut SharedState) {
        let Some(code) = &mut shared.workspace.code else { return self.watch = None };
        let Some(path) = code.source().path.clone() else { return self.watch = None };
        self.watch.take_if(|(watched, _)| *watched != path);
        let new_watch = || (path.clone(), FileWatch::of_all(&shared.context, [&path]));
        if self.watch.get_or_insert_with(new_watch).1.take_change()
            && let Ok(file) = SourceCode::read(&path)
            && file.text != code.source().text
        {
            code.set_file(file);
            if code.is_unsaved() {
                let text = tr!("{name} was changed by another program.", name = name_of(&path));
                let tip = tr("Show what the file holds, in place of what you typed here");
                let reload = Offer::new(tr("Reload"), tip, FileAction::Open(Source::file(path)));
                shared.notices.offer(text, Some(reload));
            }
        }
    }

    /// Opens the program's own maze if Run has found the open one unfit, or if that maze was open and has
    /// been changed in the code.
    pub fn follow_own_maze(&mut self, shared: &mut SharedState) {
        let Some(pane) = shared.workspace.code_pane() else { return };
        if pane.progress().is_some() || shared.dialog.is_some() {
            return;
        }
        let was_starting = std::mem::take(&mut self.is_starting);
        let Some(new) = fitting_maze(pane) else { return };
        let (old, open) =
            (self.fitting_maze.replace(Arc::clone(new)), shared.workspace.document.maze());
        let was_open = old.is_some_and(|old| old != *new && old == *open);
        if was_open || (was_starting && pane.check_error().is_some()) {
            self.open_fitting_maze(shared);
        }
    }

    /// Tells a screen reader of each new verdict. On the desktop, it finds the words in the window itself.
    pub fn announce_verdict(&mut self, shared: &SharedState) {
        if !platform::IN_BROWSER {
            return;
        }
        let pane = shared.workspace.code_pane().filter(|_| !shared.workspace.is_code_waiting());
        let verdict = match pane.and_then(SolverPane::user_run) {
            Some(UserRun { report, .. }) => {
                let line = faults::line_sentence(report, Notation::RowColumn);
                tr!(
                    "{headline}. {line}",
                    headline = faults::headline(report),
                    line = line.unwrap_or_default()
                )
            }
            None => pane.and_then(SolverPane::refusal).unwrap_or_default(),
        };
        if verdict != self.announced {
            shell::announce(&verdict);
            self.announced = verdict;
        }
    }

    fn open_fitting_maze(&self, shared: &mut SharedState) {
        if let Some(maze) = self.fitting_maze.clone() {
            let view = shared.workspace.view().carried_over();
            shared.then(FileAction::Open(Source::Fitting(maze, view.into())));
        }
    }
}

fn fitting_maze(pane: &SolverPane) -> Option<&Arc<Maze>> {
    match pane.check_error() {
        Some(CheckError::OtherShape(_, maze)) => Some(maze),
        _ => pane.user_run()?.report.own_maze.as_ref(),
    }
}

fn run_file(path: &Path, setup: CheckSetup, shared: &mut SharedState) {
    match read_source(path) {
        Ok(source) => {
            shared.then(CodeAction::Replace(Some(OpenCode::new(source).into()), None));
            shared.then(CodeAction::SetSetup(setup.into()));
        }
        Err(error) => shared.notices.fail(error),
    }
}

fn write(code: &mut OpenCode, path: &Path) -> Result<(), String> {
    let bytes = code.source().to_bytes();
    write_atomically(path, |out| out.write_all(&bytes)).map_err(|error| error.to_string())?;
    let (name, path) = (name_of(path), platform::reopenable_path(path));
    code.set_file(SourceCode { name, path, ..code.source().clone() });
    Ok(())
}
