//! The maze being edited, with its note, its view, its file and its history; and the drawing tools.

mod area;
mod floors;
mod history;
mod origin;
mod patch;
mod pointer;
mod selection;
mod shapes;
mod stroke;
mod tool;

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

pub(crate) use area::Area;
pub(crate) use floors::{FloorEdit, blank_maze};
pub(crate) use history::StateId;
use history::{Inverse, UndoEntry};
pub(crate) use origin::Origin;
pub(crate) use patch::{Patch, Transform};
pub(crate) use pointer::Pointer;
use selection::Selection;
pub(crate) use stroke::Stroke;
pub(crate) use tool::{Brush, StrokeShape, Tool};

use crate::format::View;
use crate::maze::{Change, Maze, PLAIN, SOLID, Tile, WallLattice};
use crate::platform::{IN_BROWSER, Instant};
use crate::translation::translate_if_known;

/// How long an edit waits for workers to release the maze before it copies the maze instead.
const SNAPSHOT_WAIT: Duration = Duration::from_millis(8);

pub(crate) struct Document {
    maze: Arc<Maze>,
    /// What the maze's author wants the viewer to know.
    note: Arc<str>,
    /// The panes and the step as they were when it was opened or last replaced by another. The note is
    /// not in it.
    pub view: View,
    pub origin: Origin,
    /// A stroke leaves it as it is, so that the picture does not change its style under the pointer.
    lattice: Option<WallLattice>,
    outdated: Arc<AtomicBool>,
    undo: Vec<UndoEntry>,
    redo: Vec<UndoEntry>,
    /// The edits of the stroke in progress, which will undo as one.
    stroke: Option<Change>,
    selection: Option<Selection>,
    /// The state in which it was opened, which no other document has.
    id: StateId,
    state: StateId,
    saved: Option<StateId>,
    latest_change: DocumentChange,
}

/// What has happened to the maze since [`Document::take_change`] was last called.
pub(crate) enum DocumentChange {
    None,
    Edited(Change),
    Replaced,
}

/// Tells a worker when the maze that it was given has been edited.
pub(crate) struct OutdatedFlag(Arc<AtomicBool>);

