//! What a solver implements.

use super::event::Event;
use super::expansion_log::ExpansionLog;
use super::outcome::{Ending, SearchCounts};
use super::step::RawStep;
use crate::maze::{Index, Maze};

/// Whether a maze is small enough for the textbook loops of `bfs.rs`, `dfs.rs` and `flood.rs`. On a
/// larger one, the fast paths beside them take the same steps in less time and memory.
pub(super) fn is_small(maze: &Maze) -> bool {
    maze.size().cell_count() <= 32 * 32
}

/// A search's state, apart from the maze that it searches.
///
/// The provided methods are loops over [`Stepper::step`]. They are here so that each solver gets
/// its own copy with `step` inlined, and pays for one virtual call a batch.
pub(super) trait Stepper: Send {
    /// Forgets any earlier search and sets up the first frontier.
    fn begin(&mut self, maze: &Maze);

    /// Expands one cell. After the last step, it keeps returning `None`.
    fn step(&mut self, maze: &Maze) -> Option<RawStep>;

    /// How the search ended, once it is over.
    fn ending(&self, maze: &Maze) -> Ending;

    /// Says that about so many searches of this maze will follow, for which a table may pay.
    fn expect_searches(&mut self, _count: usize) {}

    /// The events of the latest step, if the solver reports any.
    fn events(&self) -> &[Event] {
        &[]
    }

    /// The cells that the latest step generated, if those need not be its neighbours.
    fn jump_points(&self) -> &[Index] {
        &[]
    }

    /// Takes up to `steps` steps, and returns whether the search is over.
    fn run_for(&mut self, maze: &Maze, counts: &mut SearchCounts, steps: usize) -> bool {
        run_loop(self, maze, counts, steps, |_, _| {})
    }

    /// As [`Stepper::run_for`], and adds each step to `log`.
    fn record(
        &mut self,
        maze: &Maze,
        counts: &mut SearchCounts,
        log: &mut ExpansionLog,
        steps: usize,
    ) -> bool {
        run_loop(self, maze, counts, steps, |step, jump_points| log.push(step, jump_points))
    }
}

#[inline]
fn run_loop<S: Stepper + ?Sized>(
    stepper: &mut S,
    maze: &Maze,
    counts: &mut SearchCounts,
    steps: usize,
    mut on_step: impl FnMut(RawStep, &[Index]),
) -> bool {
    // A local copy stays in registers.
    let (mut local_counts, mut is_over) = (*counts, false);
    for _ in 0..steps {
        let Some(step) = stepper.step(maze) else {
            is_over = true;
            break;
        };
        local_counts.count(step);
        on_step(step, stepper.jump_points());
    }
    *counts = local_counts;
    is_over
}
