//! Everything that a mode shows, for every step of its timeline.

use std::sync::Arc;

use super::layer::Layer;
use super::{Caption, Colour, Legend, Look, Mark, layers};
use crate::maze::{Cell, Maze};
use crate::mode::{Mode, Series, Workspace};

/// It is cheap to make, and is made afresh each frame. It shares the maze, so drop it before an
/// edit, which would otherwise have to copy the maze.
pub(crate) struct Stage {
    pub panes: Vec<Pane>,
    pub legend: Legend,
    pub chart: Chart,
    pub look: Look,
}

pub(crate) struct Pane {
    pub title: String,
    pub accent: Colour,
    pub maze: Arc<Maze>,
    /// Whether the layer is of an earlier maze, and so is shown dimmed.
    pub stale: bool,
    pub(super) layer: Box<dyn Layer>,
}

/// What the timeline plots against the step.
#[derive(Default)]
pub(crate) struct Chart {
    pub title: &'static str,
    pub lines: Vec<(Colour, Series)>,
    /// Whether the scale may bend to keep low lines readable beside a high one.
    pub bends: bool,
}

impl Stage {
    pub(crate) fn of(workspace: &Workspace, look: Look) -> Self {
        let (document, flood) = (&workspace.document, &workspace.flood);
        let mut stage = match workspace.mode() {
            Mode::Compare => layers::search::stage(&workspace.compare, document.maze(), look),
            Mode::Flood => layers::field::stage(flood, flood.maze(document), look),
        };
        if workspace.document.maze().has_terrain() {
            stage.legend.keys.push((look.palette().terrain, "Costly ground"));
        }
        stage
    }
}

impl Pane {
    pub(crate) fn caption(&self, step: usize) -> Caption {
        self.layer.caption(&self.maze, step)
    }

    pub(crate) fn pointer_mark(&self, cell: Cell, step: usize) -> Option<Mark> {
        self.maze
            .cost(cell)
            .filter(|_| !self.stale)
            .and_then(|_| self.layer.pointer_mark(&self.maze, cell, step))
    }

    /// A few words on the cell under the pointer.
    pub(crate) fn describe(&self, cell: Cell, step: usize) -> Option<String> {
        let described = || self.layer.describe(&self.maze, cell, step).filter(|_| !self.stale);
        self.maze.cost(cell).and_then(|_| described())
    }
}