impl OutdatedFlag {
    /// Once this is true, drop the maze promptly: then the edit does not have to copy it.
    pub(crate) fn is_outdated(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

impl Document {
    /// A document with nothing to undo or to save.
    pub(crate) fn open(maze: Maze, mut view: View, origin: Origin) -> Self {
        let state = StateId::unused();
        Self {
            lattice: WallLattice::of(&maze),
            maze: Arc::new(maze),
            note: std::mem::take(&mut view.note).into(),
            view,
            origin,
            outdated: Arc::default(),
            undo: Vec::new(),
            redo: Vec::new(),
            stroke: None,
            selection: None,
            id: state,
            state,
            saved: Some(state),
            latest_change: DocumentChange::Replaced,
        }
    }

    /// A document of a maze alone.
    pub(crate) fn new(maze: Maze) -> Self {
        Self::open(maze, View::default(), Origin::default())
    }

    pub(crate) fn maze(&self) -> &Arc<Maze> {
        &self.maze
    }

    pub(crate) fn lattice(&self) -> Option<WallLattice> {
        self.lattice
    }

    pub(crate) fn id(&self) -> StateId {
        self.id
    }

    pub(crate) fn note(&self) -> &str {
        &self.note
    }

    /// The note as the user reads it. A lesson's is in the current language until it is edited.
    pub(crate) fn shown_note(&self) -> &str {
        translate_if_known("lesson", &self.note)
    }

    /// Changes the note, as one undo step.
    pub(crate) fn set_note(&mut self, note: &str) {
        if note != self.note() {
            self.end_stroke();
            self.push(Inverse::SameMaze);
            self.note = note.into();
        }
    }

    /// Changes the note that the last undo step has set, and adds no step.
    pub(crate) fn amend_note(&mut self, note: &str) {
        (self.note, self.state) = (note.into(), StateId::unused());
    }

    /// The maze as it is now, for a worker whose result is useless once it changes.
    pub(crate) fn snapshot(&self) -> (Arc<Maze>, OutdatedFlag) {
        (Arc::clone(&self.maze), OutdatedFlag(Arc::clone(&self.outdated)))
    }

    pub(crate) fn has_change(&self) -> bool {
        !matches!(self.latest_change, DocumentChange::None)
    }

    pub(crate) fn take_change(&mut self) -> DocumentChange {
        std::mem::replace(&mut self.latest_change, DocumentChange::None)
    }

    /// Makes an edit as part of the stroke in progress, which begins if there is none.
    pub(crate) fn draw<E>(
        &mut self,
        edit: impl FnOnce(&mut Maze) -> Result<Change, E>,
    ) -> Result<(), E> {
        let change = edit(self.maze_mut())?;
        self.record_change(&change);
        match &mut self.stroke {
            Some(stroke) => stroke.merge(change),
            None => self.stroke = Some(change),
        }
        Ok(())
    }

    /// As [`Document::draw`], for an edit that cannot be refused.
    pub(crate) fn paint(&mut self, edit: impl FnOnce(&mut Maze) -> Change) {
        let Ok(()) = self.draw(|maze| Ok::<_, std::convert::Infallible>(edit(maze)));
    }

    /// Makes an edit that is an undo step of its own.
    pub(crate) fn edit(&mut self, edit: impl FnOnce(&mut Maze) -> Change) {
        self.end_stroke();
        self.paint(edit);
        self.end_stroke();
        self.lattice = WallLattice::of(&self.maze);
    }

    pub(crate) fn end_stroke(&mut self) {
        if let Some(stroke) = self.stroke.take().filter(|stroke| !stroke.is_empty()) {
            self.push(Inverse::Undo(stroke));
        }
    }

    /// Takes back the stroke in progress, and leaves no trace of it in the history.
    pub(crate) fn cancel_stroke(&mut self) {
        if let Some(stroke) = self.stroke.take().filter(|stroke| !stroke.is_empty()) {
            let change = self.maze_mut().undo_latest(stroke);
            self.record_change(&change);
        }
    }

    /// Puts another maze in this one's place, as one undo step.
    pub(crate) fn replace(&mut self, maze: Maze) {
        self.end_stroke();
        let old = self.swap_maze(Arc::new(maze));
        self.push(Inverse::Replace(old));
        self.lattice = WallLattice::of(&self.maze);
    }

    /// Removes every wall, cost and item.
    pub(crate) fn clear(&mut self) {
        self.edit(|maze| {
            let mut change =
                maze.paint([maze.size().indices()], |_| Tile::default().with_ground(PLAIN));
            change.merge(maze.remove_items(|_| true));
            change
        });
    }

    /// Swaps solid and open cells. The start and goals stay open.
    pub(crate) fn invert(&mut self) {
        let flip = |tile: Tile| tile.with_ground(if tile.ground == SOLID { PLAIN } else { SOLID });
        self.edit(|maze| maze.paint([maze.size().indices()], flip));
    }

    /// Makes an edit that can never be undone, in a document that has no history.
    pub(crate) fn edit_without_history(&mut self, edit: impl FnOnce(&mut Maze) -> Change) {
        self.paint(edit);
        self.stroke = None;
    }

    pub(crate) fn is_mid_stroke(&self) -> bool {
        self.stroke.as_ref().is_some_and(|stroke| !stroke.is_empty())
    }

    fn swap_maze(&mut self, maze: Arc<Maze>) -> Arc<Maze> {
        self.outdate_snapshots();
        self.latest_change = DocumentChange::Replaced;
        self.selection = None;
        std::mem::replace(&mut self.maze, maze)
    }

    fn record_change(&mut self, change: &Change) {
        match &mut self.latest_change {
            DocumentChange::None if !change.is_empty() => {
                self.latest_change = DocumentChange::Edited(change.clone())
            }
            DocumentChange::Edited(earlier) => earlier.merge(change.clone()),
            DocumentChange::None | DocumentChange::Replaced => {}
        }
    }

    /// Returns whether any snapshot was still in use.
    fn outdate_snapshots(&mut self) -> bool {
        let flag = std::mem::take(&mut self.outdated);
        flag.store(true, Ordering::Relaxed);
        Arc::strong_count(&flag) > 1
    }

    fn maze_mut(&mut self) -> &mut Maze {
        let worth_waiting =
            self.outdate_snapshots() && self.maze.size().cell_count() > 1 << 20 && !IN_BROWSER;
        let began = Instant::now();
        while worth_waiting && Arc::strong_count(&self.maze) > 1 && began.elapsed() < SNAPSHOT_WAIT
        {
            std::thread::sleep(Duration::from_micros(100));
        }
        Arc::make_mut(&mut self.maze)
    }
}

#[cfg(test)]
mod tests;
