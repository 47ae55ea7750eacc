//! A repair as an iterator, its steps, and what it came to.

use std::fmt;

use super::Field;
use super::repair_state::RepairState;
use crate::maze::{Cell, Cost, Maze};

/// A repair in progress. All cells are invalidated before any is filled.
///
/// Dropping it takes the steps that remain, so the field is never left half repaired.
///
/// ```
/// use mazescope::{Cell, Field, Maze, RepairKind};
///
/// let mut maze: Maze = "S.G\n...".parse()?;
/// let mut field = Field::new(&maze);
/// let change = maze.set_solid(Cell::new(1, 0), true)?;
/// let steps: Vec<_> = field.repair(&maze, &change).map(|step| (step.kind(), step.cell())).collect();
/// assert_eq!(steps, [(RepairKind::Dry, maze.start()), (RepairKind::Fill, maze.start())]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Repair<'a> {
    field: &'a mut Field,
    maze: &'a Maze,
    state: RepairState,
}

/// What a step of a repair did.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum RepairKind {
    /// Invalidated a cell: took away a distance that no neighbour supports any more.
    Dry,
    /// Gave a cell its final distance, and relaxed its neighbours.
    Fill,
}

/// One step of a repair.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RepairStep {
    kind: RepairKind,
    cell: Cell,
    distance: Option<Cost>,
}

/// The work that a repair took.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct RepairSummary {
    pub(super) changed: usize,
    pub(super) invalidated: usize,
    pub(super) filled: usize,
    pub(super) afresh: bool,
}

impl<'a> Repair<'a> {
    pub(super) fn new(field: &'a mut Field, maze: &'a Maze, state: RepairState) -> Self {
        Self { field, maze, state }
    }

    /// Takes whatever steps remain, and says what the whole repair did.
    pub fn finish(mut self) -> RepairSummary {
        self.run_out();
        self.state.summary(self.field)
    }

    fn run_out(&mut self) {
        while self.state.advance(self.field, self.maze, &mut |_, _| {}).is_some() {}
    }
}

impl Iterator for Repair<'_> {
    type Item = RepairStep;

    fn next(&mut self) -> Option<RepairStep> {
        let raw = self.state.advance(self.field, self.maze, &mut |_, _| {})?;
        Some(RepairStep {
            kind: raw.kind,
            cell: self.maze.size().cell(raw.index),
            distance: raw.distance.finite(),
        })
    }
}

impl Drop for Repair<'_> {
    fn drop(&mut self) {
        self.run_out();
    }
}

impl fmt::Debug for Repair<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Repair").finish_non_exhaustive()
    }
}

impl RepairStep {
    /// What the step did.
    pub fn kind(self) -> RepairKind {
        self.kind
    }

    /// The cell that it did it to.
    pub fn cell(self) -> Cell {
        self.cell
    }

    /// The cell's distance after the step.
    pub fn distance(self) -> Option<Cost> {
        self.distance
    }
}

impl RepairSummary {
    /// How many cells have another distance than before, or have gained or lost one.
    pub fn changed(self) -> usize {
        self.changed
    }

    /// How many cells were invalidated. A cell that turned solid needs no step, and is not among them.
    pub fn dried(self) -> usize {
        self.invalidated
    }

    /// How many cells were filled.
    pub fn filled(self) -> usize {
        self.filled
    }

    /// The number of steps: cells invalidated plus cells filled.
    pub fn touched(self) -> usize {
        self.invalidated + self.filled
    }

    /// Whether the repair gave way to a flood of the whole maze.
    pub fn flooded_afresh(self) -> bool {
        self.afresh
    }
}
