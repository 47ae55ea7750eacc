//! Runs a program on many mazes, until one shows a fault.

mod detecting;
mod given;
mod grading;
mod line_by_line;
mod runner;
mod running;
mod seeded;

use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};

#[cfg(test)]
pub(super) use runner::Request;
use runner::Runner;

use super::answer::Claim;
use super::evidence::Failures;
use super::habits::Habits;
use super::{
    Assignment, Cause, CheckError, CheckSetup, Doubt, Fault, Hint, MazeKind, Outcome, Report, Trial,
};
use crate::code::SourceCode;
use crate::maze::{Maze, Rules};
use crate::platform::{CancelWhen, Progress};
use crate::process::{Program, StartError, first_match, lock, read_source};

/// A program's habits and its bug are worked out from this many runs.
const SAMPLE_SIZE: usize = 30;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum UserProgram {
    /// A command, or a source file with its arguments.
    Command(Program),
    Code(SourceCode),
}

impl UserProgram {
    /// A source file with no arguments is read now.
    pub(crate) fn of(program: Program) -> Result<Self, StartError> {
        match program.source_file() {
            Some(path) if program.arguments().is_empty() => read_source(path).map(Self::Code),
            _ => Ok(Self::Command(program)),
        }
    }

    pub(crate) fn name(&self) -> String {
        match self {
            Self::Command(program) => program.name(),
            Self::Code(code) => code.name.clone(),
        }
    }
}

pub(crate) struct Checker {
    /// Its input is the one that was detected.
    pub setup: CheckSetup,
    runner: Runner,
    code: Option<SourceCode>,
    /// The program whose output is the right one.
    pub right_program: Option<std::sync::Arc<Checker>>,
    /// Its runs on small seeded mazes, kept for the next check of a given maze.
    samples: Mutex<Vec<(SampleKey, Vec<Trial>)>>,
    /// The runs by which its input was detected. Each stands in for one later run on the same maze.
    unused_runs: Mutex<Vec<Trial>>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
struct SampleKey {
    rules: Rules,
    has_costs: bool,
}

/// Checking is reported as this much of the whole, in percent. The rest is for shrinking.
const CHECKING_PERCENT: usize = 80;

/// The mazes of one check, by number.
#[derive(Clone, Copy)]
struct MazeSequence<'a> {
    count: usize,
    make: &'a (dyn Fn(usize) -> Maze + Sync),
    progress: &'a dyn Progress,
}

impl MazeSequence<'_> {
    fn check(&self, done: usize) -> std::io::Result<()> {
        self.progress.check(CHECKING_PERCENT * done / self.count.max(1), 100)
    }
}

impl Checker {
    pub(crate) const DEFAULT_RUNS: usize = 200;
    pub(crate) const DEFAULT_SEED: u64 = 1;

    pub(super) fn with_runner(setup: CheckSetup, runner: Runner) -> Self {
        let (samples, unused_runs) = Default::default();
        Self { setup, runner, code: None, right_program: None, samples, unused_runs }
    }

    /// What its seeded mazes are like.
    pub(crate) fn kind(&self, rules: Rules) -> Result<MazeKind, CheckError> {
        // Two programs can be compared only on mazes that both take.
        let mut setup =
            self.right_program.as_ref().map_or(&self.setup, |right| &right.setup).clone();
        let (shape, own) = (&mut setup.input.shape, &self.setup.input.shape);
        shape.max_side = shape.max_side.into_iter().chain(own.max_side).min();
        shape.has_few_paths |= own.has_few_paths;
        MazeKind::of(&setup, rules).map_err(|cause| CheckError::Unfit(cause.to_owned()))
    }

