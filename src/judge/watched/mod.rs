//! What a watched copy of a program logs, and the steps of its search among that.

mod lines;
mod missed;
mod stream;
mod trace;

pub(crate) use lines::{Entry, LineTrace, Shape, Value, Variable};
pub(crate) use missed::Rejection;
pub(super) use stream::{Stream, streams};
pub(super) use trace::{EventKind, max_events};
pub(crate) use trace::{MAX_LINES, Trace};

use super::Position;

/// Steps that were worked out from a trace, as against those that a program prints.
#[derive(Clone, Debug)]
pub(crate) struct WatchedSteps {
    /// For each step, the position of its event in the trace.
    pub(super) events: Vec<usize>,
    /// For each step, the cells that the program then added to its frontier, if that was seen.
    pub added: Option<Vec<Vec<Position>>>,
    pub(super) stream: Stream,
    pub(super) trust: Trust,
}

/// Steps that are worked out may be the wrong ones, so a fault in them counts only with other evidence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Trust {
    /// One known bug explains the steps of many runs.
    Proof,
    /// They only say where a wrong answer came from.
    Explanation,
    /// The same, and their order means nothing: they are the cells as it found them, not as it took them.
    Unordered,
}

impl WatchedSteps {
    /// The variable that the cells were taken from or marked in.
    pub(crate) fn container(&self) -> &str {
        &self.stream.container
    }

    /// Whether it took them from there, as against marking them.
    pub(crate) fn are_taken(&self) -> bool {
        self.stream.kind == EventKind::Take
    }

    /// The cell that an entry of a variable stands for, by its numbers.
    pub(crate) fn cell_of(&self, numbers: &[i32], width: u32) -> Option<Position> {
        self.stream.reading.cell_of_variable(numbers, width)
    }
}
