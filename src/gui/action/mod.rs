//! What panels, dialogs, keys and finished work ask for. Each part of the window applies one kind.

mod code;
mod edit;
mod file;
mod program;

use std::path::PathBuf;

use egui::ColorImage;

pub(super) use self::code::CodeAction;
pub(super) use self::edit::{CursorAction, EditAction, PastedPatch};
pub(super) use self::file::{
    AfterSaving, FileAction, FileResult, PathPurpose, Picker, Replacement, Saved,
};
pub(super) use self::program::{
    MOUSE_TEMPLATE, MouseAction, OpenedRun, ProgramAction, TEMPLATES, TranscriptPart,
};
use super::command::Command;
use super::storage::Preferences;
use crate::document::Brush;
use crate::export::{ClassSet, ExportOptions};
use crate::format::Format;
use crate::maze::Cell;
use crate::mode::{
    CompareAction, ExploreOptions, ExportText, FloodOptions, Mode, PlayAction, TimelineAction,
};
use crate::scene::Look;

pub(super) enum Action {
    /// It stands for another action, or opens a dialog.
    Command(Command),
    File(FileAction),
    FileResult(FileResult),
    Export(ExportAction),
    Edit(EditAction),
    Mode(ModeAction),
    View(ViewAction),
    Program(ProgramAction),
    Code(CodeAction),
    /// Shows a notice.
    Say(String),
}

/// `modes` applies these.
#[derive(Clone, Copy)]
pub(super) enum ModeAction {
    Switch(Mode),
    /// Leaves Predict, or a mode that is not for editing.
    Back,
    Timeline(TimelineAction),
    /// Also brings the cell of that step into view.
    GoToStep(usize),
    WavefrontBack,
    WavefrontForward,
    Compare(CompareAction),
    /// Selects a pane, and goes to the step at which it expands a cell.
    GoToCell(usize, Cell),
    Flood(FloodOptions),
    /// Pins the path from a cell, or removes its pin.
    Pin(Cell),
    Explore(ExploreOptions),
    Play(PlayAction),
}

/// These change how things are shown, and never the document. `modes` applies them too.
#[derive(Clone, Copy)]
pub(super) enum ViewAction {
    Look(Look),
    Preferences(Preferences),
    /// By this factor.
    Zoom(f64),
    Fit,
    Floor(u32),
    ToggleAllFloors,
    /// `None` shows all the panes.
    Maximise(Option<usize>),
    TogglePresenting,
}

/// `exporting` applies these.
pub(super) enum ExportAction {
    SetText(ExportText),
    Write(PathBuf, ExportOptions),
    WriteClassSet(PathBuf, ClassSet),
    Copy(Format),
    CopyPicture(ExportOptions),
    CopyLink,
    /// What was being copied is ready for the clipboard.
    TextIsReady(String),
    PictureIsReady(ColorImage),
    /// The fragment of the link.
    LinkIsReady(String),
}

/// The actions of one frame, in the order in which they were asked for.
#[derive(Default)]
pub(super) struct Actions(pub Vec<Action>);

impl Actions {
    pub(super) fn push(&mut self, action: impl Into<Action>) {
        self.0.push(action.into());
    }

    /// Asks for `new`, unless it is the same as `old`.
    pub(super) fn change<T: PartialEq + Copy + Into<Action>>(&mut self, old: T, new: T) {
        if old != new {
            self.push(new);
        }
    }
}

/// Lets a value be pushed as the action that holds it.
macro_rules! into_action {
    ($($inner:ty => $variant:path),* $(,)?) => {$(
        impl From<$inner> for Action {
            fn from(inner: $inner) -> Self {
                $variant(inner).into()
            }
        }
    )*};
}

into_action! {
    Command => Action::Command,
    FileAction => Action::File,
    FileResult => Action::FileResult,
    ExportAction => Action::Export,
    EditAction => Action::Edit,
    ModeAction => Action::Mode,
    ViewAction => Action::View,
    ProgramAction => Action::Program,
    CodeAction => Action::Code,
    MouseAction => ProgramAction::Mouse,
    CursorAction => EditAction::Cursor,
    Brush => EditAction::Brush,
    Look => ViewAction::Look,
    Preferences => ViewAction::Preferences,
    Mode => ModeAction::Switch,
    TimelineAction => ModeAction::Timeline,
    CompareAction => ModeAction::Compare,
    FloodOptions => ModeAction::Flood,
    ExploreOptions => ModeAction::Explore,
    PlayAction => ModeAction::Play,
}
