//! Puts the user's own mouse in Explore, and runs it again when one of its source files is saved.

use std::path::Path;

use egui::Context;

use super::app::App;
use super::dialogs::{Dialog, MouseDialog, TranscriptDialog};
use super::file_action::{FileAction, PathPurpose};
use super::file_watch::FileWatch;
use super::own_action::Template;
use super::storage::MouseCommands;
use crate::judge::mms::MouseLimits;
use crate::mode::{Mode, OwnMouse, TimelineAction};

const EXAMPLE: Template = Template {
    language: "Python",
    file_name: "mouse.py",
    source: include_str!("../../examples/mouse.py"),
};

pub(super) enum OwnMouseAction {
    /// Asks which mouse to run.
    Choose,
    /// Asks for the mouse's file, and then goes back to the dialog.
    Browse(Box<MouseDialog>),
    /// Asks where to write the example, and then goes back to the dialog.
    StartFromExample(Box<MouseDialog>),
    Run(Box<MouseDialog>),
    RunAgain,
    Reset,
    GoToStep(usize),
    ShowLog,
    Stop,
    /// Whether it runs between the maze's own start and goal, and not those of mms.
    UseMarkedEnds(bool),
    BackToRobot,
}

pub(super) struct OwnMouseState {
    pub last_commands: MouseCommands,
    /// Of the source files of the mouse that is shown.
    watch: Option<FileWatch>,
}

impl OwnMouseState {
    pub(super) fn new(last_commands: MouseCommands) -> Self {
        Self { last_commands, watch: None }
    }
}

impl App {
    pub(super) fn own_mouse_action(&mut self, context: &Context, action: OwnMouseAction) {
        match action {
            OwnMouseAction::Choose => self.dialog = Some(self.mouse_dialog()),
            OwnMouseAction::Browse(dialog) => {
                self.own_code.waiting_dialog = Some(Dialog::Mouse(dialog));
                self.file_action(context, FileAction::Choose(PathPurpose::Program));
            }
            OwnMouseAction::StartFromExample(dialog) => {
                self.own_code.waiting_dialog = Some(Dialog::Mouse(dialog));
                self.file_action(context, FileAction::Choose(PathPurpose::Template(EXAMPLE)));
            }
            OwnMouseAction::Run(dialog) => self.run_mouse(context, *dialog),
            OwnMouseAction::RunAgain => {
                if let Some(mouse) = self.workspace.explore.mouse_mut() {
                    mouse.rebuild();
                }
                self.watch_sources(context);
            }
            OwnMouseAction::Reset => self.workspace.explore.reset_mouse(),
            OwnMouseAction::GoToStep(step) => {
                self.apply(context, TimelineAction::Seek(step));
                self.bring_into_view();
            }
            OwnMouseAction::ShowLog => {
                self.dialog = self
                    .workspace
                    .explore
                    .mouse()
                    .map(TranscriptDialog::of_mouse)
                    .map(Dialog::Transcript);
            }
            OwnMouseAction::Stop => {
                if let Some(mouse) = self.workspace.explore.mouse_mut() {
                    mouse.stop();
                }
            }
            OwnMouseAction::UseMarkedEnds(is_on) => {
                let size = self.workspace.document.maze().size();
                if let Some(mouse) = self.workspace.explore.mouse_mut() {
                    mouse.set_uses_marked_ends(is_on, size);
                }
            }
            OwnMouseAction::BackToRobot => {
                self.workspace.explore.set_mouse(None);
                self.own_mouse.watch = None;
            }
        }
    }

    /// Asks whether to run a mouse's source file.
    pub(super) fn offer_to_run_mouse(&mut self, path: &Path) {
        self.own_code.waiting_dialog = Some(self.mouse_dialog());
        self.use_chosen_program(path);
    }

    pub(super) fn watch_mouse(&mut self, context: &Context) {
        if self.own_mouse.watch.as_ref().is_some_and(FileWatch::take_change) {
            self.own_mouse_action(context, OwnMouseAction::RunAgain);
        }
    }

    fn mouse_dialog(&self) -> Dialog {
        let limits =
            self.workspace.explore.mouse().map_or(MouseLimits::USUAL, |mouse| mouse.limits);
        Dialog::Mouse(MouseDialog::new(self.own_mouse.last_commands.clone(), limits).into())
    }

    fn run_mouse(&mut self, context: &Context, dialog: MouseDialog) {
        let Some(project) = dialog.project() else { return };
        self.apply(context, Mode::Explore);
        self.workspace.explore.set_mouse(Some(OwnMouse::new(project, dialog.limits)));
        self.own_mouse.last_commands = dialog.commands;
        self.watch_sources(context);
    }

    fn watch_sources(&mut self, context: &Context) {
        let sources = self.workspace.explore.mouse().map(|mouse| mouse.project.source_files());
        self.own_mouse.watch = sources.map(|files| FileWatch::of_all(context, files));
    }
}
