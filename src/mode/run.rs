//! A recorded search, with what showing it needs worked out beforehand.

use std::sync::Arc;

use super::job::BATCH;
use super::{Series, UserRun};
use crate::judge::{ExpectedAlgorithm, Fault, Report};
use crate::maze::{Cost, Maze, Route};
use crate::platform::Progress;
use crate::search::{
    Algorithm, Outcome, Question, Recorder, Recording, Regions, RegionsOf, Search, Solver,
    StateSpace, Unsupported,
};

pub(crate) struct Run {
    pub recording: Recording,
    pub route: Arc<Route>,
    pub frontier_sizes: Series,
    pub distances: Series,
    /// The verdict and the illegal steps, if the run is the user's own.
    pub judged: Option<UserRun>,
    /// What a fill has found by its end.
    pub regions: Option<Regions>,
    /// For a fill of walls, a maze with none, on which every cell can be given a colour.
    pub open_maze: Option<Arc<Maze>>,
    /// If it marks only cells and finds no path, the first step that skipped a new state.
    pub first_skip: Option<usize>,
}

impl Run {
    /// Records a search. `None` if it is cancelled.
    pub(crate) fn record(
        solver: Solver,
        maze: Arc<Maze>,
        progress: &dyn Progress,
    ) -> Option<Result<Self, Unsupported>> {
        solver.prepare(&maze, progress)?;
        let expected = if solver.may_use_its_whole_budget() {
            solver.step_budget(&maze)
        } else {
            StateSpace::of(&maze).map_or(1, |space| space.numbers())
        };
        let mut recorder = match Recorder::new(solver, &maze) {
            Ok(recorder) => recorder,
            Err(declined) => return Some(Err(declined)),
        };
        for steps in (0..).step_by(BATCH) {
            if progress.check(steps, expected).is_err() {
                // The maze goes first, since an edit may be waiting for it.
                drop(maze);
                return None;
            }
            if recorder.advance(&maze, BATCH) {
                break;
            }
        }
        let recording = recorder.finish(&maze);
        let (mut regions, mut open_maze) = (None, None);
        if solver.question() == Question::Regions {
            let options = solver.region_options();
            regions = Some(Regions::find_reporting(&maze, options, progress)?);
            open_maze = (options.of == RegionsOf::Walls).then(|| Arc::new(Maze::new(maze.size())));
        }
        let first_skip = recording.first_skip_of_failure(&maze);
        drop(maze);
        Some(Ok(Self { regions, open_maze, first_skip, ..Self::new(recording, None) }))
    }

    pub(crate) fn of_report(report: Report, expected: ExpectedAlgorithm) -> Self {
        let (judged, recording) = UserRun::record(report, expected);
        Self::new(recording, Some(judged))
    }

    fn new(recording: Recording, judged: Option<UserRun>) -> Self {
        // This builds the index of the frontier here, and not in the first frame that needs it.
        recording.frontier(0, 0);
        Self {
            route: Arc::new(Route::new(recording.size(), recording.outcome().corners().to_vec())),
            frontier_sizes: Series::sample(recording.last_step(), |step| {
                recording.frontier_size(step) as f64
            }),
            distances: Series::sample(recording.last_step(), |step| {
                recording.step(step).map_or(0.0, |visit| visit.distance.to_f64())
            }),
            recording,
            judged,
            regions: None,
            open_maze: None,
            first_skip: None,
        }
    }

    /// What is wrong with it, if it is the user's own.
    pub(crate) fn fault(&self) -> Option<&Fault> {
        self.judged.as_ref()?.report.fault()
    }
}

/// The best that a maze allows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Shortest {
    NoPath,
    Path(Cost),
    /// It is a puzzle that cannot be searched.
    Unknown,
}

/// How a finished search's answer compares with the best.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Verdict {
    NoPath,
    GaveUp,
    /// A path, when the best is not known yet.
    Unjudged,
    Shortest,
    /// It is longer by this much.
    Longer(Cost),
    /// Its cost includes this many quarter turns, and so does not compare with the others.
    WithTurns(f64),
    /// It runs at any angle, and is this much shorter than the best path by moves.
    AnyAngle(Cost),
}

impl Verdict {
    pub(crate) fn of(outcome: &Outcome, shortest: Option<Shortest>) -> Self {
        match (outcome.cost(), shortest) {
            _ if let Some(turns) = outcome.turns() => Self::WithTurns(turns),
            (None, _) if outcome.gave_up() => Self::GaveUp,
            (None, _) => Self::NoPath,
            (Some(length), Some(Shortest::Path(least))) if outcome.waypoints().len() > 0 => {
                // Lines and moves are rounded differently, so less than a hundredth is no difference.
                let saved = least.to_f64() - length.to_f64();
                if saved < -0.01 {
                    Self::Longer(length.saturating_sub(least))
                } else if saved < 0.01 {
                    Self::AnyAngle(Cost::ZERO)
                } else {
                    Self::AnyAngle(least.saturating_sub(length))
                }
            }
            (Some(cost), Some(Shortest::Path(least))) if cost > least => {
                Self::Longer(cost.saturating_sub(least))
            }
            (Some(_), None | Some(Shortest::Unknown)) => Self::Unjudged,
            (Some(_), Some(_)) => Self::Shortest,
        }
    }
}

impl Shortest {
    /// From the outcome of a solver that always finds a cheapest path.
    pub(crate) fn of(outcome: &Outcome) -> Self {
        outcome.cost().map_or(Self::NoPath, Self::Path)
    }

    /// What a run proves, if it does: that there is no path, or that its own is a cheapest one.
    pub(super) fn proved_by(recording: &Recording, maze: &Maze) -> Option<Self> {
        let outcome = recording.outcome();
        let is_proof =
            if outcome.found() { recording.solver().is_optimal(maze) } else { !outcome.gave_up() };
        is_proof.then(|| Self::of(outcome))
    }

    /// Searches for it, unless it is cancelled.
    pub(crate) fn find(maze: &Maze, progress: &dyn Progress) -> Option<Self> {
        let algorithm = match (maze.is_puzzle(), maze.has_unit_moves()) {
            (false, _) => Algorithm::FLOOD,
            (true, true) => Algorithm::BFS,
            (true, false) => Algorithm::DIJKSTRA,
        };
        let Ok(search) = Solver::new(algorithm).search(maze) else { return Some(Self::Unknown) };
        run_for(search, maze, progress).as_ref().map(Self::of)
    }
}

/// Takes a search to its end without recording it, unless it is cancelled.
pub(super) fn run_for(mut search: Search, maze: &Maze, progress: &dyn Progress) -> Option<Outcome> {
    while !search.run_for(maze, BATCH) {
        if progress.is_cancelled() {
            return None;
        }
    }
    Some(search.finish(maze))
}
