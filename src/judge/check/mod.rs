//! Runs a program on many mazes, until one shows a fault.

mod running;

use std::sync::{Arc, Mutex};
use std::time::Duration;

use super::mazes::MazeKind;
use super::report::check_coverage;
use super::trial::infer_convention;
use super::{Cause, CheckError, CheckSetup, Convention, Fault, Report, Trial, hint, shrink};
use crate::maze::{Maze, Rules};
use crate::process::{Exit, Limits, Program, ProgramResult, StartError, Wanted, first_match, lock};

/// The convention and the hint are worked out from this many runs.
const SAMPLE_SIZE: usize = 30;

/// Runs the program on an input.
pub(super) type Runner =
    Box<dyn Fn(&str, Limits, Wanted) -> Result<ProgramResult, StartError> + Send + Sync>;
type Trials = Vec<Arc<Trial>>;

pub(crate) struct Checker {
    setup: CheckSetup,
    runner: Runner,
    /// Its runs on small seeded mazes with these rules, kept for the next convention and hint.
    sample: Mutex<Option<(Rules, Trials)>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum CheckPhase {
    Checking,
    Shrinking,
}

/// When a program that fails on a given maze is run on the seeded ones that a hint needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sampling {
    Now,
    /// Not in this check, so that its verdict comes sooner.
    Later,
}

/// Is told the phase, the runs done in it and the most that it may take. It returns whether to go on.
pub(crate) type Progress<'a> = &'a (dyn Fn(CheckPhase, usize, usize) -> bool + Sync);

/// The mazes of one check, by number.
#[derive(Clone, Copy)]
struct MazeSequence<'a> {
    count: usize,
    make: &'a (dyn Fn(usize) -> Maze + Sync),
    progress: Progress<'a>,
}

impl Checker {
    pub(crate) const USUAL_RUNS: usize = 200;
    pub(crate) const USUAL_SEED: u64 = 1;

    /// Builds the program, if it is a source file.
    pub(crate) fn new(
        program: &Program,
        setup: CheckSetup,
        wanted: Wanted,
    ) -> Result<Self, StartError> {
        let (executable, file) = (program.build(wanted)?, setup.input.file.clone());
        let run = move |input: &str, limits, wanted: Wanted| {
            executable.run(input, file.as_deref(), limits, wanted)
        };
        Ok(Self::with_runner(setup, Box::new(run)))
    }

    pub(super) fn with_runner(setup: CheckSetup, runner: Runner) -> Self {
        Self { setup, runner, sample: Mutex::default() }
    }

    /// Checks `runs` seeded mazes, and shrinks the first that fails.
    pub(crate) fn check_seeded(
        &self,
        kind: &MazeKind,
        seed: u64,
        runs: usize,
        progress: Progress,
    ) -> Result<Report, CheckError> {
        let make = |number| kind.maze(&kind.generate(seed, number));
        let mazes = MazeSequence { count: runs, make: &make, progress };
        let first = self.run_first(mazes)?;
        let mut report = self.find_failure(mazes, &first)?;
        if first.len() == SAMPLE_SIZE {
            *lock(&self.sample) = Some((report.trial.maze.rules(), first.clone()));
        }
        let Some(fault) = report.fault.clone().filter(|fault| fault.cause.verdict() != "flaky")
        else {
            return Ok(report);
        };
        let (standard, convention) = (self.setup.standard(), report.convention);
        let exit = report.trial.finished().map(|finished| finished.exit);
        let timeout = if matches!(exit, Some(Exit::OutputLimit(_))) {
            self.setup.timeout
        } else {
            self.short_timeout(&first)
        };
        let same_failure = |maze: Maze, timeout: Duration, wanted: Wanted| {
            let trial = self.run(maze, timeout, wanted).ok()?;
            let own = trial.fault(&standard, convention)?;
            (own.cause.verdict() == fault.cause.verdict()).then_some((trial, own))
        };
        let wanted = |runs| progress(CheckPhase::Shrinking, runs, shrink::MOST_RUNS);
        let mut smallest = shrink::shrink(
            kind.generate(seed, report.maze_number),
            kind,
            |interior, runs, is_first| {
                same_failure(kind.maze(interior), timeout, &|| is_first() && wanted(runs))
            },
        );
        // What ran out of a shortened time may only be slow.
        if let Some((trial, _)) =
            smallest.take_if(|(trial, _)| timeout < self.setup.timeout && trial.ran_out_of_time())
        {
            smallest = same_failure(trial.maze, self.setup.timeout, &|| wanted(shrink::MOST_RUNS));
        }
        let is_wanted = || wanted(shrink::MOST_RUNS);
        let mut evidence = if first.len() == SAMPLE_SIZE {
            first.clone()
        } else {
            self.run_sample(kind, &first, &is_wanted)
        };
        evidence.push(Arc::clone(&report.trial));
        if let Some((trial, fault)) = smallest {
            (report.trial, report.fault) = (Arc::new(trial), Some(fault));
            evidence.push(Arc::clone(&report.trial));
        }
        report.hint = self.hint(&evidence, convention);
        if is_wanted() { Ok(report) } else { Err(StartError::Cancelled.into()) }
    }

