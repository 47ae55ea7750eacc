//! What can be asked for that concerns a user's solver or mouse. `user_programs` applies it.

use std::path::PathBuf;

use crate::format::Input;
use crate::gui::storage::MouseCommands;
use crate::judge::CheckSetup;
use crate::judge::mms::MouseLimits;
use crate::judge::printed::PrintedRun;
use crate::mode::UserSolver;
use crate::platform::IN_BROWSER;
use crate::process::Project;
use crate::translation::{Message, msg};

/// A number stands for a pane.
pub(in crate::gui) enum ProgramAction {
    /// Asks which program a pane is to run, and how.
    ChooseProgram(usize),
    /// Asks how the code in the code panel is to be run.
    ChangeSettings,
    /// Asks whether to run a file.
    OfferToRun(PathBuf),
    /// The same for a source file that was opened, but in which no maze was found.
    OfferToRunOrOpen(PathBuf),
    /// Goes back to the dialog for which this file was chosen.
    UseFile(PathBuf),
    /// The same, once the template has been written there.
    WriteTemplate(Template, PathBuf),
    PasteRun(usize),
    ShowSavedRun(Box<OpenedRun>),
    Run(Box<UserSolver>, usize),
    /// Judges a pane's code again, with another algorithm or convention.
    Judge(usize, Box<CheckSetup>),
    FindBreakingMaze(usize),
    Show(usize, TranscriptPart),
    Mouse(MouseAction),
}

pub(in crate::gui) enum MouseAction {
    /// Asks which mouse to run, and suggests this file.
    Choose(Option<PathBuf>),
    Run(Box<Project>, MouseLimits, MouseCommands),
    RunAgain,
    Reset,
    ShowLog,
    Stop,
    /// Whether it runs between the maze's own start and goal, and not those of mms.
    UseMarkedEndpoints(bool),
    BackToRobot,
}

/// A saved run that has been read.
pub(in crate::gui) struct OpenedRun {
    pub input: Input,
    pub name: String,
    pub run: PrintedRun,
    pub text: String,
    /// The pane that asked for it, if one did.
    pub pane: Option<usize>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::gui) enum TranscriptPart {
    Input,
    Output,
    Errors,
}

impl TranscriptPart {
    pub const CHOICES: [(Self, Message, Message); 3] = [
        (Self::Input, msg("Input"), msg("The exact text that it was given")),
        (Self::Output, msg("Output"), msg("What it printed")),
        (Self::Errors, msg("Errors"), msg("Its standard error, or its compiler's errors")),
    ];
}

/// A short, right program for the user to change.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::gui) struct Template {
    pub label: Message,
    pub file_name: &'static str,
    pub source: &'static str,
}

pub(in crate::gui) const TEMPLATES: [Template; 5] = [
    Template {
        label: msg("BFS in Python"),
        file_name: "bfs.py",
        source: include_str!("../../../examples/templates/bfs.py"),
    },
    Template {
        label: msg("DFS in Python"),
        file_name: "dfs.py",
        source: include_str!("../../../examples/templates/dfs.py"),
    },
    Template {
        label: msg("Flood fill in Python"),
        file_name: "flood_fill.py",
        source: include_str!("../../../examples/templates/flood_fill.py"),
    },
    Template {
        label: msg("BFS in C++"),
        file_name: "bfs.cpp",
        source: include_str!("../../../examples/bfs.cpp"),
    },
    Template {
        label: msg("BFS in Java"),
        file_name: "Bfs.java",
        source: include_str!("../../../examples/Bfs.java"),
    },
];

pub(in crate::gui) const MOUSE_TEMPLATE: Template = Template {
    label: msg("A mouse in Python"),
    file_name: "mouse.py",
    source: include_str!("../../../examples/mouse.py"),
};

impl Template {
    /// The page runs only Python.
    pub(in crate::gui) fn is_offered(self) -> bool {
        !IN_BROWSER || self.extension() == "py"
    }

    pub(in crate::gui) fn extension(self) -> &'static str {
        self.file_name.rsplit('.').next().unwrap_or_default()
    }
}
