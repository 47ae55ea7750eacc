//! Turns a search into a recording, a batch of steps at a time.

use super::compact::CompactStore;
use super::{ExpansionLog, Recording, Stored};
use crate::maze::Maze;
use crate::search::parts::Estimator;
use crate::search::{Declined, Search, Solver};

pub(crate) struct Recorder {
    solver: Solver,
    search: Search,
    log: ExpansionLog,
}

impl Recorder {
    pub(crate) fn new(solver: Solver, maze: &Maze) -> Result<Self, Declined> {
        let search = solver.search(maze)?;
        let sources = solver.spec().sources.cells(maze).len();
        let log = ExpansionLog::new(maze.size(), sources, solver.counts_moves(maze));
        Ok(Self { solver, search, log })
    }

    /// Records up to `steps` more steps, and returns whether the search is over.
    pub(crate) fn advance(&mut self, maze: &Maze, steps: usize) -> bool {
        self.search.record(maze, &mut self.log, steps)
    }

    pub(crate) fn finish(mut self, maze: &Maze) -> Recording {
        self.advance(maze, usize::MAX);
        let Self { solver, mut search, log } = self;
        let outcome = search.finish(maze);
        drop(search);
        let stored = Stored::Compact(CompactStore::new(log, solver, maze).into());
        let estimator =
            solver.spec().frontier_order.uses_h().then(|| Estimator::new(&solver, maze));
        Recording { solver, size: maze.size(), outcome, stored, estimator }
    }
}
