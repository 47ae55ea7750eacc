//! What can be asked for that concerns the code in the code panel. `code_editing` applies it.

use std::path::PathBuf;

use super::Action;
use super::program::Template;
use crate::gui::source::Opened;
use crate::judge::CheckSetup;
use crate::mode::{OpenCode, OverlayChoice};

pub(in crate::gui) enum CodeAction {
    /// Shows the panel, with no code if none is open.
    Show,
    StartFrom(Template),
    /// Shows other code or none, with no question about unsaved changes. Then opens the maze in that code.
    Replace(Option<Box<OpenCode>>, Option<Box<Opened>>),
    /// Reads a source file, and runs it with this setup.
    RunFile(PathBuf, Box<CheckSetup>),
    /// Makes this file the code's own again, after a restart.
    Reconnect(PathBuf),
    SetText(String),
    SetSample(String),
    SetSetup(Box<CheckSetup>),
    Run,
    GoToMoment(usize),
    Overlay(OverlayChoice),
    /// Opens a maze that the program can be given, in place of one that it cannot.
    OpenFittingMaze,
    /// Asks for a path.
    Save,
    Write(PathBuf),
    /// Asks about any unsaved changes, and then does this.
    AskThen(Box<Action>),
    /// The answers to that question.
    SaveAndContinue,
    Continue,
}

impl CodeAction {
    /// Shows other code or none, after asking about any unsaved changes.
    pub(in crate::gui) fn open(code: Option<OpenCode>, maze: Option<Box<Opened>>) -> Self {
        Self::Replace(code.map(Box::new), maze).after_asking()
    }

    pub(in crate::gui) fn after_asking(self) -> Self {
        Self::AskThen(Box::new(self.into()))
    }
}
