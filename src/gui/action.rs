//! What panels and dialogs ask for.

use std::sync::Arc;

use super::command::Command;
use super::cursor::CursorAction;
use super::file_action::FileAction;
use super::own_action::OwnAction;
use super::own_mouse::OwnMouseAction;
use super::storage::Orphan;
use crate::document::Brush;
use crate::maze::{Cell, Rules, Size};
use crate::mode::{
    CompareAction, ExploreOptions, ExportText, FloodOptions, Mode, PlayAction, TimelineAction,
};
use crate::scene::Look;

pub(super) enum Action {
    Command(Command),
    File(FileAction),
    Own(OwnAction),
    OwnMouse(OwnMouseAction),
    Cursor(CursorAction),
    Timeline(TimelineAction),
    Compare(CompareAction),
    Flood(FloodOptions),
    Explore(ExploreOptions),
    Mode(Mode),
    Play(PlayAction),
    WavefrontBack,
    WavefrontForward,
    Brush(Brush),
    Look(Look),
    Rules(Rules),
    Resize(Size),
    Note(String),
    /// Changes the note that has just been set, within the same undo step.
    AmendNote(String),
    /// Takes back the note that has just been set.
    UndoNote,
    ExportText(ExportText),
    Floor(u32),
    /// Pins the path from a cell, or takes its pin away.
    Pin(Cell),
    /// `None` shows all the panes.
    Maximise(Option<usize>),
    /// Sets the start and the one goal.
    SetEnds([Cell; 2]),
    OfferToRestore(Arc<Orphan>),
    /// Deletes the unsaved work of a window that is gone.
    Discard(Arc<Orphan>),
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

macro_rules! impl_from {
    ($($variant:ident($inner:ty)),*) => {$(
        impl From<$inner> for Action {
            fn from(inner: $inner) -> Self {
                Self::$variant(inner)
            }
        }
    )*};
}

impl_from!(Command(Command), File(FileAction), Timeline(TimelineAction), Compare(CompareAction));
impl_from!(Cursor(CursorAction));
impl_from!(Brush(Brush), Look(Look), Rules(Rules), Flood(FloodOptions), Mode(Mode));
impl_from!(Play(PlayAction), Own(OwnAction), Explore(ExploreOptions), OwnMouse(OwnMouseAction));
