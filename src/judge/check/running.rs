//! Runs a program on one maze, or on a first batch of them, within limits.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use super::{CheckPhase, Checker, MazeSequence, SAMPLE_SIZE, Trials};
use crate::format::PrintedRun;
use crate::judge::{CheckError, ExpectedAlgorithm, MazeKind, Transcript, Trial};
use crate::maze::Maze;
use crate::process::{Exit, Limits, StartError, Wanted, first_match};

/// Running more mazes only for a hint stops after this long, or at so many runaways.
const SAMPLE_TIME: Duration = Duration::from_secs(10);
const MOST_RUNAWAYS: usize = 12;
/// The time limit for a small maze once a failure is known, unless the program is slow anyway.
const SHORT_TIMEOUT: Duration = Duration::from_millis(500);
const OUTPUT_BYTES: usize = 1_000_000;
const OUTPUT_BYTES_A_CELL: usize = 100;

impl Checker {
    pub(super) fn run(
        &self,
        maze: Maze,
        time: Duration,
        wanted: Wanted,
    ) -> Result<Trial, StartError> {
        if !wanted() {
            return Err(StartError::Cancelled);
        }
        let input = self.setup.input.text(&maze);
        let output_bytes = OUTPUT_BYTES + OUTPUT_BYTES_A_CELL * maze.size().cell_count();
        let finished = (self.runner)(&input, Limits { time, output_bytes }, wanted)?;
        // A program that did not exit by itself may have been in the middle of a line.
        let whole_lines = finished.stdout.rfind('\n').map_or("", |end| &finished.stdout[..end]);
        let output =
            if matches!(finished.exit, Exit::Code(_)) { &finished.stdout } else { whole_lines };
        let printed = PrintedRun::of_output(output, self.setup.no_path.as_deref());
        Ok(Trial { maze, printed, transcript: Some(Transcript { input, finished }) })
    }

    /// Runs mazes in order, up to the first that `is_last`.
    pub(super) fn run_until(
        &self,
        mazes: MazeSequence,
        time: Duration,
        is_last: impl Fn(&Trial) -> bool + Sync,
    ) -> Result<Trials, StartError> {
        let trials = Mutex::new(Vec::new());
        let last = first_match(0..mazes.count.min(SAMPLE_SIZE), |number, is_needed| {
            let wanted =
                || is_needed() && (mazes.progress)(CheckPhase::Checking, number, mazes.count);
            let trial = match self.run((mazes.make)(number), time, &wanted) {
                Ok(trial) => Arc::new(trial),
                Err(error) => return Some(Err(error)),
            };
            trials.lock().ok()?.push((number, Arc::clone(&trial)));
            is_last(&trial).then_some(Ok(()))
        });
        let count = match last {
            Some((number, result)) => result.map(|()| number + 1)?,
            None => SAMPLE_SIZE,
        };
        let mut trials = trials.into_inner().unwrap_or_else(PoisonError::into_inner);
        trials.sort_by_key(|(number, _)| *number);
        Ok(trials.into_iter().take(count).map(|(_, trial)| trial).collect())
    }

    /// The runs from which the convention is worked out.
    pub(super) fn run_first(&self, mazes: MazeSequence) -> Result<Trials, CheckError> {
        let first = self.run_until(mazes, self.setup.timeout, Trial::ran_away)?;
        let has_answer = |trial: &Arc<Trial>| {
            !trial.printed.answer.is_blank() || trial.process_fault().is_some()
        };
        if first.iter().any(has_answer) {
            Ok(first)
        } else if first.iter().all(|trial| trial.printed.steps.is_empty()) {
            let longest = first.iter().max_by_key(|trial| trial.output().len());
            let transcript = longest.and_then(|trial| trial.transcript.clone());
            Err(transcript.map_or(CheckError::NoAnswer, |transcript| {
                CheckError::Unreadable(transcript.into())
            }))
        } else if self.setup.expected == ExpectedAlgorithm::Any {
            Err(CheckError::NoAnswer)
        } else {
            Ok(first)
        }
    }

    /// More runs for a hint. It gives none if the program cannot be run any more.
    pub(super) fn run_sample(&self, kind: &MazeKind, earlier: &Trials, wanted: Wanted) -> Trials {
        // A program that hangs before it prints anything shows nothing on other mazes either.
        if earlier.iter().any(|trial| trial.ran_away() && trial.printed.steps.is_empty()) {
            return Vec::new();
        }
        let make = |number| kind.maze(&kind.generate(Self::USUAL_SEED, number));
        let mazes = MazeSequence { count: SAMPLE_SIZE, make: &make, progress: &|_, _, _| wanted() };
        let (began, runaways) = (Instant::now(), AtomicUsize::new(0));
        let is_last = |trial: &Trial| {
            began.elapsed() > SAMPLE_TIME
                || (trial.ran_away()
                    && runaways.fetch_add(1, Ordering::Relaxed) + 1 >= MOST_RUNAWAYS)
        };
        self.run_until(mazes, self.short_timeout(earlier), is_last).unwrap_or_default()
    }

    /// Five times the slowest run that came to its end.
    pub(super) fn short_timeout(&self, trials: &Trials) -> Duration {
        let ended =
            trials.iter().filter(|trial| !trial.ran_away()).filter_map(|trial| trial.finished());
        let slowest = ended.map(|finished| finished.time).max().unwrap_or_default();
        (5 * slowest).max(SHORT_TIMEOUT).min(self.setup.timeout)
    }
}
