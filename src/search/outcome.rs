//! The result of a finished search.

use super::step::{RawStep, StepKind};
use crate::maze::{Cell, Cost, Direction, Index, Maze, Size};

/// How a solver says that it has finished.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Ending {
    /// The cells from the start to a goal.
    Path(Vec<Index>),
    /// Such a path, with a cost that includes its turns, and those in eighths of a full turn.
    PathWithTurns { cells: Vec<Index>, cost: Cost, eighths: u32 },
    /// Straight lines between waypoints, with the cells under them.
    AnyAnglePath { cells: Vec<Index>, length: Cost, waypoints: Vec<Index> },
    /// The cells of a path through a puzzle, each with the memory of its state.
    PathOfStates { cells: Vec<Index>, memories: Vec<u32>, cost: Cost },
    /// It has proved that there is no path.
    NoPath,
    /// It was not looking for one path, and has done all its work.
    Finished,
    /// It has stopped with no path and no proof.
    GaveUp,
}

impl Ending {
    /// For a search that tries everything: an empty path means that there is none.
    pub(super) fn of_path(path: Vec<Index>) -> Self {
        if path.is_empty() { Self::NoPath } else { Self::Path(path) }
    }
}

/// What a finished search found, and how much work it took.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outcome {
    size: Size,
    path: Vec<Index>,
    cost: Cost,
    waypoints: Vec<Index>,
    memories: Vec<u32>,
    gave_up: bool,
    eighths_turned: Option<u32>,
    expanded: u32,
    peak_frontier: u32,
}

impl Outcome {
    pub(super) fn new(maze: &Maze, ending: Ending, counts: SearchCounts) -> Self {
        let mut outcome = Self {
            size: maze.size(),
            path: Vec::new(),
            cost: Cost::ZERO,
            waypoints: Vec::new(),
            memories: Vec::new(),
            gave_up: false,
            eighths_turned: None,
            expanded: counts.expanded,
            peak_frontier: counts.peak_frontier,
        };
        match ending {
            Ending::Path(path) => (outcome.cost, outcome.path) = (cost_of(maze, &path), path),
            Ending::PathWithTurns { cells, cost, eighths } => {
                outcome.path = cells;
                outcome.cost = cost;
                outcome.eighths_turned = Some(eighths);
            }
            Ending::AnyAnglePath { cells, length, waypoints } => {
                outcome.path = cells;
                outcome.cost = length;
                outcome.waypoints = waypoints;
            }
            Ending::PathOfStates { cells, memories, cost } => {
                (outcome.path, outcome.memories, outcome.cost) = (cells, memories, cost);
            }
            Ending::NoPath | Ending::Finished => {}
            Ending::GaveUp => outcome.gave_up = true,
        }
        outcome
    }

    /// Whether a goal was reached.
    pub fn found(&self) -> bool {
        !self.path.is_empty()
    }

    /// Whether the search stopped with no path, and with no proof that there is none.
    pub fn gave_up(&self) -> bool {
        self.gave_up
    }

    /// Every cell of the path, the start and the goal included. It is empty if there is no path.
    /// In a puzzle, they are the cells on which the moves end, and need not be neighbours.
    pub fn path(&self) -> impl ExactSizeIterator<Item = Cell> + DoubleEndedIterator + '_ {
        self.path.iter().map(|&index| self.size.cell(index))
    }

    /// The number of moves on the path, which is one less than its cells.
    pub fn moves(&self) -> Option<usize> {
        self.path.len().checked_sub(1)
    }

    /// What the path costs, terrain and diagonals counted, even if the search ignored them.
    /// For [`Algorithm::TURNS`](super::Algorithm::TURNS) it includes the turns, and for
    /// [`Algorithm::THETA`](super::Algorithm::THETA) it is the length of the lines between the waypoints.
    pub fn cost(&self) -> Option<Cost> {
        self.found().then_some(self.cost)
    }

    /// The quarter turns along the path, if the search counts them. A turn of 45° is half of one.
    pub fn turns(&self) -> Option<f64> {
        self.eighths_turned.map(|eighths| f64::from(eighths) / 2.0)
    }

    /// The ends of the straight lines of an any-angle path. It is empty for any other search.
    pub fn waypoints(&self) -> impl ExactSizeIterator<Item = Cell> + '_ {
        self.waypoints.iter().map(|&index| self.size.cell(index))
    }

    /// How many expansions there were, that of the target included.
    pub fn expanded(&self) -> usize {
        self.expanded as usize
    }

    /// The most distinct cells that the frontier held at once.
    pub fn peak_frontier(&self) -> usize {
        self.peak_frontier as usize
    }

    /// The cells to join with lines when the path is drawn.
    pub(crate) fn corners(&self) -> &[Index] {
        if self.waypoints.is_empty() { &self.path } else { &self.waypoints }
    }

    /// For a puzzle, the memory of each state on the path.
    pub(crate) fn memories(&self) -> &[u32] {
        &self.memories
    }

    pub(crate) fn indices(&self) -> &[Index] {
        &self.path
    }
}

fn cost_of(maze: &Maze, path: &[Index]) -> Cost {
    if maze.has_unit_moves() {
        return Cost::from(path.len() as u32 - 1);
    }
    let size = maze.size();
    if !maze.has_terrain() {
        let moves = path.iter().zip(&path[1..]);
        let diagonals = moves.filter(|&(&from, &to)| size.is_diagonal(from, to)).count() as u32;
        return Cost::from(path.len() as u32 - 1 - diagonals) + Cost::SQRT_2.times(diagonals);
    }
    let mut cost = Cost::ZERO;
    for pair in path.windows(2) {
        // Of a move's direction, only whether it is diagonal affects the cost.
        let is_diagonal = size.is_diagonal(pair[0], pair[1]);
        cost +=
            maze.cost_into(pair[1], if is_diagonal { Direction::UpLeft } else { Direction::Up });
    }
    cost
}

/// The running totals of a search.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct SearchCounts {
    pub expanded: u32,
    pub peak_frontier: u32,
}

impl SearchCounts {
    #[inline]
    pub(super) fn count(&mut self, step: RawStep) {
        self.expanded += u32::from(step.kind != StepKind::Walk);
        self.peak_frontier = self.peak_frontier.max(step.frontier);
    }
}
