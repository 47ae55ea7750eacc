//! Runs a Python program again on the maze of a report, with each line and its variables logged.

use super::Checker;
use crate::code::{Language, SourceCode};
use crate::judge::watched::MAX_LINES;
use crate::judge::{Missed, Position, Report};
use crate::platform::Progress;
use crate::process::StartError;

impl Checker {
    /// The report is left as it is if the program then takes other steps.
    pub(crate) fn log_lines(
        &self,
        report: &mut Report,
        progress: &dyn Progress,
    ) -> Result<(), StartError> {
        let Some(code) = self.code.as_ref().filter(|code| code.language == Language::Python) else {
            return Ok(());
        };
        // A run that never ends has logged its limit of lines long before.
        let time =
            if report.trial.ran_away() { self.short_timeout([]) } else { 2 * self.setup.timeout };
        let mut again = self.run_logging(report.trial.maze.clone(), time, MAX_LINES, progress)?;
        if let Some(watched) = &report.trial.watched {
            again.watch(Some(&watched.stream), watched.trust);
        }
        let (own, logged) = (&report.trial.printed.steps, &again.printed.steps);
        if own == logged {
            (report.trial.trace, report.trial.watched) = (again.trace, again.watched);
            report.missed = missed(report, code);
        }
        Ok(())
    }
}

/// A cell that it should have taken at its wrong step, and never did.
fn missed(report: &Report, code: &SourceCode) -> Option<Missed> {
    let (fault, watched, steps) = (report.fault()?, report.trial.watched.as_ref()?, report.steps());
    let was_added =
        |cell: &Position| watched.added.iter().flatten().flatten().any(|added| added == cell);
    let taken = &steps[..fault.step?.min(steps.len())];
    let (lines, width) = (&report.trial.trace.lines, report.trial.maze.size().width());
    let mut first_unseen = None;
    for cell in fault.right_cells.iter().map(|&cell| Position::of(cell)) {
        if steps.contains(&cell) || was_added(&cell) {
            continue;
        }
        let is_beside = |step: &usize| {
            taken[step - 1].x.abs_diff(cell.x) + taken[step - 1].y.abs_diff(cell.y) == 1
        };
        let Some(step) = (1..=taken.len()).find(is_beside) else { continue };
        // Only a cell that is taken from a frontier has its neighbours looked at before the next step.
        let end = if watched.are_taken() { report.moment_of_step(step + 1) } else { None };
        let moments = report.moment_of_step(step)?..end.unwrap_or(lines.len());
        let rejection = lines.rejection(cell, &moments, watched, code, width);
        if rejection.is_some() {
            return Some(Missed { cell, step, rejection });
        }
        first_unseen.get_or_insert(Missed { cell, step, rejection });
    }
    first_unseen
}
