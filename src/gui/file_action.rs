//! What can be asked for that opens, saves, exports or copies a maze. `files` carries it out.

use std::path::PathBuf;

use super::own_action::Template;
use super::source::Source;
use crate::export::{ClassSet, ExportOptions};
use crate::format::{Fingerprint, Format, has_extension};
use crate::generate::Recipe;

#[derive(Clone)]
pub(super) enum FileAction {
    Open(Source),
    /// Makes a maze in place of this one, and watches that being done if true.
    Generate(Recipe, bool),
    /// Asks for a path.
    Choose(PathPurpose),
    /// Asks for a path in our own dialog.
    TypePath(PathPurpose),
    /// Uses a path, after asking about a file that it would replace or anything it would lose.
    Chosen(PathPurpose, PathBuf),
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
    /// Does what was to follow, without asking about unsaved work.
    Proceed(AfterSaving),
    Copy(Format),
    CopyPicture(ExportOptions),
    CopyLink,
    Cancel,
}

/// What to do once the open maze has been saved, or the user has chosen not to save it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum AfterSaving {
    Stay,
    Quit,
    /// Show the maze that has been read and is waiting.
    Replace,
    /// Go back to the document that this one replaced.
    Undo,
    /// Go forward to the document that replaced this one.
    Redo,
}

/// What a path is wanted for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum PathPurpose {
    Open,
    Save(AfterSaving),
    /// A copy in another format.
    Convert(Format),
    Export(ExportOptions),
    ClassSet(ClassSet),
    /// A user's own solver.
    Program,
    Template(Template),
}

impl PathPurpose {
    /// The same purpose, with nothing to follow it.
    pub(super) fn without_follow_up(self) -> Self {
        if let Self::Save(_) = self { Self::Save(AfterSaving::Stay) } else { self }
    }

    /// Whether the file is to be read, as against written.
    pub(super) fn is_for_reading(self) -> bool {
        matches!(self, Self::Open | Self::Program)
    }

    pub(super) fn title(self) -> &'static str {
        match self {
            Self::Open => "Open a maze",
            Self::Save(_) => "Save the maze",
            Self::Convert(_) => "Save a copy",
            Self::Export(_) => "Export",
            Self::ClassSet(_) => "Save the worksheets",
            Self::Program => "Choose your program",
            Self::Template(_) => "Save the template",
        }
    }

    /// `path`, with the usual ending added unless it has one that suits.
    pub(super) fn complete(self, path: PathBuf) -> PathBuf {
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
            _ => path,
        }
    }
}
