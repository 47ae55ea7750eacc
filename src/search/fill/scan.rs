//! The outer loop of counting regions: it scans for a cell with no label, and fills from there.

use std::borrow::Cow;

use super::{EventSink, Painter};
use crate::maze::{Index, Maze};
use crate::search::event_solver::{EventSolver, EventStepper};
use crate::search::outcome::Ending;
use crate::search::spec::Spec;
use crate::search::stepper::Stepper;
use crate::search::teaching::Sentences;
use crate::search::{Event, Settings, StepKind, Unsupported};
use crate::translation::msg;

/// A way to fill one region. Its `graph` is the maze of [`RegionOptions::graph`](crate::search::RegionOptions::graph).
pub(in crate::search) trait Fill: Default + Send + 'static {
    fn begin(&mut self, seed: Index, painter: &mut Painter, events: &mut impl EventSink);

    /// Fills one more cell, or returns `false` if the region is complete.
    fn step(&mut self, graph: &Maze, painter: &mut Painter, events: &mut impl EventSink) -> bool;

    /// How many entries its queue or its stack holds.
    fn waiting(&self) -> usize;
}

/// A step fills one cell, or else scans to the next region.
pub(in crate::search) struct RegionScan<F> {
    fill: F,
    painter: Painter,
    /// `None` if the maze itself serves.
    graph: Option<Maze>,
    /// The cell where the scan stands.
    position: Index,
    /// The one cell to fill from, in place of the scan.
    chosen_cell: Option<Index>,
}

impl<F: Fill> RegionScan<F> {
    pub fn build(
        spec: &Spec,
        settings: &Settings,
        maze: &Maze,
    ) -> Result<Box<dyn Stepper>, Unsupported> {
        settings.region_options().check(maze)?;
        Ok(EventStepper::<Self>::boxed(spec, settings))
    }
}

impl<F: Fill> EventSolver for RegionScan<F> {
    fn new(settings: &Settings, maze: &Maze, _: &mut Vec<Event>) -> Self {
        let options = settings.region_options();
        let graph = match options.graph(maze) {
            Cow::Owned(graph) => Some(graph),
            Cow::Borrowed(_) => None,
        };
        let chosen_cell = options.at.map(|cell| maze.size().index(cell));
        Self {
            fill: F::default(),
            painter: Painter::new(settings, maze),
            graph,
            position: 0,
            chosen_cell,
        }
    }

    fn step(&mut self, maze: &Maze, events: &mut Vec<Event>) -> Option<Ending> {
        let graph = self.graph.as_ref().unwrap_or(maze);
        if self.fill.step(graph, &mut self.painter, events) {
            return None;
        }
        let seed = match self.chosen_cell {
            Some(cell) => (self.painter.label == 0).then_some(cell),
            None => self.painter.next_seed(graph, self.position),
        };
        let Some(seed) = seed else {
            let last = self.chosen_cell.unwrap_or(graph.size().indices().end - 1);
            events.visit_cell(last, 0, StepKind::Scan);
            return Some(Ending::Finished);
        };
        self.position = seed;
        self.painter.label += 1;
        events.visit_cell(seed, 0, StepKind::Scan);
        self.fill.begin(seed, &mut self.painter, events);
        None
    }
}

/// Each fill has its own sentence for a step that fills a cell.
pub(in crate::search) const SENTENCES: Sentences = Sentences {
    begin: msg("No cell belongs to a region yet."),
    failed: msg("Regions found: {results}."),
    generated: msg("Added {generated}."),
    nothing_new: None,
    ..Sentences::UNINFORMED
};
