//! The line that a user's program is at, and its variables there.
//!
//! A step is one cell that the search takes. A moment is one line that a Python program runs.

use std::sync::Arc;

use super::variables::{self, OverlayChoice, ShownVariable, VariableOverlay};
use crate::code::SourceCode;
use crate::judge::Report;
use crate::mode::{Run, UserRun};

pub(crate) struct CodePosition {
    run: Arc<Run>,
    step: usize,
    /// `None` if the lines were not logged, or not as far as this.
    pub moment: Option<usize>,
    /// From 1.
    pub line: Option<usize>,
    pub variables: Vec<ShownVariable>,
    pub overlay: Option<Arc<VariableOverlay>>,
}

impl CodePosition {
    /// With no `moment`, it is at the line that makes `step`. `None` unless `run` is a user's own.
    pub(in crate::mode) fn new(
        run: &Arc<Run>,
        step: usize,
        moment: Option<usize>,
        source: &SourceCode,
        overlay: &OverlayChoice,
    ) -> Option<Self> {
        let user_run = run.judged.as_ref()?;
        let (report, last_step) = (&user_run.report, user_run.steps.len());
        let moment = moment.or_else(|| moment_of(user_run, step));
        let line = match moment {
            Some(moment) => report.trial.trace.lines.line(moment),
            None if step >= last_step && report.trial.process_fault().is_some() => report.line(),
            None if step == 0 => None,
            None => report.line_of_step(step.min(last_step)),
        };
        let variables = moment.map_or(Vec::new(), |moment| variables::at(report, moment, source));
        let overlay = overlay.among(&variables);
        Some(Self { run: Arc::clone(run), step, moment, line, variables, overlay })
    }

    pub(in crate::mode) fn is_of(&self, run: &Arc<Run>, step: usize) -> bool {
        Arc::ptr_eq(&self.run, run) && self.step == step
    }

    pub(crate) fn report(&self) -> Option<&Report> {
        Some(&self.run.judged.as_ref()?.report)
    }

    /// How many lines were logged.
    pub(crate) fn moments(&self) -> usize {
        self.report().map_or(0, |report| report.trial.trace.lines.len())
    }

    /// The latest step that has been made by `moment`.
    pub(in crate::mode) fn step_at(&self, moment: usize) -> usize {
        let Some(UserRun { report, steps, .. }) = &self.run.judged else { return 0 };
        let is_made = |step: &usize| report.moment_of_step(*step).is_some_and(|at| at <= moment);
        (1..=steps.len()).take_while(is_made).count()
    }
}

fn moment_of(user_run: &UserRun, step: usize) -> Option<usize> {
    let (report, last_step) = (&user_run.report, user_run.steps.len());
    let lines = &report.trial.trace.lines;
    let has_crashed = step == last_step && report.trial.process_fault().is_some();
    if lines.is_empty() {
        None
    } else if report.trial.watched.is_none()
        || last_step == 0
        || (!lines.is_cut && (step > last_step || has_crashed))
    {
        Some(lines.len() - 1)
    } else if step == 0 {
        Some(report.moment_of_step(1)?.saturating_sub(1))
    } else {
        report.moment_of_step(step.min(last_step))
    }
}
