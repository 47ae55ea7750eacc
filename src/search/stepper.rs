//! What a solver implements.

use super::recording::ExpansionLog;
use super::step::{RawStep, StepKind};
use crate::maze::{Index, Maze};

/// A search's state, apart from the maze that it searches.
///
/// The provided methods are loops over [`Stepper::advance`]. They live here so that each solver
/// gets its own copy with `advance` inlined, and pays for one virtual call a batch.
pub(super) trait Stepper: Send {
    /// Forgets any earlier search and sets up the first frontier.
    fn begin(&mut self, maze: &Maze);

    /// Takes one step. After the last, it keeps returning `None`.
    fn advance(&mut self, maze: &Maze) -> Option<RawStep>;

    /// The path from the start to a goal once the search is over, or nothing if there is none.
    fn path(&self, maze: &Maze) -> Vec<Index>;

    /// The cells to which the latest step offered routes, if those need not be its neighbours.
    fn jump_points(&self) -> &[Index] {
        &[]
    }

    /// The frontier's cells, with the one to be taken next first; for two sides, one after the other.
    #[cfg(test)]
    fn frontier(&self) -> Vec<Index>;

    /// Takes up to `budget` steps, and returns whether the search is over.
    fn run_for(&mut self, maze: &Maze, counts: &mut SearchCounts, budget: usize) -> bool {
        drive(self, maze, counts, budget, |_, _| {})
    }

    /// As [`Stepper::run_for`], and writes each step down.
    fn record(
        &mut self,
        maze: &Maze,
        counts: &mut SearchCounts,
        log: &mut ExpansionLog,
        budget: usize,
    ) -> bool {
        drive(self, maze, counts, budget, |step, jump_points| log.push(step, jump_points))
    }
}

#[inline]
fn drive<W: Stepper + ?Sized>(
    stepper: &mut W,
    maze: &Maze,
    counts: &mut SearchCounts,
    budget: usize,
    mut each: impl FnMut(RawStep, &[Index]),
) -> bool {
    let mut counted = *counts;
    let over = (0..budget).any(|_| match stepper.advance(maze) {
        Some(step) => {
            counted.count(step);
            each(step, stepper.jump_points());
            false
        }
        None => true,
    });
    *counts = counted;
    over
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
