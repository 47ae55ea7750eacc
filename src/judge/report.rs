//! The result of a check, and the judging of a saved run.

use std::borrow::Cow;
use std::sync::Arc;

use super::answer::{Claim, follow_path};
use super::convention::{DistanceUnit, LengthUnit};
use super::error_line::line_in_errors;
use super::graph::{Graph, SearchFrom};
use super::habits::Habits;
use super::watched::{Rejection, Trace, Trust};
use super::{
    Assignment, CheckError, CheckSetup, Convention, Doubt, ExpectedAlgorithm, Fault, Hint,
    InputFormat, InputOrigin, Position, Trial, Untested,
};
use crate::judge::printed::{CellOrder, PrintedRun};
use crate::maze::{Index, Maze};
use crate::translation::tr;

/// The judge keeps about 25 bytes for each cell, and a pane far more for each step.
const MAX_CELLS: usize = 1 << 22;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Outcome {
    Right,
    Wrong(Fault),
    CannotTell(Doubt),
}

pub(crate) struct Report {
    pub outcome: Outcome,
    /// The run that the outcome is about or, if that is right, the first.
    pub trial: Trial,
    /// The number of its maze among those checked, from 0.
    pub maze_number: usize,
    pub hint: Option<Hint>,
    /// How many mazes were run, up to the first that failed.
    pub runs: usize,
    pub convention: Convention,
    /// Whether there were steps to judge.
    pub judged_steps: bool,
    /// Whether there were answers to judge.
    pub judged_answers: bool,
    /// Whether the mazes were run a second time, with costs that the user had not asked for.
    pub tried_costs: bool,
    pub untested: Vec<Untested>,
    pub warnings: Vec<String>,
    pub assumptions: Vec<String>,
    pub assignment: Assignment,
    /// The line of the source that prints the steps, if it prints them.
    pub(super) printing_line: Option<usize>,
    /// Of the small seeded mazes, how many it fails. They are run when a given maze is checked.
    pub other_failures: usize,
    /// Set for a cell that it should have gone to, once its lines have been logged.
    pub missed: Option<Missed>,
    /// The maze that is written into the program, if others were put in its place.
    pub own_maze: Option<Arc<Maze>>,
    /// The name of the function that was called with each maze, if one was.
    pub function: Option<String>,
}

/// What a run answered, whether or not that is right.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum GivenAnswer {
    NoPath,
    /// It only says that there is a path.
    Yes,
    Number(f64),
    /// A path with this many moves.
    Path(usize),
}

/// A cell that a search never added to its frontier.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Missed {
    pub cell: Position,
    /// The step that took a neighbour of it, from 1.
    pub step: usize,
    /// `None` if the program never looked at it.
    pub rejection: Option<Rejection>,
}

/// Fails for a maze that the judge does not cover.
pub(super) fn check_coverage(maze: &Maze) -> Result<(), String> {
    if maze.size().floors() > 1 {
        Err(tr("the judge does not cover mazes with several floors").to_owned())
    } else if maze.size().cell_count() > MAX_CELLS {
        Err(tr("the judge takes mazes of up to 4,194,304 cells").to_owned())
    } else {
        Ok(())
    }
}

impl Report {
    /// A report on the first of `trials`, with no fault yet. It has any doubt that concerns them all.
    pub(super) fn new(trials: &[Trial], setup: &CheckSetup, habits: &Habits) -> Self {
        let has_steps = trials.iter().any(|trial| !trial.printed.steps.is_empty());
        // Saying that there is no path is an answer, but not one to a maze that has a path.
        let gives_paths = trials.iter().any(|trial| trial.answer.claim == Claim::Path);
        let gives_only_no_path = trials.iter().all(|trial| trial.answer.claim == Claim::NoPath);
        let is_compared = setup.assignment == Assignment::SameOutput;
        let mut report = Self {
            outcome: Outcome::Right,
            trial: trials[0].clone(),
            maze_number: 0,
            hint: None,
            runs: trials.len(),
            convention: habits.convention,
            judged_steps: has_steps && !setup.rules().orders.is_empty(),
            judged_answers: gives_paths || gives_only_no_path || is_compared,
            tried_costs: false,
            untested: Vec::new(),
            warnings: Vec::new(),
            assumptions: Vec::new(),
            assignment: setup.assignment,
            printing_line: None,
            other_failures: 0,
            missed: None,
            own_maze: setup.input.shape.own_maze.clone(),
            function: match &setup.input.origin {
                InputOrigin::Function(name) => Some(name.clone()),
                _ => None,
            },
        };
        report
            .assumptions
            .extend(trials[0].transcript.as_ref().and(how_it_was_given(&setup.input)));
        if is_compared {
            return report;
        }
        // A saved list of steps has no answer to give, but a program must give one.
        let is_list_of_steps = report.judged_steps && trials[0].transcript.is_none();
        if let Some(line) = habits.unclear_line() {
            report.outcome = Outcome::CannotTell(Doubt::UnclearLine(line.to_owned()));
        } else if !report.judged_answers && !is_list_of_steps {
            report.outcome =
                Outcome::CannotTell(if has_steps { Doubt::NoAnswer } else { Doubt::Unreadable });
        }
        report.state_convention(trials);
        report.warn(trials, setup);
        report
    }

