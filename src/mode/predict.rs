//! The exercise in which a student clicks the cell that will be expanded next.

use std::collections::HashSet;

use crate::maze::{Cell, Cost, Maze, Revision};
use crate::search::{Question, Recording, Solver, StepReport};
use crate::translation::tr;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Quiz {
    pub right: usize,
    pub asked: usize,
    pub latest: Option<Answer>,
    /// The steps that have been guessed at, each with its search. Only the first guess is scored.
    scored_steps: HashSet<(Revision, Solver, usize)>,
}

/// A guess, with what is needed to explain it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Answer {
    pub guess: Cell,
    pub status: GuessStatus,
    /// The step that was guessed at.
    pub truth: StepReport,
}

/// What the guessed cell was before the step.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum GuessStatus {
    Wall,
    Unreached,
    Expanded,
    /// It was in the frontier, with this key.
    InFrontier(Cost),
}

impl Answer {
    pub(crate) fn is_right(&self) -> bool {
        self.guess == self.truth.cell
    }
}

impl Quiz {
    /// Marks a guess at `step`, unless the search has no such step.
    pub(super) fn mark(
        &mut self,
        recording: &Recording,
        maze: &Maze,
        step: usize,
        guess: Cell,
    ) -> Result<(), &'static str> {
        let truth = recording.report(maze, step).filter(|truth| truth.step == step);
        let truth = truth.ok_or(tr("This search is over. Press Home to go through it again."))?;
        let status = match recording.state_of(maze, guess, step - 1) {
            None if maze.is_open(guess) || recording.solver().question() == Question::Regions => {
                GuessStatus::Unreached
            }
            None => GuessStatus::Wall,
            Some(state) if !state.in_frontier() => GuessStatus::Expanded,
            Some(state) => GuessStatus::InFrontier(recording.key_of(guess, state.distance())),
        };
        let answer = Answer { guess, status, truth };
        if self.scored_steps.insert((maze.revision(), recording.solver(), step)) {
            self.asked += 1;
            self.right += usize::from(answer.is_right());
        }
        self.latest = Some(answer);
        Ok(())
    }
}
