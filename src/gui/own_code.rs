//! Puts the user's own solver in a pane, and runs it again when its file is saved.

use std::path::Path;

use egui::Context;

use super::app::App;
use super::dialogs::{Dialog, ProgramDialog, TranscriptDialog};
use super::file_action::{FileAction, PathPurpose};
use super::file_watch::FileWatch;
use super::own_action::OwnAction;
use crate::judge::{CheckSetup, ExpectedAlgorithm};
use crate::mode::{Mode, OwnCode, PaneSource, SolverPane};
use crate::process::Program;

/// The clipboard's text arrives within this many seconds of being asked for, if there is any.
/// A browser first asks the user.
const PASTE_TIME: f64 = if crate::platform::IN_BROWSER { 20.0 } else { 1.0 };

#[derive(Default)]
pub(super) struct OwnCodeState {
    /// The program that was run last, as it was typed.
    pub last_line: String,
    /// The dialog to open once a file has been chosen for it.
    pub waiting_dialog: Option<Dialog>,
    /// The pane that has asked for the clipboard, and when.
    awaited_paste: Option<(usize, f64)>,
    watches: Vec<(Program, FileWatch)>,
}

impl OwnCodeState {
    pub(super) fn new(last_line: String) -> Self {
        Self { last_line, ..Self::default() }
    }

    pub(super) fn take_pane_awaiting_paste(&mut self) -> Option<usize> {
        Some(self.awaited_paste.take()?.0)
    }
}

impl App {
    pub(super) fn own_action(&mut self, context: &Context, action: OwnAction) {
        let selected = self.workspace.compare.selected();
        match action {
            OwnAction::ChooseProgram(pane) => {
                self.dialog = Some(Dialog::Program(self.program_dialog(pane).into()))
            }
            OwnAction::Browse(dialog) => {
                self.own_code.waiting_dialog = Some(Dialog::Program(dialog));
                self.file_action(context, FileAction::Choose(PathPurpose::Program));
            }
            OwnAction::StartFrom(template, pane) => {
                let dialog = ProgramDialog::new(pane, "", CheckSetup::new(ExpectedAlgorithm::Bfs));
                self.own_code.waiting_dialog = Some(Dialog::Program(dialog.into()));
                self.file_action(context, FileAction::Choose(PathPurpose::Template(template)));
            }
            OwnAction::OfferToRun(path) => {
                self.dialog = Some(Dialog::Program(self.dialog_for_file(&path).into()))
            }
            OwnAction::PasteRun(pane) => {
                self.own_code.awaited_paste = Some((pane, context.input(|input| input.time)));
                super::shell::request_paste(context);
            }
            OwnAction::Run(code, pane) => self.show_own_code(*code, pane),
            OwnAction::Judge(setup) => {
                self.workspace.compare.rerun(selected, *setup, self.workspace.document.maze());
            }
            OwnAction::FindBreakingMaze => self.find_breaking_maze(),
            OwnAction::Show(part) => {
                let dialog = TranscriptDialog::new(&self.workspace.compare.panes()[selected], part);
                self.dialog = Some(Dialog::Transcript(dialog));
            }
        }
    }

    pub(super) fn show_own_code(&mut self, code: OwnCode, pane: usize) {
        if let Some(program) = code.program() {
            self.own_code.last_line = program.line();
        }
        self.workspace.set_mode(Mode::Compare);
        self.workspace.compare.set_source(pane, PaneSource::Own(code.into()));
    }

    /// Goes back to the dialog for which `path` was chosen.
    pub(super) fn use_chosen_program(&mut self, path: &Path) {
        let mut dialog = self.own_code.waiting_dialog.take();
        match &mut dialog {
            Some(Dialog::Program(dialog)) => dialog.set_line(Program::of_file(path).line()),
            Some(Dialog::Mouse(dialog)) => dialog.set_file(path),
            _ => dialog = Some(Dialog::Program(self.dialog_for_file(path).into())),
        }
        self.dialog = dialog;
    }

    pub(super) fn dialog_for_file(&self, path: &Path) -> ProgramDialog {
        let program = Program::of_file(path);
        let mut dialog =
            self.program_dialog(self.workspace.compare.pane_for_own_code(&program.name()));
        dialog.set_line(program.line());
        dialog
    }

    /// The dialog with the pane's program, or else with the last one.
    fn program_dialog(&self, at: usize) -> ProgramDialog {
        let pane = self.workspace.compare.panes().get(at);
        if let Some(code) = pane.and_then(SolverPane::own_code)
            && let Some(program) = code.program()
        {
            return ProgramDialog::new(at, &program.line(), code.setup.clone());
        }
        let mut setup =
            CheckSetup::new(pane.and_then(SolverPane::expected).unwrap_or(ExpectedAlgorithm::Bfs));
        setup.input.has_costs = self.workspace.document.maze().has_terrain();
        let mut dialog = ProgramDialog::new(at, "", setup);
        dialog.set_line(self.own_code.last_line.clone());
        dialog
    }

    /// Says so if the clipboard was asked for a run, and gave no text.
    pub(super) fn expire_paste(&mut self, context: &Context) {
        let Some((_, since)) = self.own_code.awaited_paste else { return };
        if context.input(|input| input.time) - since < PASTE_TIME {
            context.request_repaint_after_secs(PASTE_TIME as f32 / 4.0);
        } else {
            self.own_code.awaited_paste = None;
            self.notices.warn("The clipboard holds no text. Copy what your program printed first.");
        }
    }

    /// Runs a program again when one of its files has changed.
    pub(super) fn watch_programs(&mut self, context: &Context) {
        let mut old_watches = std::mem::take(&mut self.own_code.watches);
        for pane in 0..self.workspace.compare.panes().len() {
            let Some(code) = self.workspace.compare.panes()[pane].own_code() else { continue };
            let Some(program) = code.program() else { continue };
            let (program, watch) = match old_watches.iter().position(|(old, _)| old == program) {
                Some(at) => old_watches.remove(at),
                None => (program.clone(), FileWatch::of_all(context, program.files())),
            };
            if watch.take_change() {
                let setup = code.setup.clone();
                self.workspace.compare.rerun(pane, setup, self.workspace.document.maze());
            }
            self.own_code.watches.push((program, watch));
        }
    }
}