    pub(crate) fn of_saved_run(
        maze: Maze,
        mut printed: PrintedRun,
        setup: &CheckSetup,
    ) -> Result<Self, CheckError> {
        check_coverage(&maze).map_err(CheckError::Unfit)?;
        if setup.expected == ExpectedAlgorithm::Any && printed.is_bare_list {
            printed.path = Some(printed.steps.drain(..).map(|step| step.cell).collect());
        }
        let (mut trials, rules) = ([Trial::of_saved_run(maze, printed)], setup.rules());
        let habits = Habits::learn(&mut trials, setup);
        let (mut report, [trial]) = (Self::new(&trials, setup, &habits), &trials);
        if let Some(doubt) = habits.convention_doubt {
            report.outcome = Outcome::CannotTell(doubt);
        } else if let Some(fault) = trial.fault(&rules, habits.convention) {
            report.outcome = Outcome::Wrong(fault);
            report.hint = habits.hint(&trials, setup);
        } else if let Some(doubt) = trial.doubt(&rules) {
            report.outcome = Outcome::CannotTell(doubt);
        }
        Ok(report)
    }

    pub(crate) fn fault(&self) -> Option<&Fault> {
        if let Outcome::Wrong(fault) = &self.outcome { Some(fault) } else { None }
    }

    /// The line of the source that made a step, which counts from 1.
    pub(crate) fn line_of_step(&self, step: usize) -> Option<usize> {
        let Some(watched) = &self.trial.watched else { return self.printing_line };
        Some(self.trial.trace.line_of(*watched.events.get(step.checked_sub(1)?)?))
    }

    /// The position of that line among those that were logged.
    pub(crate) fn moment_of_step(&self, step: usize) -> Option<usize> {
        self.trial.trace.moment_of(*self.trial.watched.as_ref()?.events.get(step.checked_sub(1)?)?)
    }

    /// The line of its fault: where it crashed, or turned a missed cell away, or made its wrong step, or
    /// else made its last.
    pub(crate) fn line(&self) -> Option<usize> {
        let fault = self.fault()?;
        let errors = self.trial.finished().filter(|_| fault.cause.is_of_the_process());
        let step = fault.step.unwrap_or(self.trial.printed.steps.len());
        let crash_line = errors.and_then(|finished| line_in_errors(&finished.stderr));
        let rejection = self.missed.as_ref().and_then(|missed| missed.rejection.as_ref());
        let rejecting_line = rejection.map(|rejection| rejection.line);
        crash_line.or(rejecting_line).or(self.line_of_step(step)).or(self.trial.trace.last_line())
    }

    /// Its steps were worked out, and do not fit its algorithm although its answers are right.
    pub(super) fn set_steps_aside(&mut self, expected: ExpectedAlgorithm) {
        self.judged_steps = false;
        if self.outcome == Outcome::CannotTell(Doubt::NoAnswer) {
            self.outcome = Outcome::CannotTell(Doubt::Unreadable);
        }
        let algorithm = expected.title();
        self.warnings.push(tr!("Only its answers were judged. The cells that it was seen to visit are not in the order of {algorithm}.", algorithm));
    }

    pub(crate) fn answer(&self) -> Option<GivenAnswer> {
        let answer = &self.trial.answer;
        match (answer.claim, answer.length) {
            (Claim::NoPath, _) => Some(GivenAnswer::NoPath),
            (Claim::Path, Some(length)) => Some(GivenAnswer::Number(length.value)),
            (Claim::Path, None) if answer.lists.is_empty() => Some(GivenAnswer::Yes),
            (Claim::Path, None) => Some(GivenAnswer::Path(self.path().len().saturating_sub(1))),
            _ => None,
        }
    }

    /// The cell that the numbers in one of the program's variables stand for.
    pub(crate) fn cell_of(&self, numbers: &[i32]) -> Option<Position> {
        match (&self.trial.watched, numbers) {
            (Some(watched), _) => watched.cell_of(numbers, self.trial.maze.size().width()),
            (None, &[first, second]) => Some(self.convention.position([first, second])),
            (None, _) => None,
        }
    }

    pub(crate) fn steps(&self) -> Vec<Position> {
        self.trial.positions(self.convention).collect()
    }

    /// The path of its answer with the start and the goal; or, if that is broken, its cells that are in
    /// the maze. Of several paths, it is the first that is broken, or else a shortest one.
    pub(crate) fn path(&self) -> Vec<Index> {
        let (maze, position_of) = (&self.trial.maze, |pair| self.convention.position(pair));
        let (graph, mut legal_paths) = (Graph::new(Cow::Borrowed(maze), false), Vec::new());
        for path in self.trial.answer.lists.iter().flat_map(|list| list.paths(maze)) {
            let Ok(legal) = follow_path(&graph, SearchFrom::Start, &path, position_of) else {
                let positions = path.positions(Position::of(maze.start()), position_of);
                return positions
                    .iter()
                    .filter_map(|position| position.index(maze.size()))
                    .collect();
            };
            legal_paths.push(legal);
        }
        legal_paths.into_iter().min_by_key(|(cost, _)| *cost).unwrap_or_default().1
    }

