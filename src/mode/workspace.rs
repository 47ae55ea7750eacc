//! The open document, and the modes that look at it.

use super::view::{pane_of, solver_of};
use super::{Compare, Flood, Shortest, Timeline};
use crate::document::{Document, News};
use crate::format::{FloodView, Problem, View};
use crate::maze::{Cell, Maze};
use crate::search::Solver;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Mode {
    #[default]
    Compare,
    Flood,
}

impl Mode {
    const ALL: [Self; 2] = [Self::Compare, Self::Flood];

    /// Its name in a saved view.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Compare => "",
            Self::Flood => "flood",
        }
    }
}

/// Only the mode that is shown does any work.
pub(crate) struct Workspace {
    pub document: Document,
    mode: Mode,
    pub compare: Compare,
    pub flood: Flood,
    /// What the maze's author wants the viewer to know.
    pub note: String,
    /// Those of the scenario that the maze came with.
    pub problems: Vec<Problem>,
}

impl Workspace {
    pub(crate) fn new(maze: Maze, view: &View) -> Self {
        let solvers: Vec<Solver> = view.panes.iter().filter_map(solver_of).collect();
        let mode = Mode::ALL.into_iter().find(|mode| mode.name() == view.mode).unwrap_or_default();
        let timeline = |owner| Timeline::at(view.step.filter(|_| mode == owner));
        Self {
            document: Document::new(maze),
            mode,
            compare: Compare::new(&solvers, timeline(Mode::Compare)),
            flood: Flood::new(&view.flood, timeline(Mode::Flood)),
            note: view.note.clone(),
            problems: Vec::new(),
        }
    }

    /// With everything worked out already, for a caller that has no frames to keep up.
    pub(crate) fn settled(maze: Maze, view: &View) -> Self {
        let mut workspace = Self::new(maze, view);
        let (news, document) = (workspace.document.take_news(), &workspace.document);
        match workspace.mode {
            Mode::Compare => workspace.compare.settle(document),
            Mode::Flood => workspace.flood.update(document, &news, None),
        }
        workspace
    }

    pub(crate) fn view(&self) -> View {
        View {
            mode: self.mode.name().to_owned(),
            panes: self.compare.solvers().into_iter().map(pane_of).collect(),
            flood: self.flood.view(),
            step: self.timeline().bookmark(),
            note: self.note.clone(),
        }
    }

    pub(crate) fn mode(&self) -> Mode {
        self.mode
    }

    pub(crate) fn set_mode(&mut self, mode: Mode) {
        if std::mem::replace(&mut self.mode, mode) != mode {
            self.flood = Flood::new(
                &FloodView { toggled: Vec::new(), ..self.flood.view() },
                Timeline::at(None),
            );
        }
    }

    pub(crate) fn timeline(&self) -> &Timeline {
        match self.mode {
            Mode::Compare => &self.compare.timeline,
            Mode::Flood => &self.flood.timeline,
        }
    }

    pub(crate) fn timeline_mut(&mut self) -> &mut Timeline {
        match self.mode {
            Mode::Compare => &mut self.compare.timeline,
            Mode::Flood => &mut self.flood.timeline,
        }
    }

    /// Jumps a whole wavefront.
    pub(crate) fn jump(&mut self, forward: bool) {
        match self.mode {
            Mode::Compare => self.compare.jump(forward),
            Mode::Flood => self.flood.jump(forward),
        }
    }

    pub(crate) fn selected_pane(&self) -> Option<usize> {
        (self.mode == Mode::Compare).then(|| self.compare.selected())
    }

    pub(crate) fn shortest(&self) -> Option<Shortest> {
        match self.mode {
            Mode::Compare => self.compare.shortest(),
            Mode::Flood => self.flood.shortest(&self.document),
        }
    }

    /// The cell that the selected pane is working on.
    pub(crate) fn current_cell(&self) -> Option<Cell> {
        let (step, size) = (self.timeline().step(), self.document.maze().size());
        match self.mode {
            Mode::Compare => {
                self.compare.panes()[self.compare.selected()].current()?.recording.current(step)
            }
            Mode::Flood => self
                .flood
                .current()?
                .step(step)
                .filter(|_| step < self.timeline().last())
                .map(|(_, index)| size.cell(index)),
        }
    }

    /// Whether the next frame will differ from this one.
    pub(crate) fn is_moving(&self) -> bool {
        self.timeline().is_playing() || (self.mode == Mode::Flood && self.flood.is_moving())
    }

    /// Whether all that is shown is of the maze as it is now.
    pub(crate) fn is_current(&self) -> bool {
        match self.mode {
            Mode::Compare => self.compare.is_current(),
            Mode::Flood => self.flood.is_current(),
        }
    }

    /// Whether anything will change with no further input.
    pub(crate) fn is_busy(&self) -> bool {
        match self.mode {
            Mode::Compare => self.compare.is_busy(),
            Mode::Flood => self.flood.is_busy(),
        }
    }

    /// Lets time pass and catches up with edits. Returns what those were.
    pub(crate) fn update(&mut self, seconds: f64) -> News {
        let news = self.document.take_news();
        match self.mode {
            Mode::Compare => self.compare.update(&self.document, seconds),
            Mode::Flood => self.flood.update(&self.document, &news, Some(seconds)),
        }
        news
    }
}
