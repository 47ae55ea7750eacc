//! A recorded search, with what showing it needs worked out beforehand.

use std::sync::Arc;

use super::Series;
use super::job::BATCH;
use crate::maze::{Cost, Maze, Route};
use crate::search::{Algorithm, Declined, Outcome, Recorder, Recording, Search, Solver};

/// How far one jump looks for the end of a wavefront.
const LONGEST_JUMP: usize = 1 << 20;

pub(crate) struct Run {
    pub recording: Recording,
    pub route: Arc<Route>,
    pub frontier_sizes: Series,
}

impl Run {
    /// Records a search. `carry_on` is told the steps so far, and may stop it: that gives `None`.
    pub(crate) fn record(
        solver: Solver,
        maze: Arc<Maze>,
        mut carry_on: impl FnMut(usize) -> bool,
    ) -> Option<Result<Self, Declined>> {
        let mut recorder = match Recorder::new(solver, &maze) {
            Ok(recorder) => recorder,
            Err(declined) => return Some(Err(declined)),
        };
        for steps in (0..).step_by(BATCH) {
            if !carry_on(steps) {
                // The maze goes first, since an edit may be waiting for it.
                drop(maze);
                return None;
            }
            if recorder.advance(&maze, BATCH) {
                break;
            }
        }
        let recording = recorder.finish(&maze);
        drop(maze);
        recording.frontier(0, 0);
        Some(Ok(Self {
            route: Arc::new(Route::new(recording.size(), recording.outcome().indices().to_vec())),
            frontier_sizes: Series::sample(recording.last_step(), |step| {
                recording.frontier_size(step) as f64
            }),
            recording,
        }))
    }

    /// The step that ends the wavefront after `step`, or the one before it. A wavefront is the
    /// cells at one whole distance; for a depth-first search, it is one dive.
    pub(crate) fn wavefront(&self, step: usize, forward: bool) -> usize {
        let recording = &self.recording;
        let (expanded, last) = (recording.outcome().expanded(), recording.last_step());
        let dives = recording.solver().algorithm().dives();
        let depth = |step| recording.distance(step).map(Cost::whole);
        let ends = |&step: &usize| match step {
            _ if step == 0 || step >= expanded => step <= expanded || step >= last,
            _ if dives => depth(step + 1) <= depth(step),
            _ => depth(step + 1) != depth(step),
        };
        if forward {
            (step + 1..).take(LONGEST_JUMP).find(ends).unwrap_or(step + LONGEST_JUMP)
        } else {
            (0..step.min(last + 1))
                .rev()
                .take(LONGEST_JUMP)
                .find(ends)
                .unwrap_or(step.saturating_sub(LONGEST_JUMP))
        }
    }
}

/// The best that a maze allows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Shortest {
    NoPath,
    Path { moves: usize, cost: Cost },
}

impl Shortest {
    /// From the outcome of a solver that always finds a cheapest path.
    pub(crate) fn of(outcome: &Outcome) -> Self {
        outcome
            .moves()
            .zip(outcome.cost())
            .map_or(Self::NoPath, |(moves, cost)| Self::Path { moves, cost })
    }

    /// Searches for it, unless `carry_on` says to stop.
    pub(crate) fn find(maze: &Maze, carry_on: impl Fn() -> bool) -> Option<Self> {
        let search = Solver::new(Algorithm::FLOOD).search(maze).ok()?;
        skim(search, maze, carry_on).as_ref().map(Self::of)
    }
}

/// Takes a search to its end without recording it, unless `carry_on` says to stop.
pub(super) fn skim(
    mut search: Search,
    maze: &Maze,
    carry_on: impl Fn() -> bool,
) -> Option<Outcome> {
    while !search.skim(maze, BATCH) {
        if !carry_on() {
            return None;
        }
    }
    Some(search.finish(maze))
}
