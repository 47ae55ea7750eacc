//! The part that runs a user's solver or mouse, and runs it again when one of its files is saved.

mod breaking_maze;
mod saved_run;

use std::path::Path;

use super::action::{CodeAction, MouseAction, ProgramAction};
use super::dialogs::{Dialog, MouseDialog, ProgramDialog, TranscriptDialog};
use super::file_watch::FileWatch;
use super::shared::SharedState;
use super::shell;
use super::storage::MouseCommands;
use crate::format::write_atomically;
use crate::judge::mms::MouseLimits;
use crate::judge::{CheckSetup, ExpectedAlgorithm};
use crate::mode::{Mode, PaneSource, SolverPane, UserMouse, UserSolver, Workspace};
use crate::process::{Program, Project};
use crate::translation::tr;

/// The clipboard's text arrives within this many seconds of being asked for, if there is any.
/// A browser first asks the user.
const PASTE_TIME: f64 = if crate::platform::IN_BROWSER { 20.0 } else { 1.0 };

pub(super) struct UserPrograms {
    /// The solver that was run last, as it was typed.
    pub last_line: String,
    pub last_mouse: MouseCommands,
    /// The pane that has asked for the clipboard, and when.
    awaited_paste: Option<(usize, f64)>,
    watches: Vec<(Watched, FileWatch)>,
}

#[derive(PartialEq)]
enum Watched {
    /// The program of this pane.
    Solver(usize, Program),
    Mouse(Project),
}

impl UserPrograms {
    pub fn new(last_line: String, last_mouse: MouseCommands) -> Self {
        Self { last_line, last_mouse, awaited_paste: None, watches: Vec::new() }
    }

    pub fn apply(&mut self, action: ProgramAction, shared: &mut SharedState) {
        let workspace = &mut shared.workspace;
        match action {
            ProgramAction::ChooseProgram(pane) => {
                shared.dialog = Some(self.solver_dialog(pane, workspace).into())
            }
            ProgramAction::ChangeSettings => {
                let setup = workspace.code.as_ref().map(|code| code.setup().clone());
                shared.dialog = setup.map(|setup| ProgramDialog::for_open_code(setup).into());
            }
            ProgramAction::WriteTemplate(template, path) => {
                match write_atomically(&path, |out| out.write_all(template.source.as_bytes())) {
                    Ok(()) => self.resume_dialog(&path, shared),
                    Err(error) => shared.notices.fail(error),
                }
            }
            ProgramAction::UseFile(path) => self.resume_dialog(&path, shared),
            ProgramAction::OfferToRun(path) => {
                shared.dialog = Some(self.dialog_for_file(&path, workspace).into())
            }
            ProgramAction::OfferToRunOrOpen(path) => {
                let mut dialog = self.dialog_for_file(&path, workspace);
                dialog.opened_file = Some(path);
                shared.dialog = Some(dialog.into());
            }
            ProgramAction::PasteRun(pane) => {
                self.awaited_paste = Some((pane, shared.context.input(|input| input.time)));
                shell::request_paste(&shared.context);
            }
            ProgramAction::ShowSavedRun(run) => saved_run::show(*run, shared),
            ProgramAction::Run(code, pane) => self.run(*code, pane, shared),
            ProgramAction::Judge(pane, setup) if workspace.compare.code_pane() == Some(pane) => {
                shared.then(CodeAction::SetSetup(setup))
            }
            ProgramAction::Judge(pane, setup) => {
                workspace.compare.rerun(pane, *setup, workspace.document.maze())
            }
            ProgramAction::FindBreakingMaze(pane) => breaking_maze::find(pane, shared),
            ProgramAction::Show(pane, part) => {
                let pane = workspace.compare.panes().get(pane);
                shared.dialog =
                    pane.map(|pane| Dialog::Transcript(TranscriptDialog::new(pane, part)));
            }
            ProgramAction::Mouse(action) => self.apply_to_mouse(action, shared),
        }
    }

    /// A source file that can be watched goes into the code panel, if that is free.
    fn run(&mut self, code: UserSolver, pane: usize, shared: &mut SharedState) {
        if let Some(program) = code.command() {
            self.last_line = program.line();
            if let Some(path) = program.source_file()
                && program.arguments().is_empty()
                && shared.workspace.code.is_none()
            {
                return shared
                    .then(CodeAction::RunFile(path.to_owned(), code.setup.clone().into()));
            }
        }
        shared.workspace.set_mode(Mode::Compare);
        shared.workspace.compare.set_source(pane, PaneSource::Own(code.into()));
    }

