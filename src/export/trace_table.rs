//! The table in which a student writes the queue or the stack after each step.

use crate::maze::Maze;
use crate::scene::{Look, Priorities, with_memory};
use crate::search::Recording;
use crate::translation::{tr, tr_in};

/// A longer search has no such table.
pub(crate) const MAX_STEPS: usize = 150;

#[derive(Debug, thiserror::Error)]
#[error("{}", tr!(
    "a trace table holds up to {limit} steps, and this search takes {steps}; use a smaller maze",
    limit = MAX_STEPS,
    steps = self.0
))]
pub(crate) struct TooManySteps(usize);

/// Each row has the step, its cell and the frontier after it. The first row is the heading.
#[derive(Clone, Default)]
pub(crate) struct TraceTable(pub Vec<[String; 3]>);

impl TraceTable {
    pub(super) fn of(recording: &Recording, maze: &Maze, look: Look) -> Result<Self, TooManySteps> {
        let steps = recording.outcome().expanded();
        if steps > MAX_STEPS {
            return Err(TooManySteps(steps));
        }
        let heading =
            [tr_in("trace table", "Step"), tr("Cell"), recording.solver().frontier_name(maze)];
        let mut rows = vec![heading.map(str::to_owned)];
        for step in 0..=steps {
            let cell = recording.step(step).map_or("–".to_owned(), |visit| {
                let cell = look.cell(maze.size().cell(visit.cell), maze.size());
                with_memory(cell, &recording.memory_label(visit.memory))
            });
            let mut sides = Vec::new();
            for side in look.frontier(recording, maze, step, Priorities::Shown) {
                // A line may break between two entries, but not inside one.
                let entries: Vec<String> =
                    side.iter().map(|entry| entry.replace(' ', "\u{a0}")).collect();
                sides.push(if entries.is_empty() {
                    tr_in("trace table", "empty").to_owned()
                } else {
                    entries.join(" ")
                });
            }
            rows.push([step.to_string(), cell, sides.join(" | ")]);
        }
        Ok(Self(rows))
    }

    /// The same table to be filled in, with step 0 as an example. It has rows for more than `steps`
    /// steps, so that its length does not give the answer away.
    pub(super) fn blank(&self, steps: usize) -> Self {
        let mut rows = self.0[..2].to_vec();
        for step in 1..=(steps + 1).next_multiple_of(5) {
            rows.push([step.to_string(), String::new(), String::new()]);
        }
        Self(rows)
    }
}
