//! Undo and redo, and which point in the history is saved.

use std::sync::Arc;

use super::Document;
use crate::maze::{Change, Maze};

/// Names a point in the history. Undoing back to a point gives its name back.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct StateId(u64, pub(super) Lineage);

/// Which maze a point in the history is an edit of: the one that was opened, or a later one that
/// took its place. A note or a file belongs to one of them, and comes back with it on undo.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Lineage(pub(super) u64);

/// The way to another point in the history.
pub(super) struct Entry {
    way: Way,
    note: Arc<str>,
    state: StateId,
}

pub(super) enum Way {
    /// Only the note differs.
    SameMaze,
    Undo(Change),
    Swap(Arc<Maze>),
}

impl Document {
    pub(crate) fn can_undo(&self) -> bool {
        !self.undo.is_empty() || self.is_mid_stroke()
    }

    pub(crate) fn can_redo(&self) -> bool {
        !self.redo.is_empty() && !self.is_mid_stroke()
    }

    pub(crate) fn undo(&mut self) {
        self.end_stroke();
        if let Some(entry) = self.undo.pop() {
            let back = self.travel(entry);
            self.redo.push(back);
        }
    }

    pub(crate) fn redo(&mut self) {
        self.end_stroke();
        if let Some(entry) = self.redo.pop() {
            let back = self.travel(entry);
            self.undo.push(back);
        }
    }

    pub(crate) fn is_unsaved(&self) -> bool {
        self.saved != Some(self.state) || self.is_mid_stroke()
    }

    /// The point in the history that a save begun now would hold.
    pub(crate) fn state(&mut self) -> StateId {
        self.end_stroke();
        self.state
    }

    /// Notes which point in the history is in a file, if any is.
    pub(crate) fn set_saved(&mut self, state: Option<StateId>) {
        self.saved = state;
    }

    pub(super) fn push(&mut self, way: Way) {
        self.states += 1;
        let state = self.state;
        self.state.0 = self.states;
        self.undo.push(Entry { way, note: Arc::clone(&self.note), state });
        self.redo.clear();
    }

    /// Goes where `entry` leads, and returns the way back.
    fn travel(&mut self, entry: Entry) -> Entry {
        let way = match entry.way {
            Way::SameMaze => Way::SameMaze,
            Way::Swap(maze) => Way::Swap(self.swap(maze)),
            Way::Undo(change) => {
                let change = self.maze_mut().undo(change);
                self.report(&change);
                Way::Undo(change)
            }
        };
        Entry {
            way,
            note: std::mem::replace(&mut self.note, entry.note),
            state: std::mem::replace(&mut self.state, entry.state),
        }
    }
}