    /// Checks mazes that have come from [`CheckSetup::as_given`].
    pub(crate) fn check_given(
        &self,
        mazes: &[Maze],
        sampling: Sampling,
        progress: Progress,
    ) -> Result<Report, CheckError> {
        let mazes =
            MazeSequence { count: mazes.len(), make: &|number| mazes[number].clone(), progress };
        let first = self.run_first(mazes)?;
        let report = self.find_failure(mazes, &first)?;
        let (rules, wanted) = (report.trial.maze.rules(), || {
            progress(CheckPhase::Checking, mazes.count, mazes.count)
        });
        let known = lock(&self.sample).clone().filter(|(own, _)| *own == rules);
        let sample = match (known, &report.fault) {
            (_, Some(Fault { cause: Cause::Flaky(_), .. })) | (None, None) => return Ok(report),
            (Some((_, sample)), _) => sample,
            (None, Some(_)) if sampling == Sampling::Later => {
                return Ok(Report { awaits_hint: true, ..report });
            }
            (None, Some(_)) => {
                let kind = MazeKind::new(&self.setup.input, rules, None);
                kind.map_or(Vec::new(), |kind| self.run_sample(&kind, &first, &wanted))
            }
        };
        if !wanted() {
            return Err(StartError::Cancelled.into());
        }
        *lock(&self.sample) = Some((rules, sample.clone()));
        Ok(self.judge_again(report, first, sample))
    }

    /// A few runs are a poor guide to the convention and the bug, so `sample` is added to them.
    fn judge_again(&self, mut report: Report, first: Trials, sample: Trials) -> Report {
        if prints_the_same(&sample) {
            // Its maze is in its source, perhaps this very one.
            let own = hint::find(&[&report.trial], &self.setup, report.convention);
            report.hint = report.fault.as_ref().and(own.or(Some(hint::IGNORES_INPUT.to_owned())));
            return report;
        }
        let evidence = [vec![Arc::clone(&report.trial)], first, sample].concat();
        let convention = self.infer(&evidence);
        if let Some(fault) = report.trial.fault(&self.setup.standard(), convention) {
            let Report { assumptions, warnings, .. } =
                Report::new(&evidence, &self.setup, convention);
            report = Report { fault: Some(fault), convention, warnings, assumptions, ..report };
        }
        if report.fault.is_some() {
            report.hint = self.hint(&evidence, report.convention);
        }
        report
    }

    fn infer(&self, trials: &Trials) -> Convention {
        let trials: Vec<&Trial> = trials.iter().map(Arc::as_ref).collect();
        infer_convention(&trials, &self.setup.standard(), self.setup.overrides)
    }

    fn hint(&self, trials: &Trials, convention: Convention) -> Option<String> {
        if prints_the_same(trials) {
            return Some(hint::IGNORES_INPUT.to_owned());
        }
        hint::find(&trials.iter().map(Arc::as_ref).collect::<Vec<_>>(), &self.setup, convention)
    }

    /// Judges `first`, and then runs the other mazes until one fails.
    fn find_failure(&self, mazes: MazeSequence, first: &Trials) -> Result<Report, CheckError> {
        let (standard, mut known, mut next) = (self.setup.standard(), first.clone(), 0);
        let mut convention = self.infer(&known);
        loop {
            let failure = first_match(next..mazes.count, |number, is_needed| {
                let wanted =
                    || is_needed() && (mazes.progress)(CheckPhase::Checking, number, mazes.count);
                let run =
                    || self.run((mazes.make)(number), self.setup.timeout, &wanted).map(Arc::new);
                match first.get(number).cloned().map_or_else(run, Ok) {
                    Ok(trial) => trial.fault(&standard, convention).map(|fault| Ok((trial, fault))),
                    Err(error) => Some(Err(error)),
                }
            });
            let report = Report::new(&known, &self.setup, convention);
            let Some((number, failure)) = failure else {
                return Ok(Report { runs: mazes.count, ..report });
            };
            let (trial, fault) = failure?;
            // The first runs may have left the convention open, and this one may settle it.
            known.push(Arc::clone(&trial));
            let settled = self.infer(&known);
            if number >= first.len()
                && known.iter().all(|trial| trial.fault(&standard, settled).is_none())
            {
                (convention, next) = (settled, number + 1);
                continue;
            }
            let wanted = || (mazes.progress)(CheckPhase::Checking, number, mazes.count);
            let again = self.run(trial.maze.clone(), self.setup.timeout, &wanted)?;
            let is_flaky = again.fault(&standard, convention).is_none();
            let fault = if is_flaky {
                Fault { cause: Cause::Flaky(fault.clone().into()), ..fault }
            } else {
                fault
            };
            return Ok(Report {
                trial,
                fault: Some(fault),
                maze_number: number,
                runs: number + 1,
                ..report
            });
        }
    }
}

fn prints_the_same(trials: &Trials) -> bool {
    trials.len() >= SAMPLE_SIZE
        && trials
            .iter()
            .all(|trial| trial.process_fault().is_none() && trial.output() == trials[0].output())
}

impl CheckSetup {
    /// The maze as a program will know it, or why it cannot be checked on this one.
    pub(crate) fn as_given(&self, maze: &Maze) -> Result<Maze, CheckError> {
        check_coverage(maze).and_then(|()| self.input.as_given(maze)).map_err(CheckError::Unfit)
    }
}
