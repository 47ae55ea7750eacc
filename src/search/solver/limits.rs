//! How much memory a solver needs, and how many steps it may take.

use super::Solver;
use crate::maze::{LANDMARKS, Maze};
use crate::search::spec::Sources;
use crate::search::{Question, State};

/// A search that may expand cells again gives up after this many steps, which record in about 200 MB.
const DEFAULT_BUDGET: usize = 2_000_000;
/// Unless it works in rounds, it has this many more for each cell. That is enough for every heading.
const BUDGET_PER_CELL: usize = 12;
/// An estimate of the bytes that one step takes in an event log.
const BYTES_PER_STEP: usize = 128;

impl Solver {
    /// An estimate of the peak bytes per cell of a search of this maze, its path included.
    /// It is 0 for a puzzle, whose search checks the memory for its states itself.
    pub(crate) fn search_bytes(&self, maze: &Maze) -> usize {
        if self.on(maze).searches_states {
            return 0;
        }
        let queues = self.counts_moves(maze) && !self.uses_h() && !self.algorithm.is_depth_first();
        // The table, and the two arrays that building it takes.
        let landmarks = if self.uses_landmarks() { 8 * (LANDMARKS + 2) } else { 0 };
        landmarks
            + match self.spec().sources {
                _ if self.spec().reports_events => 40 * self.states_per_cell(maze),
                Sources::Both => 26,
                _ if queues => 4,
                _ => 14,
            }
    }

    /// As [`Solver::search_bytes`], while the search is being recorded.
    pub(crate) fn recording_bytes(&self, maze: &Maze) -> usize {
        if self.on(maze).searches_states {
            return 0;
        }
        if self.spec().reports_events {
            let cells = maze.size().cell_count();
            let expected = if self.may_use_its_whole_budget() {
                usize::MAX
            } else {
                cells * self.states_per_cell(maze).max(2)
            };
            return self.search_bytes(maze)
                + 8
                + expected.min(self.step_budget(maze)) * BYTES_PER_STEP / cells;
        }
        self.search_bytes(maze) + if self.counts_moves(maze) { 13 } else { 21 }
    }

    fn states_per_cell(&self, maze: &Maze) -> usize {
        if self.counts_turns() { State::per_cell_with_headings(maze) } else { 1 }
    }

    /// How many steps it takes on this maze before it gives up.
    pub(crate) fn step_budget(&self, maze: &Maze) -> usize {
        match self.settings.max_steps {
            Some(steps) => steps as usize,
            None if self.on(maze).searches_states => usize::MAX,
            None if self.may_use_its_whole_budget() => DEFAULT_BUDGET,
            None if self.spec().reports_events => {
                DEFAULT_BUDGET + BUDGET_PER_CELL * maze.size().cell_count()
            }
            None => usize::MAX,
        }
    }

    /// Whether it may take far more steps than the maze has cells.
    pub(crate) fn may_use_its_whole_budget(&self) -> bool {
        self.works_in_rounds() || self.question() == Question::EveryPath
    }
}
