//! What the user can ask of Compare mode.

use std::sync::Arc;

use super::Compare;
use crate::maze::{Cell, Maze, Moves};
use crate::mode::{PaneSource, Quiz, SolverPane, TimelineAction};
use crate::search::{Algorithm, Question, RegionOptions, RegionsOf, Solver};
use crate::translation::tr;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum CompareAction {
    Select(usize),
    SetSolver(usize, Solver),
    Find(Question),
    /// Asks for the regions of the cells that the file gave as 1, which are these.
    FindIslands(RegionsOf),
    RegionsOf(RegionsOf),
    Neighbours(Moves),
    /// Fills only the region of a cell or, with none, every region.
    FillFrom(Option<Cell>),
    /// Goes to the step of a path or a region, by its number from 1.
    GoToResult(usize),
    Add,
    /// Adds a pane whose search of a puzzle marks cells and not states.
    AddCellsOnly,
    Close(usize),
    /// Begins or ends the exercise.
    Predict(bool),
    Guess(Cell),
    ShowTree(bool),
    /// Goes to the step that found the selected pane's route to a cell.
    GoToCell(Cell),
    GoToDifference,
    /// Selects a pane of the user's code, and goes to its first wrong step.
    GoToFault(usize),
}

impl Compare {
    /// It takes the place of a built-in solver that cannot search the puzzle, if there is one.
    fn add_cells_only(&mut self) -> Result<(), &'static str> {
        let is_idle = |pane: &SolverPane| pane.user_solver().is_none() && pane.refusal().is_some();
        let place = self.panes.iter().position(is_idle).unwrap_or(self.panes.len());
        if place == Self::MAX_PANES {
            return Err(tr("There is no room for another pane. Close one first."));
        }
        let selected = &self.panes[self.selected];
        let solver = if selected.built_in_run().is_some() {
            selected.solver()
        } else {
            Algorithm::BFS.into()
        };
        self.set_source(place, PaneSource::Solver(solver.marking_only_cells()));
        Ok(())
    }

    /// Returns a message for the user if the action is not possible.
    pub(crate) fn apply(&mut self, action: CompareAction, maze: &Maze) -> Result<(), &'static str> {
        let (count, step) = (self.panes.len(), self.timeline.step());
        let is_current = self.revision == Some(maze.revision());
        let run = if is_current { self.inspected().cloned() } else { None };
        match action {
            CompareAction::Predict(true) | CompareAction::Guess(_)
                if self.panes[self.selected].user_solver().is_some() =>
            {
                return Err(tr("Predict needs a pane with one of the built-in solvers."));
            }
            CompareAction::Predict(on) => {
                self.quiz = on.then(Quiz::default);
                let over = run.is_some_and(|run| step >= run.recording.last_step());
                self.timeline.apply(TimelineAction::Seek(if on && over { 0 } else { step }));
            }
            CompareAction::Guess(cell) => {
                if let Some((quiz, run)) = self.quiz.as_mut().zip(run) {
                    quiz.mark(&run.recording, maze, step + 1, cell)?;
                    self.timeline.apply(TimelineAction::Step(1));
                }
            }
            CompareAction::GoToCell(cell) => {
                let state = run.and_then(|run| run.recording.state_of(maze, cell, usize::MAX));
                let state = state.ok_or(tr("This search never reaches that cell."))?;
                self.timeline.apply(TimelineAction::Seek(state.reached_at()));
            }
            CompareAction::GoToDifference => {
                let others = self.panes.iter().filter_map(SolverPane::current);
                let first = run.and_then(|run| {
                    others
                        .filter(|other| !Arc::ptr_eq(other, &run))
                        .filter_map(|other| run.recording.first_difference(&other.recording))
                        .min()
                });
                let first = first.ok_or(tr("The panes expand the same cells at every step."))?;
                self.timeline.apply(TimelineAction::Seek(first));
            }
            CompareAction::Find(question) => self.set_question(question),
            CompareAction::FindIslands(land) => self.find_islands(land),
            CompareAction::RegionsOf(of) => {
                self.change_region_options(|options| RegionOptions { of, at: None, ..options })
            }
            CompareAction::Neighbours(moves) => {
                self.change_region_options(|options| options.neighbours(moves))
            }
            CompareAction::FillFrom(Some(cell)) => self.fill_from(cell, maze),
            CompareAction::FillFrom(None) => {
                self.change_region_options(|options| RegionOptions { at: None, ..options })
            }
            CompareAction::GoToResult(number) => {
                let found = run.and_then(|run| {
                    run.recording.result_steps().get(number.checked_sub(1)?).copied()
                });
                self.timeline.apply(TimelineAction::Seek(
                    found.ok_or(tr("There are not that many."))? as usize,
                ));
            }
            CompareAction::ShowTree(on) => self.shows_tree = on,
            CompareAction::Select(pane) => self.selected = pane.min(count - 1),
            CompareAction::SetSolver(pane, solver) if pane < count => {
                self.set_source(pane, PaneSource::Solver(solver))
            }
            CompareAction::GoToFault(pane) => {
                let step = self.fault(pane).ok_or(tr("This run has no wrong step."))?.step;
                self.selected = pane;
                self.timeline.apply(step.map_or(TimelineAction::End, TimelineAction::Seek));
            }
            CompareAction::Add if count < Self::MAX_PANES => {
                let unused = |&algorithm: &Algorithm| {
                    self.panes.iter().all(|pane| pane.solver().algorithm() != algorithm)
                };
                let algorithms = self.question().algorithms();
                let algorithm = algorithms.iter().copied().find(unused).unwrap_or(algorithms[0]);
                let solver = Solver::new(algorithm).with_region_options(self.region_options());
                self.set_source(count, PaneSource::Solver(solver));
            }
            CompareAction::AddCellsOnly => self.add_cells_only()?,
            CompareAction::Close(pane) if pane < count && count > 1 => {
                self.panes.remove(pane);
                for pane in &mut self.panes {
                    pane.forget_shortage();
                }
                self.selected = (self.selected - usize::from(self.selected > pane)).min(count - 2);
                self.stopwatch = None;
            }
            CompareAction::SetSolver(..) | CompareAction::Add | CompareAction::Close(_) => {}
        }
        Ok(())
    }
}
