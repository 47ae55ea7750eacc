//! What only some runs have: rounds, repeated expansions and marks on passages.

use super::{EventLog, Recording, Stored};
use crate::maze::{Cell, Cost};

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

    pub(super) fn events(&self) -> Option<&EventLog> {
        match &self.stored {
            Stored::Compact(_) => None,
            Stored::Events(log) => Some(log),
        }
    }
}
