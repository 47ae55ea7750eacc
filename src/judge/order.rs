//! The rules for which cell of the frontier may come next.
//!
//! Most give each cell a key and allow any cell with the least, so neighbour order and ties are free.

use crate::maze::{Cell, Cost};
use crate::search::Heuristic;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum ExpansionOrder {
    /// Any cell of the frontier.
    Any,
    /// A neighbour of the latest taken cell that has an untaken one: recursion, or a stack that
    /// marks a cell when it is popped.
    Recursive,
    /// One of the latest batch of newly found cells: a stack that marks a cell when it is pushed.
    Stack,
    BestFirst(PriorityRule),
    /// What A* does with any consistent heuristic: it takes a cell by a cheapest route, and none
    /// that is farther than the goal.
    AnyAStar,
}

/// The key of a best-first search.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct PriorityRule {
    pub(super) adds_g: bool,
    pub(super) heuristic: Heuristic,
    pub(super) scaling: Scaling,
    pub(super) relaxing: Relaxing,
}

/// What is done to the estimate.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Scaling {
    None,
    Doubled,
    Squared,
}

/// Which cells are given a cheaper route when one is found.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Relaxing {
    Never,
    InFrontier,
    /// Taken cells too, which are then expanded again.
    Reopening,
}

impl ExpansionOrder {
    pub(super) const MIN_DISTANCE: Self = Self::BestFirst(PriorityRule::g_plus(Heuristic::Zero));

    pub(super) fn relaxing(self) -> Relaxing {
        match self {
            Self::BestFirst(priority) => priority.relaxing,
            _ => Relaxing::InFrontier,
        }
    }
}

impl PriorityRule {
    pub(super) const fn g_plus(heuristic: Heuristic) -> Self {
        Self { adds_g: true, heuristic, scaling: Scaling::None, relaxing: Relaxing::InFrontier }
    }

    pub(super) fn key(self, g: Cost, cell: Cell, targets: &[Cell]) -> Cost {
        if self.heuristic == Heuristic::Zero {
            return g;
        }
        let to = |target: &Cell| {
            self.heuristic.across([cell.x.abs_diff(target.x), cell.y.abs_diff(target.y), 0])
        };
        let h = targets.iter().map(to).min().unwrap_or_default();
        let h = match self.scaling {
            Scaling::None => h,
            Scaling::Doubled => h + h,
            Scaling::Squared => Cost::from_bits((h.bits() as f64 * h.to_f64()) as u64),
        };
        if self.adds_g { g + h } else { h }
    }
}
