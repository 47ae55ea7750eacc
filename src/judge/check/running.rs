//! Runs a program on one maze, or on a first batch of them, within limits.

use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use super::runner::Request;
use super::{Checker, MazeSequence, SAMPLE_SIZE};
use crate::judge::watched::{Trace, max_events};
use crate::judge::{Transcript, Trial};
use crate::maze::Maze;
use crate::platform::{CancelWhen, Progress};
use crate::process::{Exit, Limits, StartError, first_match, lock};

/// A batch ends once this many of its runs have been stopped by a limit.
pub(super) const MAX_RUNAWAYS: usize = 12;
/// The time limit for a small maze once a failure is known, unless the program is slow anyway.
const SHORT_TIMEOUT: Duration = Duration::from_millis(500);
const OUTPUT_BYTES: usize = 1_000_000;
const OUTPUT_BYTES_PER_CELL: usize = 100;

/// What a batch of runs does once a limit has stopped one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum AfterRunaway {
    Stop,
    /// The other runs are only evidence from then on, and get less time.
    Hurry,
}

impl Checker {
    pub(super) fn run(
        &self,
        maze: Maze,
        time: Duration,
        progress: &dyn Progress,
    ) -> Result<Trial, StartError> {
        let mut unused = lock(&self.unused_runs);
        let earlier =
            unused.iter().position(|trial| trial.maze == maze).map(|at| unused.swap_remove(at));
        drop(unused);
        let mut trial = match earlier {
            Some(trial) => trial,
            None => self.run_logging(maze, time, 0, progress)?,
        };
        if let Some(right_program) = &self.right_program {
            let right = right_program.run(trial.maze.clone(), self.setup.timeout, progress)?;
            trial.right_output = right.has_exited_by_choice().then(|| right.output().to_owned());
        }
        Ok(trial)
    }

    /// Runs it with up to `max_lines` of its lines logged.
    pub(super) fn run_logging(
        &self,
        maze: Maze,
        time: Duration,
        max_lines: usize,
        progress: &dyn Progress,
    ) -> Result<Trial, StartError> {
        if progress.is_cancelled() {
            return Err(StartError::Cancelled);
        }
        let (input, cells) = (self.setup.input.text(&maze), maze.size().cell_count());
        let limits = Limits { time, output_bytes: OUTPUT_BYTES + OUTPUT_BYTES_PER_CELL * cells };
        let file = self.setup.input.file.as_deref();
        let request =
            Request { input: &input, file, limits, max_events: max_events(cells), max_lines };
        let mut finished = (self.runner)(&request, progress)?;
        let trace = Trace::take_from(&mut finished.stderr);
        if trace.has_timed_out {
            finished.exit = Exit::TimeLimit(time);
        }
        Ok(Trial::of_program(maze, Transcript { input, finished }, trace))
    }

    /// Runs the first [`SAMPLE_SIZE`] mazes, or as many of them as are useful.
    pub(super) fn run_batch(
        &self,
        mazes: MazeSequence,
        after_runaway: AfterRunaway,
    ) -> Result<Vec<Trial>, StartError> {
        let (numbered, count) =
            (Mutex::new(Vec::<(usize, Trial)>::new()), mazes.count.min(SAMPLE_SIZE));
        let last = first_match(0..count, |number, search| {
            let progress = CancelWhen(|| search.is_cancelled() || mazes.check(number).is_err());
            let time = {
                let numbered = lock(&numbered);
                let trials = || numbered.iter().map(|(_, trial)| trial);
                if trials().any(Trial::ran_away) {
                    self.short_timeout(trials())
                } else {
                    self.setup.timeout
                }
            };
            let trial = match self.run((mazes.make)(number), time, &progress) {
                Ok(trial) => trial,
                Err(error) => return Some(Err(error)),
            };
            let mut numbered = lock(&numbered);
            let runaways = numbered.iter().filter(|(_, trial)| trial.ran_away()).count() + 1;
            let is_last = trial.ran_away()
                && (after_runaway == AfterRunaway::Stop
                    || runaways >= MAX_RUNAWAYS
                    || (number == 0 && hangs(&trial)));
            numbered.push((number, trial));
            is_last.then_some(Ok(()))
        });
        let count = match last {
            Some((number, result)) => result.map(|()| number + 1)?,
            None => count,
        };
        let mut numbered = numbered.into_inner().unwrap_or_else(PoisonError::into_inner);
        numbered.sort_by_key(|(number, _)| *number);
        Ok(numbered.into_iter().take(count).map(|(_, trial)| trial).collect())
    }

    /// Five times the slowest run that came to its end, leaving out the slowest quarter.
    pub(super) fn short_timeout<'a>(
        &self,
        trials: impl IntoIterator<Item = &'a Trial>,
    ) -> Duration {
        let ended =
            trials.into_iter().filter(|trial| !trial.ran_away()).filter_map(Trial::finished);
        let mut times: Vec<Duration> = ended.map(|finished| finished.time).collect();
        times.sort_unstable();
        let slow = times.get(times.len().saturating_sub(1) * 3 / 4).copied().unwrap_or_default();
        (5 * slow).max(SHORT_TIMEOUT).min(self.setup.timeout)
    }
}

/// Whether a limit stopped it before it printed a step or logged an event.
pub(super) fn hangs(trial: &Trial) -> bool {
    trial.ran_away() && trial.printed.steps.is_empty() && trial.trace.last_line().is_none()
}
