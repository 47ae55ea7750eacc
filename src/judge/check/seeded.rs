//! Checks a program on seeded mazes, and shrinks the first that it fails.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use super::running::AfterRunaway;
use super::{CHECKING_PERCENT, Checker, MazeSequence, SAMPLE_SIZE};
use crate::judge::habits::Habits;

use crate::judge::{
    Assignment, Cause, CheckError, Doubt, ExpectedAlgorithm, Hint, InputOrigin, MazeKind, Outcome,
    Report, Trial, Untested, hint, shrink,
};
use crate::maze::{Maze, Moves};
use crate::platform::{CancelWhen, Progress};
use crate::process::StartError;

/// Shrinking ends once this many of its runs have run out of time.
const MAX_TIMEOUTS: usize = 24;

/// The seeded mazes of one check.
#[derive(Clone, Copy)]
struct SeededMazes<'a> {
    kind: &'a MazeKind,
    seed: u64,
    runs: usize,
    progress: &'a dyn Progress,
}

impl SeededMazes<'_> {
    fn maze(self, number: usize) -> Maze {
        self.kind.maze(&self.kind.generate(self.seed, number))
    }

    /// What none of them holds, apart from costs.
    fn untested(self) -> Vec<Untested> {
        let mazes = self.kind.mazes(self.seed, self.runs.min(SAMPLE_SIZE));
        let mut untested = Vec::new();
        if mazes.iter().all(Maze::has_path) {
            untested.push(Untested::NoPath);
        }
        if !mazes.iter().any(|maze| maze.is_goal(maze.start())) {
            untested.push(Untested::StartIsGoal);
        }
        untested
    }
}

impl Checker {
    /// Checks `runs` seeded mazes. A search by cost that reads costs is checked on as many with costs too.
    pub(crate) fn check_seeded(
        &self,
        kind: &MazeKind,
        seed: u64,
        runs: usize,
        progress: &dyn Progress,
    ) -> Result<Report, CheckError> {
        let mazes = SeededMazes { kind, seed, runs, progress };
        let (mut report, habits) = self.check_kind(mazes, self.run_sample(mazes)?)?;
        if report.outcome != Outcome::Right {
            return Ok(report);
        }
        let mut untested = mazes.untested();
        if self.setup.assignment != Assignment::Path {
            untested.clear();
        } else if self.setup.input.origin == InputOrigin::WrittenGrid
            && self.setup.input.shape.endpoints != [None; 2]
        {
            untested.push(Untested::OtherEndpoints);
        }
        if self.setup.tries_costs() {
            let costly = SeededMazes { kind: &kind.with_costs(), ..mazes };
            let sample = self.run_sample(costly)?;
            if self.reads_costs(&sample, &habits) {
                report = Report { tried_costs: true, ..self.check_kind(costly, sample)?.0 };
            }
        }
        if self.setup.weighs_costs() && !self.setup.input.has_costs && !report.tried_costs {
            untested.insert(0, Untested::Costs);
            // With four moves and no costs, a plain queue cannot be told from Dijkstra's algorithm.
            if self.setup.expected == ExpectedAlgorithm::Dijkstra
                && report.trial.maze.rules().moves() == Moves::Four
                && !self.setup.rules_out_costs
            {
                let doubt = if self.setup.tries_costs() {
                    Doubt::NoCostsRead
                } else {
                    Doubt::NoRoomForCosts
                };
                report.outcome = Outcome::CannotTell(doubt);
            }
        }
        if report.fault().is_none() {
            report.untested = untested;
        }
        Ok(report)
    }

    /// The runs that habits are learnt from. There are always as many, however few mazes are judged.
    fn run_sample(&self, mazes: SeededMazes) -> Result<Vec<Trial>, StartError> {
        let (make, count) = (|number| mazes.maze(number), mazes.runs.max(SAMPLE_SIZE));
        let sequence = MazeSequence { count, make: &make, progress: mazes.progress };
        self.run_batch(sequence, AfterRunaway::Hurry)
    }

