//! What a solver implements.

use super::recording::Ledger;
use super::step::{RawStep, StepKind};
use crate::maze::{Index, Maze};

/// A search's state, apart from the maze that it searches.
///
/// The provided methods are loops over [`Walker::advance`]. They live here so that each solver
/// gets its own copy with `advance` inlined, and pays for one virtual call a batch.
pub(super) trait Walker: Send {
    /// Forgets any earlier search and sets up the first frontier.
    fn begin(&mut self, maze: &Maze);

    /// Takes one step. After the last, it keeps returning `None`.
    fn advance(&mut self, maze: &Maze) -> Option<RawStep>;

    /// The path from the start to a goal once the search is over, or nothing if there is none.
    fn path(&self, maze: &Maze) -> Vec<Index>;

    /// The cells to which the latest step offered routes, if those need not be its neighbours.
    fn landings(&self) -> &[Index] {
        &[]
    }

    /// The frontier's cells, with the one to be taken next first; for two sides, one after the other.
    #[cfg(test)]
    fn frontier(&self) -> Vec<Index>;

    /// Takes up to `budget` steps, and returns whether the search is over.
    fn skim(&mut self, maze: &Maze, tally: &mut Tally, budget: usize) -> bool {
        drive(self, maze, tally, budget, |_, _| {})
    }

    /// As [`Walker::skim`], and writes each step down.
    fn record(
        &mut self,
        maze: &Maze,
        tally: &mut Tally,
        ledger: &mut Ledger,
        budget: usize,
    ) -> bool {
        drive(self, maze, tally, budget, |step, landings| ledger.push(step, landings))
    }
}

#[inline]
fn drive<W: Walker + ?Sized>(
    walker: &mut W,
    maze: &Maze,
    tally: &mut Tally,
    budget: usize,
    mut each: impl FnMut(RawStep, &[Index]),
) -> bool {
    let mut counted = *tally;
    let over = (0..budget).any(|_| match walker.advance(maze) {
        Some(step) => {
            counted.count(step);
            each(step, walker.landings());
            false
        }
        None => true,
    });
    *tally = counted;
    over
}

/// The running totals of a search.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Tally {
    pub expanded: u32,
    pub peak_frontier: u32,
}

impl Tally {
    #[inline]
    pub(super) fn count(&mut self, step: RawStep) {
        self.expanded += u32::from(step.kind != StepKind::Walk);
        self.peak_frontier = self.peak_frontier.max(step.frontier);
    }
}
