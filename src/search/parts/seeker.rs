//! A best-first search from the start until it takes a goal.

use super::{BestFirst, Frontier, Guide, Priority};
use crate::maze::{Cost, Directions, Index, Maze};
use crate::search::Solver;
use crate::search::step::{RawStep, StepKind};
use crate::search::walker::Walker;

/// With a guide it is A* or greedy search, and without one Dijkstra's algorithm.
pub(in crate::search) struct Seeker<F, const GUIDED: bool> {
    search: BestFirst<F>,
    guide: Guide,
    reached: Option<Index>,
}

impl<F: Frontier, const GUIDED: bool> Seeker<F, GUIDED> {
    pub fn new(solver: &Solver, maze: &Maze, queue: F) -> Self {
        Self {
            search: BestFirst::new(solver, queue),
            guide: Guide::new(solver, maze),
            reached: None,
        }
    }
}

impl<F: Frontier, const GUIDED: bool> Walker for Seeker<F, GUIDED> {
    fn begin(&mut self, maze: &Maze) {
        self.guide.aim(maze);
        self.search.reset(maze);
        let priority = if GUIDED {
            self.guide.priority(maze.start(), Cost::ZERO)
        } else {
            Priority::of(Cost::ZERO)
        };
        self.search.seed(maze.start_index(), priority);
        self.reached = None;
    }

    #[inline(always)]
    fn advance(&mut self, maze: &Maze) -> Option<RawStep> {
        if self.reached.is_some() {
            return None;
        }
        let index = self.search.take()?;
        let offers = if maze.goal_at(index) {
            self.reached = Some(index);
            Directions::NONE
        } else if GUIDED {
            let cell = maze.size().cell(index);
            self.search.spread(
                maze,
                index,
                StepKind::Forward,
                #[inline(always)]
                |direction, cost| self.guide.priority(cell.moved(direction, 1), cost),
            )
        } else {
            self.search.spread(maze, index, StepKind::Forward, |_, cost| Priority::of(cost))
        };
        Some(self.search.report(StepKind::Forward, index, offers))
    }

    fn path(&self, maze: &Maze) -> Vec<Index> {
        self.search.marks.path_to(maze, self.reached)
    }

    #[cfg(test)]
    fn frontier(&self) -> Vec<Index> {
        self.search.frontier()
    }
}