    /// `sample` holds runs on mazes with costs, and `habits` are learnt from mazes with none.
    pub(super) fn reads_costs(&self, sample: &[Trial], habits: &Habits) -> bool {
        let read: Vec<Trial> =
            sample.iter().map(|trial| habits.read(trial.clone(), &self.setup)).collect();
        hint::reads_costs(&Vec::from_iter(&read), &self.setup, habits.convention)
    }

    fn check_kind(
        &self,
        mazes: SeededMazes,
        mut sample: Vec<Trial>,
    ) -> Result<(Report, Habits), CheckError> {
        let habits = Habits::learn(&mut sample, &self.setup);
        let sequence = MazeSequence {
            count: mazes.runs,
            make: &|number| mazes.maze(number),
            progress: mazes.progress,
        };
        let mut report = self.find_failure(sequence, &sample, &sample, &habits)?;
        if report.fault().is_some() && report.maze_number >= sample.len() {
            sample.push(report.trial.clone());
        }
        self.weigh(&mut report, &sample, &habits);
        if report.fault().is_none() {
            return Ok((report, habits));
        }
        // Where time grows exponentially, no small maze runs out of it, and each try takes the whole limit.
        if report.hint != Some(Hint::SeemsToMarkLate)
            || report.fault().is_some_and(|fault| fault.step.is_some())
        {
            self.confirm(&mut report, &habits, mazes.progress)?;
            if report.is_flaky() {
                return Ok((Report { hint: None, ..report }, habits));
            }
            self.shrink(&mut report, mazes, &habits, &sample);
            sample.push(report.trial.clone());
            report.hint = habits.hint(&sample, &self.setup);
        }
        if mazes.progress.is_cancelled() {
            Err(StartError::Cancelled.into())
        } else {
            Ok((report, habits))
        }
    }

    /// Puts into `report` the smallest maze that is found to fail with the same verdict.
    fn shrink(&self, report: &mut Report, mazes: SeededMazes, habits: &Habits, sample: &[Trial]) {
        let interior = mazes.kind.generate(mazes.seed, report.maze_number);
        let short_timeout = self.short_timeout(sample);
        let Some(verdict) = report.fault().map(|fault| fault.cause.verdict()) else { return };
        let (rules, timeouts) = (self.setup.rules(), AtomicUsize::new(0));
        let same_failure = |maze: Maze, timeout: Duration, progress: &dyn Progress| {
            let trial = habits.read(self.run(maze, timeout, progress).ok()?, &self.setup);
            timeouts.fetch_add(usize::from(trial.ran_out_of_time()), Ordering::Relaxed);
            let fault = trial.fault(&rules, habits.convention)?;
            (fault.cause.verdict() == verdict).then_some((trial, fault))
        };
        let mut smallest = shrink::shrink(interior, mazes.kind, |interior, runs, search| {
            let has_time = timeouts.load(Ordering::Relaxed) < MAX_TIMEOUTS;
            mazes
                .progress
                .report(CHECKING_PERCENT + (100 - CHECKING_PERCENT) * runs / shrink::MAX_RUNS, 100);
            let progress =
                CancelWhen(|| !has_time || search.is_cancelled() || mazes.progress.is_cancelled());
            same_failure(mazes.kind.maze(interior), short_timeout, &progress)
        });
        // What ran out of a shortened time may only be slow.
        if let Some((trial, _)) = smallest.take_if(|(trial, fault)| {
            short_timeout < self.setup.timeout
                && trial.ran_out_of_time()
                && matches!(fault.cause, Cause::Runaway(_))
        }) {
            smallest = same_failure(trial.maze, self.setup.timeout, mazes.progress);
        }
        if let Some((trial, fault)) = smallest {
            (report.trial, report.outcome) = (trial, Outcome::Wrong(fault));
        }
    }
}
