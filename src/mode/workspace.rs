//! The open document, and the modes that look at it.

use super::view::{pane_of, solver_of};
use super::{Compare, Shortest, Timeline};
use crate::document::{Document, News};
use crate::format::View;
use crate::maze::{Cell, Maze};
use crate::search::Solver;

pub(crate) struct Workspace {
    pub document: Document,
    pub compare: Compare,
    /// What the maze's author wants the viewer to know.
    pub note: String,
}

impl Workspace {
    pub(crate) fn new(maze: Maze, view: &View) -> Self {
        let solvers: Vec<Solver> = view.panes.iter().filter_map(solver_of).collect();
        Self {
            document: Document::new(maze),
            compare: Compare::new(&solvers, Timeline::at(view.step)),
            note: view.note.clone(),
        }
    }

    /// With everything worked out already, for a caller that has no frames to keep up.
    pub(crate) fn settled(maze: Maze, view: &View) -> Self {
        let mut workspace = Self::new(maze, view);
        workspace.document.take_news();
        workspace.compare.settle(&workspace.document);
        workspace
    }

    pub(crate) fn view(&self) -> View {
        View {
            panes: self.compare.solvers().into_iter().map(pane_of).collect(),
            step: self.compare.timeline.bookmark(),
            note: self.note.clone(),
        }
    }

    pub(crate) fn timeline(&self) -> &Timeline {
        &self.compare.timeline
    }

    pub(crate) fn timeline_mut(&mut self) -> &mut Timeline {
        &mut self.compare.timeline
    }

    pub(crate) fn selected_pane(&self) -> usize {
        self.compare.selected()
    }

    pub(crate) fn shortest(&self) -> Option<Shortest> {
        self.compare.shortest()
    }

    /// The cell that the selected pane is working on.
    pub(crate) fn current_cell(&self) -> Option<Cell> {
        self.compare.panes()[self.compare.selected()]
            .current()?
            .recording
            .current(self.timeline().step())
    }

    /// Whether the next frame will differ from this one.
    pub(crate) fn is_moving(&self) -> bool {
        self.timeline().is_playing()
    }

    /// Whether all that is shown is of the maze as it is now.
    pub(crate) fn is_current(&self) -> bool {
        self.compare.is_current()
    }

    /// Whether anything will change with no further input.
    pub(crate) fn is_busy(&self) -> bool {
        self.compare.is_busy()
    }

    /// Lets time pass and catches up with edits. Returns what those were.
    pub(crate) fn update(&mut self, seconds: f64) -> News {
        let news = self.document.take_news();
        self.compare.update(&self.document, seconds);
        news
    }
}
