//! What a check came to, and the judging of a saved run.

use std::borrow::Cow;
use std::sync::Arc;

use super::answer::follow_path;
use super::convention::LengthUnit;
use super::graph::{Graph, SearchFrom};
use super::trial::infer_convention;
use super::{CheckError, CheckSetup, Convention, ExpectedAlgorithm, Fault, Position, Trial, hint};
use crate::format::{CellOrder, PrintedPath, PrintedRun};
use crate::maze::{Index, Maze};

/// The judge keeps about 25 bytes for each cell, and a pane far more for each step.
const MOST_CELLS: usize = 1 << 22;

pub(crate) struct Report {
    /// The run that failed or, if none did, the first.
    pub trial: Arc<Trial>,
    /// The number of its maze among those checked, from 0.
    pub maze_number: usize,
    pub fault: Option<Fault>,
    pub hint: Option<String>,
    /// Whether the search for a hint was put off.
    pub awaits_hint: bool,
    /// How many mazes were run, up to the first that failed.
    pub runs: usize,
    pub convention: Convention,
    /// Whether there were steps to judge, and not only answers.
    pub judged_steps: bool,
    pub warnings: Vec<String>,
    pub assumptions: Vec<String>,
}

/// Fails for a maze that the judge does not cover.
pub(super) fn check_coverage(maze: &Maze) -> Result<(), String> {
    if maze.size().floors() > 1 {
        Err("the judge does not cover mazes with several floors".to_owned())
    } else if maze.size().cell_count() > MOST_CELLS {
        Err("the judge takes mazes of up to 4,194,304 cells".to_owned())
    } else {
        Ok(())
    }
}

impl Report {
    /// A report with no fault, on trials that follow `convention`.
    pub(super) fn new(trials: &[Arc<Trial>], setup: &CheckSetup, convention: Convention) -> Self {
        let has_steps = trials.iter().any(|trial| !trial.printed.steps.is_empty());
        let mut report = Self {
            trial: Arc::clone(&trials[0]),
            maze_number: 0,
            fault: None,
            hint: None,
            awaits_hint: false,
            runs: trials.len(),
            convention,
            judged_steps: has_steps && setup.expected != ExpectedAlgorithm::Any,
            warnings: Vec::new(),
            assumptions: Vec::new(),
        };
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
            printed.answer.path =
                Some(PrintedPath::Cells(printed.steps.drain(..).map(|step| step.cell).collect()));
        }
        if setup.expected == ExpectedAlgorithm::Any && printed.answer.is_blank() {
            return Err(CheckError::NoAnswer);
        }
        let (trial, standard) =
            (Arc::new(Trial { maze, printed, transcript: None }), setup.standard());
        let convention = infer_convention(&[&trial], &standard, setup.overrides);
        let mut report = Self::new(&[Arc::clone(&trial)], setup, convention);
        report.fault = trial.fault(&standard, convention);
        if report.fault.is_some() {
            report.hint = hint::find(&[&trial], setup, convention);
        }
        Ok(report)
    }

    pub(crate) fn steps(&self) -> Vec<Position> {
        self.trial.printed.steps.iter().map(|step| self.convention.position(step.cell)).collect()
    }

    /// The path of its answer with both ends; or, if that is broken, its cells that are in the maze.
    pub(crate) fn path(&self) -> Vec<Index> {
        let (maze, answer) = (&self.trial.maze, &self.trial.printed.answer);
        let Some(path) = self.convention.path(answer, Position::of(maze.start())) else {
            return Vec::new();
        };
        match follow_path(&Graph::new(Cow::Borrowed(maze), false), SearchFrom::Start, &path, answer)
        {
            Ok((_, cells)) => cells,
            Err(_) => path.iter().filter_map(|position| position.index(maze.size())).collect(),
        }
    }

    fn state_convention(&mut self, trials: &[Arc<Trial>]) {
        let Convention { cell_order, base, count, from, .. } = self.convention;
        let printed = || trials.iter().map(|trial| &trial.printed);
        if printed().any(|run| !run.steps.is_empty() || run.answer.lists_cells()) {
            let first = if cell_order == CellOrder::RowFirst { "row" } else { "column" };
            self.assumptions.push(format!("It prints the {first} first, and counts from {base}."));
        }
        if printed().any(|run| !run.answer.lengths.is_empty()) {
            let has_costs = trials.iter().any(|trial| !trial.maze.has_unit_moves());
            self.assumptions.push(
                match count {
                    LengthUnit::Cells => {
                        "Its length counts cells, which is one more than the moves."
                    }
                    LengthUnit::Moves if has_costs => {
                        "Its length counts moves or their cost, without the start."
                    }
                    LengthUnit::Moves => "Its length counts moves.",
                }
                .to_owned(),
            );
        }
        if from != SearchFrom::Start {
            self.assumptions.push("It searches from the goal.".to_owned());
        }
    }

    fn warn(&mut self, trials: &[Arc<Trial>], setup: &CheckSetup) {
        let ended_well = || trials.iter().filter(|trial| trial.process_fault().is_none());
        if ended_well().next().is_none() {
            return;
        }
        if !self.judged_steps && setup.expected != ExpectedAlgorithm::Any {
            self.warnings.push("Only its answers were judged. To have each step judged, print @, the row and the column wherever it takes a cell from its frontier.".to_owned());
        }
        if !self.convention.describes_paths
            && ended_well().any(|trial| !trial.printed.answer.says_no_path)
        {
            self.warnings.push("It gives no path and no length, so neither was judged.".to_owned());
        }
        if self.judged_steps && ended_well().any(|trial| trial.cells_taken_too_often() > 0) {
            self.warnings.push("It repeats cells many times. Only first visits are judged, but on a large maze it will be slow: check its visited set.".to_owned());
        }
    }
}
