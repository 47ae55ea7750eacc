//! What can be asked for that concerns the user's own solver. `own_code` carries it out.

use std::path::PathBuf;

use super::dialogs::{ProgramDialog, TranscriptPart};
use crate::judge::CheckSetup;
use crate::mode::OwnCode;

/// A number stands for a pane.
pub(super) enum OwnAction {
    /// Asks which program a pane is to run, and how.
    ChooseProgram(usize),
    /// Asks for the program's file, and then goes back to the dialog.
    Browse(Box<ProgramDialog>),
    /// Asks where to write a template, and then whether to run it.
    StartFrom(Template, usize),
    /// Asks whether to run a file.
    OfferToRun(PathBuf),
    PasteRun(usize),
    Run(Box<OwnCode>, usize),
    /// Judges the selected pane's code again, with another algorithm or convention.
    Judge(Box<CheckSetup>),
    FindBreakingMaze,
    Show(TranscriptPart),
}

/// A short, right breadth-first search for the user to change.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Template {
    pub language: &'static str,
    pub file_name: &'static str,
    pub source: &'static str,
}

pub(super) const TEMPLATES: [Template; 3] = [
    Template {
        language: "Python",
        file_name: "bfs.py",
        source: include_str!("../../examples/bfs.py"),
    },
    Template {
        language: "C++",
        file_name: "bfs.cpp",
        source: include_str!("../../examples/bfs.cpp"),
    },
    Template {
        language: "Java",
        file_name: "Bfs.java",
        source: include_str!("../../examples/Bfs.java"),
    },
];

impl Template {
    pub(super) fn extension(self) -> &'static str {
        self.file_name.rsplit('.').next().unwrap_or_default()
    }
}
