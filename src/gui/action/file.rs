//! What can be asked for that opens or saves a maze, or needs a path. `files` applies it.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::program::Template;
use crate::code::Language;
use crate::document::StateId;
use crate::export::{ClassSet, ExportOptions};
use crate::format::{Format, Input, ReadOptions, View, has_extension};
use crate::generate::Recipe;
use crate::gui::source::{Opened, Source};
use crate::gui::storage::AbandonedWork;
use crate::maze::Maze;
use crate::platform::Fingerprint;
use crate::translation::tr;

/// Asks for a path, given a suggestion. It runs on its own thread, and may block.
pub(in crate::gui) type Picker = fn(PathPurpose, &Path) -> Option<PathBuf>;

#[derive(Clone)]
pub(in crate::gui) enum FileAction {
    Open(Source),
    /// Opens a run for this pane.
    OpenRun(Input, usize),
    /// Opens the lesson that is this many places from the open one.
    OpenLesson(isize),
    /// Makes a maze in place of this one, and watches that being done if true.
    Generate(Recipe, bool),
    /// Asks for a path.
    Choose(PathPurpose),
    /// Asks for a path in our own dialog.
    TypePath(PathPurpose),
    /// Uses a path, after asking about a file that it would replace or anything it would lose.
    Chosen(PathPurpose, PathBuf),
    /// The same for a path from the system's dialog, which has asked about replacing that file.
    Picked(PathPurpose, PathBuf),
    /// Uses a path with no more questions.
    Confirmed(PathPurpose, PathBuf),
    Save(AfterSaving),
    /// Saves in a format other than the path's own, with no more questions.
    SaveIn(Format, PathBuf, AfterSaving),
    /// Saves over what another program has put in the file.
    Overwrite(Fingerprint, AfterSaving),
    /// Shows what the open file holds now, as one undo step.
    Reload,
    /// Asks about any unsaved work, and then does what is to follow.
    Leave(AfterSaving),
    /// The same, once any unsaved code has been dealt with.
    LeaveMaze(AfterSaving),
    /// Does what was to follow, without asking about unsaved work.
    Proceed(AfterSaving),
    OfferToRestore(Arc<AbandonedWork>),
    /// Deletes the unsaved work of a window that is gone.
    Discard(Arc<AbandonedWork>),
    Cancel,
}

/// The result of opening, generating or saving.
pub(in crate::gui) enum FileResult {
    Ready(Replacement),
    /// It can be read only once the user has said what its parts stand for.
    Unclear(Input, ReadOptions),
    Saved(Box<Saved>, AfterSaving),
    /// Nothing was saved, since another program changed the file. It now has this fingerprint.
    Conflict(Fingerprint, AfterSaving),
}

/// A maze that is ready to take the open one's place.
pub(in crate::gui) enum Replacement {
    Opened(Box<Opened>),
    /// With its recipe, and whether to watch its carving.
    Generated(Box<Maze>, Recipe, bool),
}

pub(in crate::gui) struct Saved {
    pub path: PathBuf,
    pub fingerprint: Option<Fingerprint>,
    /// The state that the file holds, if the format kept all of it.
    pub state: Option<StateId>,
    pub view: View,
}

/// What to do once the open maze has been saved, or the user has chosen not to save it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::gui) enum AfterSaving {
    Stay,
    Quit,
    /// Show the maze that has been read and is waiting.
    Replace,
    /// Go back to the document that this one replaced.
    Undo,
    /// Go forward to the document that replaced this one.
    Redo,
}

/// The reason for asking for a path.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::gui) enum PathPurpose {
    Open,
    Save(AfterSaving),
    /// A copy in another format.
    Convert(Format),
    Export(ExportOptions),
    ClassSet(ClassSet),
    /// A user's solver.
    Program,
    Template(Template),
    /// For the code in the code panel, which is in this language.
    Code(Language),
}

impl PathPurpose {
    /// The same purpose, with nothing to follow it.
    pub(in crate::gui) fn without_follow_up(self) -> Self {
        if let Self::Save(_) = self { Self::Save(AfterSaving::Stay) } else { self }
    }

    /// Whether the file is to be read, and not written.
    pub(in crate::gui) fn is_for_reading(self) -> bool {
        matches!(self, Self::Open | Self::Program)
    }

    pub(in crate::gui) fn title(self) -> &'static str {
        match self {
            Self::Open => tr("Open a maze"),
            Self::Save(_) => tr("Save the maze"),
            Self::Convert(_) => tr("Save a copy"),
            Self::Export(_) => tr("Export"),
            Self::ClassSet(_) => tr("Save the worksheets"),
            Self::Program => tr("Choose your program"),
            Self::Template(_) => tr("Save the template"),
            Self::Code(_) => tr("Save your code"),
        }
    }

    /// `path`, with the default ending added unless it has one that suits.
    pub(in crate::gui) fn complete(self, path: PathBuf) -> PathBuf {
        let has = |extension| has_extension(&path, extension);
        match self {
            Self::Save(_) if Format::of_path(&path).is_none() => {
                path.with_added_extension(if has("maze") { "json" } else { "maze.json" })
            }
            Self::Convert(format) if path.extension().is_none() => {
                path.with_added_extension(format.extension())
            }
            Self::Export(options) if !has(options.extension()) => {
                path.with_added_extension(options.extension())
            }
            Self::ClassSet(_) if !has("html") => path.with_added_extension("html"),
            Self::Template(template) if !has(template.extension()) => {
                path.with_added_extension(template.extension())
            }
            Self::Code(language) if Language::of(&path) != Some(language) => {
                path.with_added_extension(language.extension())
            }
            _ => path,
        }
    }
}
