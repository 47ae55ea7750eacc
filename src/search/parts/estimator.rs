//! Estimates the cost from a cell to the nearest goal: the heuristic h.

use super::landmarks::Landmarks;
use crate::maze::{Cell, Cost, Maze};
use crate::search::{Heuristic, Settings, Weight};

/// More goals than this are estimated in groups, so that a step's work stays bounded.
const MAX_TARGETS: usize = 64;

pub(in crate::search) struct Estimator {
    heuristic: Heuristic,
    weight: Weight,
    /// 1 if the estimate is 0 in odd rows, and otherwise 0.
    odd_row_mask: u32,
    /// Boxes that hold all the goals between them, each as its least and greatest coordinates.
    targets: Vec<[Cell; 2]>,
    landmarks: Option<Landmarks>,
}

impl Estimator {
    pub fn new(settings: &Settings, maze: &Maze) -> Self {
        let mut estimator = Self {
            heuristic: settings.formula(maze),
            weight: settings.weight,
            odd_row_mask: u32::from(!settings.is_consistent()),
            targets: Vec::new(),
            landmarks: settings.uses_landmarks().then(|| Landmarks::new(maze)),
        };
        estimator.set_goals(maze);
        estimator
    }

    /// Estimates to the goals that the maze has now.
    pub fn set_goals(&mut self, maze: &Maze) {
        self.set_targets(maze.goals());
        if let Some(landmarks) = &mut self.landmarks {
            landmarks.set_goals(maze);
        }
    }

    /// Has the formula estimate to these cells. There must be one or more.
    pub fn set_targets(&mut self, cells: &[Cell]) {
        let groups = cells.chunks(cells.len().div_ceil(MAX_TARGETS));
        self.targets.clear();
        self.targets.extend(groups.filter_map(|cells| Cell::bounds(cells.iter().copied())));
    }

    pub fn landmarks(&self) -> &[Cell] {
        self.landmarks.as_ref().map_or(&[], Landmarks::cells)
    }

    /// Whether the estimate is the octile distance and no more, as it is by default with eight moves.
    #[inline(always)]
    pub fn is_octile(&self) -> bool {
        self.heuristic == Heuristic::Octile
            && self.weight == Weight::ONE
            && self.odd_row_mask == 0
            && self.landmarks.is_none()
    }

    /// The estimate times the weight.
    #[inline(always)]
    pub fn estimate(&self, cell: Cell) -> Cost {
        if cell.y & self.odd_row_mask != 0 {
            return Cost::ZERO;
        }
        let gap = |at: u32, low: u32, high: u32| at.abs_diff(at.max(low).min(high));
        let to = |[low, high]: &[Cell; 2]| {
            self.heuristic.across([
                gap(cell.x, low.x, high.x),
                gap(cell.y, low.y, high.y),
                gap(cell.z, low.z, high.z),
            ])
        };
        let mut estimate = match self.targets.as_slice() {
            [only] => to(only),
            several => several.iter().map(to).fold(Cost::INFINITE, Cost::min),
        };
        if let Some(landmarks) = &self.landmarks {
            estimate = estimate.max(landmarks.estimate(cell));
        }
        self.weight.of(estimate)
    }
}
