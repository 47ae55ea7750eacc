//! Turns a search into a recording, a batch of steps at a time.

use super::compact::CompactStore;
use super::{AnyStore, EventLogBuilder, ExpansionLog, Recording};
use crate::maze::Maze;
use crate::search::parts::Estimator;
use crate::search::{Declined, Search, Solver};

pub(crate) struct Recorder {
    solver: Solver,
    search: Search,
    log: GrowingLog,
}

enum GrowingLog {
    Compact(ExpansionLog),
    Events(Box<EventLogBuilder>),
}

impl Recorder {
    pub(crate) fn new(solver: Solver, maze: &Maze) -> Result<Self, Declined> {
        let (search, size) = (solver.search(maze)?, maze.size());
        let log = if solver.spec().reports_events {
            GrowingLog::Events(
                EventLogBuilder::new(size, solver.frontier_is_path(), search.stepper.events())
                    .into(),
            )
        } else {
            let sources = solver.spec().sources.cells(maze).len();
            GrowingLog::Compact(ExpansionLog::new(size, sources, solver.counts_moves(maze)))
        };
        Ok(Self { solver, search, log })
    }

    /// Records up to `steps` more steps, and returns whether the search is over.
    pub(crate) fn advance(&mut self, maze: &Maze, steps: usize) -> bool {
        let log = match &mut self.log {
            GrowingLog::Compact(log) => return self.search.record(maze, log, steps),
            GrowingLog::Events(log) => log,
        };
        for _ in 0..steps {
            if self.search.step(maze).is_none() {
                return true;
            }
            log.push_step(self.search.stepper.events());
        }
        false
    }

    pub(crate) fn finish(mut self, maze: &Maze) -> Recording {
        self.advance(maze, usize::MAX);
        let Self { solver, mut search, log } = self;
        let outcome = search.finish(maze);
        drop(search);
        let stored = match log {
            GrowingLog::Compact(log) => {
                AnyStore::Compact(CompactStore::new(log, solver, maze).into())
            }
            GrowingLog::Events(log) => AnyStore::Events(log.finish().into()),
        };
        let estimator = solver.uses_h().then(|| Estimator::new(&solver, maze));
        Recording { solver, size: maze.size(), outcome, stored, estimator }
    }
}
