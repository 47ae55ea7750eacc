//! Turns a search into a recording, a batch of steps at a time.

use super::dfs_history::DfsHistory;
use super::history::History;
use super::jump_history::JumpHistory;
use super::neighbour_history::NeighbourHistory;
use super::{ExpansionLog, Recording};
use crate::maze::Maze;
use crate::search::parts::Estimator;
use crate::search::{Declined, FrontierOrder, Search, Solver};

pub(crate) struct Recorder {
    solver: Solver,
    search: Search,
    log: ExpansionLog,
}

impl Recorder {
    pub(crate) fn new(solver: Solver, maze: &Maze) -> Result<Self, Declined> {
        let search = solver.search(maze)?;
        let sources = solver.algorithm().0.sources.cells(maze).len();
        let log = ExpansionLog::new(maze.size(), sources, solver.counts_moves(maze));
        Ok(Self { solver, search, log })
    }

    /// Records up to `budget` more steps, and returns whether the search is over.
    pub(crate) fn advance(&mut self, maze: &Maze, budget: usize) -> bool {
        self.search.record(maze, &mut self.log, budget)
    }

    pub(crate) fn finish(mut self, maze: &Maze) -> Recording {
        self.advance(maze, usize::MAX);
        let Self { solver, mut search, mut log } = self;
        let outcome = search.finish(maze);
        drop(search);
        log.close();
        let spec = solver.algorithm().0;
        let history: Box<dyn History> = match spec.frontier_order {
            FrontierOrder::Path => Box::new(DfsHistory::new(&mut log, maze)),
            FrontierOrder::MinFOfJumps => Box::new(JumpHistory::new(&mut log, maze)),
            _ => Box::new(NeighbourHistory::new(maze, spec.measure, spec.sources.cells(maze))),
        };
        let estimator = solver.algorithm().has_heuristic().then(|| Estimator::new(&solver, maze));
        Recording { solver, size: maze.size(), outcome, log, history, estimator }
    }
}
