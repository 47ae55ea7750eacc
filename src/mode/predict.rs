//! The exercise in which a student clicks the cell that will be expanded next.

use super::Run;
use crate::maze::{Cell, Cost, Maze};
use crate::search::Solver;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Quiz {
    pub right: usize,
    pub asked: usize,
    pub latest: Option<Answer>,
}

/// A guess, with what is needed to explain it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Answer {
    pub solver: Solver,
    /// The step that was guessed at.
    pub step: usize,
    pub guess: Cell,
    pub truth: Cell,
    pub standing: GuessStatus,
    /// What the frontier ranked the true cell by.
    pub key: Cost,
    pub walking: bool,
}

/// Where the guessed cell stood.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum GuessStatus {
    Wall,
    Unreached,
    Expanded,
    /// In the frontier, with this key.
    InFrontier(Cost),
}

impl Quiz {
    /// Marks a guess at `step`. Returns whether there was such a step.
    pub(super) fn mark(&mut self, run: &Run, maze: &Maze, step: usize, guess: Cell) -> bool {
        let recording = &run.recording;
        let Some((truth, key)) = recording
            .current(step)
            .zip(recording.key(step))
            .filter(|_| step <= recording.last_step())
        else {
            return false;
        };
        let standing = match recording.cell(maze, guess, step - 1) {
            None if maze.is_open(guess) => GuessStatus::Unreached,
            None => GuessStatus::Wall,
            Some(state) if state.expanded_at().is_some() => GuessStatus::Expanded,
            Some(state) => GuessStatus::InFrontier(recording.key_of(guess, state.distance())),
        };
        self.asked += 1;
        self.right += usize::from(guess == truth);
        self.latest = Some(Answer {
            solver: recording.solver(),
            step,
            guess,
            truth,
            standing,
            key,
            walking: step > recording.outcome().expanded(),
        });
        true
    }
}
