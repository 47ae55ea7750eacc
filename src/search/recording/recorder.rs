//! Turns a search into a recording, a batch of steps at a time.

use super::descent::Descent;
use super::history::History;
use super::leaps::Leaps;
use super::offers::Offers;
use super::{Ledger, Recording};
use crate::maze::Maze;
use crate::search::parts::Guide;
use crate::search::{Declined, Discipline, Search, Solver};

pub(crate) struct Recorder {
    solver: Solver,
    search: Search,
    ledger: Ledger,
}

impl Recorder {
    pub(crate) fn new(solver: Solver, maze: &Maze) -> Result<Self, Declined> {
        let search = solver.search(maze)?;
        let seeds = solver.algorithm().0.origin.seeds(maze).len();
        let ledger = Ledger::new(maze.size(), seeds, solver.counts_moves(maze));
        Ok(Self { solver, search, ledger })
    }

    /// Records up to `budget` more steps, and returns whether the search is over.
    pub(crate) fn advance(&mut self, maze: &Maze, budget: usize) -> bool {
        self.search.record(maze, &mut self.ledger, budget)
    }

    pub(crate) fn finish(mut self, maze: &Maze) -> Recording {
        self.advance(maze, usize::MAX);
        let Self { solver, mut search, mut ledger } = self;
        let outcome = search.finish(maze);
        drop(search);
        ledger.close();
        let spec = solver.algorithm().0;
        let history: Box<dyn History> = match spec.discipline {
            Discipline::Path => Box::new(Descent::new(&mut ledger, maze)),
            Discipline::Leaping => Box::new(Leaps::new(&mut ledger, maze)),
            _ => Box::new(Offers::new(maze, spec.measure, spec.origin.seeds(maze))),
        };
        let guide = solver.algorithm().estimates().then(|| Guide::new(&solver, maze));
        Recording { solver, size: maze.size(), outcome, ledger, history, guide }
    }
}
