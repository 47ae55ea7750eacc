//! The interface in front of the different ways of remembering a frontier.

use super::ExpansionLog;
use crate::maze::{Cost, Index, Maze};

/// The way by which a search knows to reach a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Predecessor {
    /// `None` for a cell where the search began.
    pub parent: Option<Index>,
    pub distance: Cost,
    /// The step that found this way.
    pub step: u32,
}

impl Predecessor {
    /// Of a cell where a search began.
    pub(super) const ROOT: Self = Self { parent: None, distance: Cost::ZERO, step: 0 };
}

/// What a recording knows about its frontier. The [`ExpansionLog`] knows the expansions.
/// Steps count expansions here, and are never past the last.
pub(super) trait History: Send + Sync {
    fn size(&self, log: &ExpansionLog, step: u32) -> u32 {
        log.frontier(step)
    }

    /// Whether the frontier holds a cell after `step`.
    fn holds(&self, log: &ExpansionLog, index: Index, step: u32) -> bool;

    /// The best way to a cell that was known after `step`.
    fn predecessor(
        &self,
        log: &ExpansionLog,
        maze: &Maze,
        index: Index,
        step: u32,
    ) -> Option<Predecessor>;

    /// The offers that stand after `step`, oldest first, each as its cell and the step that made
    /// it; or `None` if listing them would take more than about `effort` steps of work.
    fn list(&self, log: &ExpansionLog, step: u32, effort: usize) -> Option<Vec<(Index, u32)>>;

    /// As [`History::list`], but it may leave out any offer that is not among the `most` to be taken next.
    fn front(
        &self,
        log: &ExpansionLog,
        step: u32,
        _most: usize,
        effort: usize,
    ) -> Option<Vec<(Index, u32)>> {
        self.list(log, step, effort)
    }

    /// An even share of the frontier's cells, found in about `effort` steps of work.
    fn sketch(&self, _ledger: &ExpansionLog, _step: u32, _effort: usize) -> Vec<Index> {
        Vec::new()
    }

    /// The cells to which `step` offered routes.
    fn offered(&self, _ledger: &ExpansionLog, _step: u32) -> Vec<Index> {
        Vec::new()
    }

    /// The offers up to `step` that leapt over cells: where each landed, and the step that made it.
    fn jumps(&self, _step: u32) -> &[(Index, u32)] {
        &[]
    }

    fn bytes(&self) -> usize;
}
