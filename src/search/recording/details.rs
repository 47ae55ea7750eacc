//! What only some runs have: rounds, repeated expansions and marks on passages.

use super::{AnyStore, EventLog, Recording};
use crate::maze::{Cell, Cost, Direction};
use crate::search::Algorithm;

impl Recording {
    /// The bound of the round that `step` is in, for a search that works in rounds.
    pub(crate) fn bound(&self, step: usize) -> Option<Cost> {
        Some(self.events()?.round(self.expansions(step))?.bound)
    }

    pub(super) fn begins_round(&self, step: usize) -> bool {
        let round = self.events().and_then(|log| log.round(self.expansions(step)));
        round.is_some_and(|round| round.step as usize == step)
    }

    /// How often `cell` had been expanded after `step`, in all rounds together.
    pub(crate) fn times_expanded(&self, cell: Cell, step: usize) -> usize {
        let (cell, step) = (self.size.index(cell), self.expansions(step));
        match self.events() {
            Some(log) => log.times_expanded(cell, step),
            None => usize::from(self.store().visit(cell, step).is_some()),
        }
    }

    /// The marks after `step` on the passage that leaves `cell` in `direction`, for a solver that
    /// makes one each time it walks a passage.
    pub(crate) fn passage_marks(&self, cell: Cell, direction: Direction, step: usize) -> usize {
        let (Some(log), Some(neighbour)) = (self.events(), self.size.beside(cell, direction))
        else {
            return 0;
        };
        if self.solver.algorithm() != Algorithm::TREMAUX {
            return 0;
        }
        let arrivals = |cell, heading| {
            let visits = log.visits(self.size.index(cell), self.expansions(step));
            visits.filter(|visit| visit.heading == Some(heading)).count()
        };
        arrivals(neighbour, direction) + arrivals(cell, direction.opposite())
    }

    pub(super) fn events(&self) -> Option<&EventLog> {
        match &self.stored {
            AnyStore::Compact(_) => None,
            AnyStore::Events(log) => Some(log),
        }
    }
}
