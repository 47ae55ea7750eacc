//! A best-first search from the start until it takes a goal.

use super::{BestFirst, Estimator, Priority, PriorityQueue};
use crate::maze::{Cost, Directions, Index, Maze};
use crate::search::Solver;
use crate::search::step::{RawStep, StepKind};
use crate::search::stepper::Stepper;

/// With a guide it is A* or greedy search, and without one Dijkstra's algorithm.
pub(in crate::search) struct Seeker<F, const GUIDED: bool> {
    search: BestFirst<F>,
    estimator: Estimator,
    reached: Option<Index>,
}

impl<F: PriorityQueue, const GUIDED: bool> Seeker<F, GUIDED> {
    pub fn new(solver: &Solver, maze: &Maze, queue: F) -> Self {
        Self {
            search: BestFirst::new(solver, queue),
            estimator: Estimator::new(solver, maze),
            reached: None,
        }
    }
}

impl<F: PriorityQueue, const GUIDED: bool> Stepper for Seeker<F, GUIDED> {
    fn begin(&mut self, maze: &Maze) {
        self.estimator.set_goals(maze);
        self.search.reset(maze);
        let priority = if GUIDED {
            self.estimator.priority(maze.start(), Cost::ZERO)
        } else {
            Priority::of(Cost::ZERO)
        };
        self.search.source(maze.start_index(), priority);
        self.reached = None;
    }

    #[inline(always)]
    fn advance(&mut self, maze: &Maze) -> Option<RawStep> {
        if self.reached.is_some() {
            return None;
        }
        let index = self.search.pop_min()?;
        let relaxed = if maze.goal_at(index) {
            self.reached = Some(index);
            Directions::NONE
        } else if GUIDED {
            let cell = maze.size().cell(index);
            self.search.expand(
                maze,
                index,
                StepKind::Forward,
                #[inline(always)]
                |direction, cost| self.estimator.priority(cell.moved(direction, 1), cost),
            )
        } else {
            self.search.expand(maze, index, StepKind::Forward, |_, cost| Priority::of(cost))
        };
        Some(self.search.report(StepKind::Forward, index, relaxed))
    }

    fn path(&self, maze: &Maze) -> Vec<Index> {
        self.search.marks.path_to(maze, self.reached)
    }

    #[cfg(test)]
    fn frontier(&self) -> Vec<Index> {
        self.search.frontier()
    }
}