    fn state_convention(&mut self, trials: &[Trial]) {
        let Convention { cell_order, base, count, from, .. } = self.convention;
        if let Some(watched) = trials.iter().find_map(|trial| trial.watched.as_ref()) {
            let name = watched.container();
            self.assumptions.push(match watched.trust {
                _ if watched.are_taken() => {
                    tr!("Its steps are the cells that it takes from {name}.", name)
                }
                Trust::Unordered => {
                    tr!("Its steps are the cells that it puts into {name}, in any order.", name)
                }
                _ => tr!("Its steps are the cells that it puts into {name}.", name),
            });
        }
        if trials.iter().any(|trial| trial.prints_steps() || trial.answer.lists_cells()) {
            self.assumptions.push(match cell_order {
                CellOrder::RowFirst => {
                    tr!("It prints the row first, and counts from {base}.", base)
                }
                CellOrder::ColumnFirst => {
                    tr!("It prints the column first, and counts from {base}.", base)
                }
            });
        }
        if trials.iter().any(|trial| trial.answer.length.is_some()) && !self.assignment.is_a_count()
        {
            let has_costs = trials.iter().any(|trial| !trial.maze.has_unit_moves());
            let sentence = match count {
                LengthUnit::Cells => {
                    tr("Its length counts cells, which is one more than the moves.")
                }
                LengthUnit::Moves if has_costs => {
                    tr("Its length counts moves or their cost, without the start.")
                }
                LengthUnit::Moves => tr("Its length counts moves."),
            };
            self.assumptions.push(sentence.to_owned());
        }
        if let DistanceUnit::PowerOfTen(power) = self.convention.distance_unit {
            let cost = 10u32.pow(power.into());
            self.assumptions.push(tr!("In its distances, a move costs {cost}.", cost));
        }
        if from != SearchFrom::Start {
            self.assumptions.push(tr("It searches from the goal.").to_owned());
        }
    }

    fn warn(&mut self, trials: &[Trial], setup: &CheckSetup) {
        let ended_well = || trials.iter().filter(|trial| trial.process_fault().is_none());
        if ended_well().next().is_none() {
            return;
        }
        if trials.iter().any(|trial| trial.trace.is_cut) {
            let (events, per_cell) = (Trace::MAX_EVENTS, Trace::MAX_EVENTS_PER_CELL);
            self.warnings.push(tr!("It went past the limit of a trace, which is {events} events and {per_cell} more for each cell. Its later steps are not shown or judged.", events, per_cell));
        }
        if self.judged_answers && !self.judged_steps && !setup.rules().orders.is_empty() {
            self.warnings.push(tr("Only its answers were judged, since its steps were not seen. To show them, print @, the row and the column wherever it takes a cell from its frontier.").to_owned());
        }
        let says_only_yes =
            |trial: &Trial| trial.answer.claim == Claim::Path && !trial.answer.describes_a_path();
        if ended_well().any(says_only_yes)
            && !ended_well().any(|trial| trial.answer.describes_a_path())
        {
            self.warnings.push(tr("It gives no path and no length, so its answer was judged only on whether there is a path.").to_owned());
        }
        if self.judged_steps
            && !setup.rules().limits_repeats
            && ended_well().any(|trial| trial.prints_steps() && trial.cells_taken_too_often() > 0)
        {
            self.warnings.push(tr("It repeats cells many times. Only first visits are judged, but on a large maze it will be slow: check its visited set.").to_owned());
        }
    }
}

/// A sentence on an input that was detected, unless it is the default.
fn how_it_was_given(input: &InputFormat) -> Option<String> {
    let (wall, name) = (&input.symbols.wall, &input.name);
    Some(match (&input.origin, input.shape.endpoints) {
        (InputOrigin::Stated, _) => return None,
        (InputOrigin::Preset, _) if *name == InputFormat::default().name => return None,
        (InputOrigin::Preset, _) => tr!("It reads the {name} format.", name),
        (InputOrigin::Sample, _) if !input.template.contains("{grid}") => {
            tr("It reads mazes as in the sample, with a line for each wall.").to_owned()
        }
        (InputOrigin::Sample, _) => {
            let template = input.template.replace('\n', "\\n");
            tr!(
                "It reads mazes as in the sample, with {wall} for a wall: {template}",
                wall,
                template
            )
        }
        (InputOrigin::WrittenGrid, [Some(start), Some(goal)]) => tr!(
            "Other mazes were written in place of its own, from row {start_row}, column {start_column} to row {goal_row}, column {goal_column}.",
            start_row = start.y,
            start_column = start.x,
            goal_row = goal.y,
            goal_column = goal.x
        ),
        (InputOrigin::WrittenGrid, _) => {
            tr("Other mazes were written in place of its own.").to_owned()
        }
        (InputOrigin::Function(function), _) => {
            tr!(
                "Its function {function} was called with each maze, with {wall} for a wall.",
                function,
                wall
            )
        }
    })
}