    fn apply_to_mouse(&mut self, action: MouseAction, shared: &mut SharedState) {
        let (explore, size) =
            (&mut shared.workspace.explore, shared.workspace.document.maze().size());
        let limits = explore.mouse().map_or(MouseLimits::DEFAULT, |mouse| mouse.limits);
        match (action, explore.mouse_mut()) {
            (MouseAction::Choose(file), _) => {
                let mut dialog = MouseDialog::new(self.last_mouse.clone(), limits);
                if let Some(file) = file {
                    dialog.set_file(&file);
                }
                shared.dialog = Some(Dialog::Mouse(dialog.into()));
            }
            (MouseAction::Run(project, limits, commands), _) => {
                self.last_mouse = commands;
                explore.set_mouse(Some(UserMouse::new(*project, limits)));
                shared.then(Mode::Explore);
            }
            (MouseAction::BackToRobot, _) => explore.set_mouse(None),
            (MouseAction::Reset, _) => explore.reset_mouse(),
            (_, None) => {}
            (MouseAction::RunAgain, Some(mouse)) => {
                mouse.rebuild();
                // Its folder may have new files.
                self.watches.retain(|(watched, _)| !matches!(watched, Watched::Mouse(_)));
            }
            (MouseAction::ShowLog, Some(mouse)) => {
                shared.dialog = Some(Dialog::Transcript(TranscriptDialog::of_mouse(mouse)))
            }
            (MouseAction::Stop, Some(mouse)) => mouse.stop(),
            (MouseAction::UseMarkedEndpoints(is_on), Some(mouse)) => {
                mouse.set_uses_marked_endpoints(is_on, size)
            }
        }
    }

    /// Goes back to the dialog for which `path` was chosen.
    fn resume_dialog(&self, path: &Path, shared: &mut SharedState) {
        shared.dialog = shared.paused_dialog.take();
        match &mut shared.dialog {
            Some(Dialog::Program(dialog)) => dialog.set_line(Program::of_file(path).line()),
            Some(Dialog::Mouse(dialog)) => dialog.set_file(path),
            other => *other = Some(self.dialog_for_file(path, &shared.workspace).into()),
        }
    }

    fn dialog_for_file(&self, path: &Path, workspace: &Workspace) -> ProgramDialog {
        let program = Program::of_file(path);
        let mut dialog =
            self.solver_dialog(workspace.compare.pane_for_user_solver(&program.name()), workspace);
        dialog.set_line(program.line());
        dialog
    }

    /// The dialog with the pane's program, or else with the last one.
    fn solver_dialog(&self, at: usize, workspace: &Workspace) -> ProgramDialog {
        let pane = workspace.compare.panes().get(at);
        if let Some(code) = pane.and_then(SolverPane::user_solver)
            && let Some(program) = code.command()
        {
            return ProgramDialog::new(at, &program.line(), code.setup.clone());
        }
        let mut setup =
            CheckSetup::new(pane.and_then(SolverPane::expected).unwrap_or(ExpectedAlgorithm::Bfs));
        setup.input.has_costs = workspace.document.maze().has_terrain();
        let mut dialog = ProgramDialog::new(at, "", setup);
        dialog.set_line(self.last_line.clone());
        dialog
    }

    pub fn take_pane_awaiting_paste(&mut self) -> Option<usize> {
        Some(self.awaited_paste.take()?.0)
    }

    /// Says so if the clipboard was asked for a run, and gave no text.
    pub fn expire_paste(&mut self, shared: &mut SharedState) {
        let Some((_, since)) = self.awaited_paste else { return };
        if shared.context.input(|input| input.time) - since < PASTE_TIME {
            shared.context.request_repaint_after_secs(PASTE_TIME as f32 / 4.0);
        } else {
            self.awaited_paste = None;
            let text = tr("The clipboard holds no text. Copy what your program printed first.");
            shared.notices.warn(text);
        }
    }

    /// Runs each program again if one of its files has changed.
    pub fn watch_files(&mut self, shared: &mut SharedState) {
        let (workspace, mut old_watches) =
            (&mut shared.workspace, std::mem::take(&mut self.watches));
        let mut programs = Vec::from_iter(
            workspace.explore.mouse().map(|mouse| Watched::Mouse(mouse.project.clone())),
        );
        for (at, pane) in workspace.compare.panes().iter().enumerate() {
            let program = pane.user_solver().and_then(|code| code.command());
            programs.extend(program.map(|program| Watched::Solver(at, program.clone())));
        }
        for program in programs {
            let watch = match (old_watches.iter().position(|(old, _)| *old == program), &program) {
                (Some(at), _) => old_watches.remove(at).1,
                (None, Watched::Solver(_, solver)) => {
                    FileWatch::of_all(&shared.context, solver.files())
                }
                (None, Watched::Mouse(mouse)) => {
                    FileWatch::of_all(&shared.context, mouse.source_files())
                }
            };
            match program {
                _ if !watch.take_change() => {}
                Watched::Mouse(_) => shared.follow_ups.push(MouseAction::RunAgain),
                Watched::Solver(pane, _) => {
                    if let Some(code) = workspace.compare.panes()[pane].user_solver() {
                        let setup = code.setup.clone();
                        workspace.compare.rerun(pane, setup, workspace.document.maze());
                    }
                }
            }
            self.watches.push((program, watch));
        }
    }
}