    fn failures<'a>(
        &'a self,
        trials: &'a [Trial],
        habits: &'a Habits,
        hint: Option<Hint>,
    ) -> Failures<'a> {
        Failures { trials, setup: &self.setup, habits, hint, code: self.code.as_ref() }
    }

    /// Gives a report its hint, or turns it to "cannot tell" where `evidence` is too weak for its outcome.
    fn weigh(&self, report: &mut Report, evidence: &[Trial], habits: &Habits) {
        // A search that is seen to run, and always says that there is no path, does read its mazes.
        let finds_no_path =
            |trial: &Trial| trial.watched.is_some() && trial.answer.claim == Claim::NoPath;
        let doubt = match &report.outcome {
            _ if self.setup.assignment == Assignment::SameOutput => {
                let outputs: Vec<_> =
                    evidence.iter().filter_map(|trial| trial.right_output.as_ref()).collect();
                let is_constant =
                    outputs.len() >= SAMPLE_SIZE && outputs.iter().all(|one| *one == outputs[0]);
                (2 * outputs.len() < evidence.len() || is_constant)
                    .then_some(Doubt::RightProgramFails)
            }
            Outcome::Right => None,
            _ if prints_the_same(evidence)
                && !report.judged_steps
                && !evidence.iter().all(finds_no_path) =>
            {
                Some(self.failures(evidence, habits, None).not_followed())
            }
            Outcome::CannotTell(_) => None,
            Outcome::Wrong(_) => {
                report.hint = habits.hint(evidence, &self.setup);
                self.failures(evidence, habits, report.hint).doubt()
            }
        };
        if let Some(doubt) = doubt {
            (report.outcome, report.hint) = (Outcome::CannotTell(doubt), None);
        }
    }

    /// Judges `first`, which are the runs on the first mazes, and then runs the others until one fails.
    /// `evidence` holds the runs that the habits were learnt from.
    fn find_failure(
        &self,
        mazes: MazeSequence,
        first: &[Trial],
        evidence: &[Trial],
        habits: &Habits,
    ) -> Result<Report, CheckError> {
        let (rules, doubts) = (self.setup.rules(), Mutex::new(Vec::new()));
        let has_unfit_steps = AtomicBool::new(false);
        // A wrong step shows more than the crash that the same bug causes in another maze.
        let is_of_search = |trial: &Trial| {
            let fault = habits.read(trial.clone(), &self.setup).fault(&rules, habits.convention);
            fault.is_some_and(|fault| !fault.cause.is_of_the_process())
        };
        let first_wrong = first.iter().take(mazes.count).position(is_of_search);
        let skipped = first_wrong.filter(|_| evidence[0].watched.is_some()).unwrap_or(0);
        let failure = first_match(skipped..mazes.count, |number, search| {
            let progress = CancelWhen(|| search.is_cancelled() || mazes.check(number).is_err());
            let run = || self.run((mazes.make)(number), self.setup.timeout, &progress);
            let trial = match first.get(number).cloned().map_or_else(run, Ok) {
                Ok(trial) => habits.read(trial, &self.setup),
                Err(error) => return Some(Err(error)),
            };
            if let Some(fault) = trial.fault(&rules, habits.convention) {
                return Some(Ok((trial, fault)));
            }
            if trial.watched.is_some()
                && trial.fault_in_steps(&trial.graph(&rules), &rules, habits.convention).is_some()
            {
                has_unfit_steps.store(true, Ordering::Relaxed);
            }
            if let Some(doubt) = trial.doubt(&rules) {
                lock(&doubts).push((number, trial, doubt));
            }
            None
        });
        let mut report = Report { runs: mazes.count, ..Report::new(evidence, &self.setup, habits) };
        report.printing_line = self.code.as_ref().and_then(SourceCode::line_that_prints_steps);
        if let Some((maze_number, failure)) = failure {
            let (trial, fault) = failure?;
            let outcome =
                habits.convention_doubt.clone().map_or(Outcome::Wrong(fault), Outcome::CannotTell);
            return Ok(Report { outcome, trial, maze_number, runs: maze_number + 1, ..report });
        }
        if has_unfit_steps.into_inner() {
            report.set_steps_aside(self.setup.expected);
        }
        let first_doubt =
            std::mem::take(&mut *lock(&doubts)).into_iter().min_by_key(|(number, ..)| *number);
        Ok(match first_doubt {
            Some((maze_number, trial, doubt)) => {
                Report { outcome: Outcome::CannotTell(doubt), trial, maze_number, ..report }
            }
            None => report,
        })
    }

    /// Runs the maze of a failure again, and changes the fault to `Flaky` if the program is then right.
    fn confirm(
        &self,
        report: &mut Report,
        habits: &Habits,
        progress: &dyn Progress,
    ) -> Result<(), CheckError> {
        let Outcome::Wrong(fault) = &mut report.outcome else { return Ok(()) };
        let again = self.run(report.trial.maze.clone(), self.setup.timeout, progress)?;
        let again = habits.read(again, &self.setup);
        // A run that only just misses the time limit may only just meet it the next time.
        let is_slow =
            again.finished().is_some_and(|finished| 4 * finished.time > self.setup.timeout);
        if again.fault(&self.setup.rules(), habits.convention).is_none()
            && !(report.trial.ran_out_of_time() && is_slow)
        {
            *fault = Fault { cause: Cause::Flaky(fault.clone().into()), ..fault.clone() };
        }
        Ok(())
    }
}

/// Whether a program seems not to read the mazes that it is given.
fn prints_the_same(trials: &[Trial]) -> bool {
    trials.len() >= SAMPLE_SIZE
        && trials
            .iter()
            .all(|trial| trial.process_fault().is_none() && trial.output() == trials[0].output())
}

impl Report {
    fn is_flaky(&self) -> bool {
        matches!(self.fault(), Some(Fault { cause: Cause::Flaky(_), .. }))
    }
}
