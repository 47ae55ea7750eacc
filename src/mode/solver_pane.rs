//! One pane of Compare mode: its solver or the user's own, and its latest run.

use std::sync::{Arc, Mutex};

use super::derived::{Derived, Schedule, Task};
use super::stopwatch::Timing;
use super::{Run, UserRun, UserSolver};
use crate::document::Document;
use crate::judge::{CheckError, ExpectedAlgorithm, Transcript};
use crate::maze::{Maze, MemoryShortage};
use crate::process::{CORES, StartError, in_parallel};
use crate::search::{Solver, Unsupported};
use crate::translation::{sentences, tr};

/// From this many cells, panes that are solved within the frame are worth several threads.
const PARALLEL_CELLS: usize = 1 << 14;

/// How long the caller can wait for a run.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum WaitLimit {
    UntilDone,
    /// The maze is small, so only a run of very many steps goes to the background.
    OneFrame,
    NotAtAll,
}

/// Where a pane's run comes from.
#[derive(Clone)]
pub(crate) enum PaneSource {
    Solver(Solver),
    Own(Box<UserSolver>),
}

impl PaneSource {
    /// Whether it is the code of the code panel, as against a command or a saved run.
    pub(crate) fn is_open_code(&self) -> bool {
        matches!(self, Self::Own(code) if code.source_code().is_some())
    }

    /// Its solver or, for the user's code, ours that does the same.
    pub(super) fn solver(&self) -> Solver {
        match self {
            Self::Solver(solver) => *solver,
            Self::Own(code) => code.setup.expected.algorithm().into(),
        }
    }
}

/// Why a pane has no run.
enum Refusal {
    Unsupported(Unsupported),
    Unjudged(CheckError),
}

pub(crate) struct SolverPane {
    pub source: PaneSource,
    /// Its input is `reruns`.
    run: Derived<Result<Arc<Run>, Refusal>, u32>,
    /// How often the user's code has been replaced or run again.
    reruns: u32,
    /// Whether there is memory for the run, once that has been asked.
    room: Option<Result<(), MemoryShortage>>,
    pub timing: Option<Timing>,
}

impl SolverPane {
    pub(super) fn new(source: PaneSource) -> Self {
        Self { source, run: Derived::default(), reruns: 0, room: None, timing: None }
    }

    pub(crate) fn solver(&self) -> Solver {
        self.source.solver()
    }

    pub(crate) fn user_solver(&self) -> Option<&UserSolver> {
        if let PaneSource::Own(code) = &self.source { Some(code) } else { None }
    }

    pub(crate) fn has_program(&self) -> bool {
        self.user_solver().is_some_and(|code| code.program().is_some())
    }

    /// The algorithm that a user's code in this pane would be judged as, if the judge knows it.
    pub(crate) fn expected(&self) -> Option<ExpectedAlgorithm> {
        match &self.source {
            PaneSource::Solver(solver) => ExpectedAlgorithm::of(solver.algorithm()),
            PaneSource::Own(code) => Some(code.setup.expected),
        }
    }

    /// The input, the output and the errors of the user's program, as far as it got.
    pub(crate) fn transcript(&self) -> [&str; 3] {
        if let Some(CheckError::Start(StartError::DoesNotCompile(_, errors))) = self.check_error() {
            return ["", "", errors];
        }
        let transcript =
            self.user_run().and_then(|user_run| user_run.report.trial.transcript.as_ref());
        transcript.map_or([""; 3], |Transcript { input, finished }| {
            [input, &finished.stdout, &finished.stderr]
        })
    }

    pub(crate) fn title(&self) -> String {
        self.user_solver()
            .map_or_else(|| self.solver().title(), |code| code.shown_name().to_owned())
    }

    /// Runs `code` in place of its own. The old run stays, dimmed, until the new one is ready.
    pub(super) fn rerun(&mut self, code: UserSolver, maze: &Maze) {
        self.source = PaneSource::Own(code.into());
        self.reruns += 1;
        self.invalidate(maze);
    }

    /// Why the user's code has no run of the maze as it is now.
    pub(crate) fn check_error(&self) -> Option<&CheckError> {
        let Err(Refusal::Unjudged(error)) = self.run.current()?.as_ref() else { return None };
        Some(error)
    }

    /// The run of the maze as it is now, unless it is the user's own.
    pub(super) fn built_in_run(&self) -> Option<&Arc<Run>> {
        self.current().filter(|run| run.judged.is_none())
    }

    /// The run of the maze as it is now.
    pub(crate) fn current(&self) -> Option<&Arc<Run>> {
        self.run.current()?.as_ref().as_ref().ok()
    }

    /// The judged run of the user's code on the maze as it is now.
    pub(crate) fn user_run(&self) -> Option<&UserRun> {
        self.current()?.judged.as_ref()
    }

    /// It may be of an earlier maze, until the new one is ready.
    pub(crate) fn latest(&self) -> Option<&Arc<Run>> {
        self.run.latest()?.as_ref().as_ref().ok()
    }

    pub(crate) fn shortage(&self) -> Option<MemoryShortage> {
        self.room?.err()
    }

    /// Why there will be no run of the maze as it is now.
    pub(crate) fn refusal(&self) -> Option<String> {
        match self.shortage() {
            Some(shortage) => {
                Some(sentences([&shortage.sentence(), tr("Close a pane, or use a smaller maze.")]))
            }
            None => Some(match self.run.current()?.as_ref().as_ref().err()? {
                Refusal::Unsupported(declined) => declined.to_string(),
                Refusal::Unjudged(error) => tr!("Not judged: {error}.", error),
            }),
        }
    }

    /// How far solving has come, from 0 to 1; `None` if it has finished.
    pub(crate) fn progress(&self) -> Option<f32> {
        if self.shortage().is_some() { None } else { self.run.progress() }
    }

    pub(super) fn invalidate(&mut self, maze: &Maze) {
        self.run.set_key(maze, self.reruns);
        (self.room, self.timing) = (None, None);
    }

    /// Lets a pane that did not have enough memory check again.
    pub(super) fn forget_shortage(&mut self) {
        self.room = self.room.filter(Result::is_ok);
    }

    /// Solves the panes that need it: on the spot if the caller can wait, and otherwise in the
    /// background, on no more threads than there are cores, so that the window gets its share.
    pub(super) fn solve_all(panes: &mut [Self], document: &Document, wait: WaitLimit) {
        Self::check_memory(panes, document.maze());
        let waiting = panes
            .iter_mut()
            .filter(|pane| pane.progress().is_some() && pane.user_solver().is_none());
        if wait == WaitLimit::NotAtAll {
            let (started, unstarted): (Vec<_>, _) = waiting.partition(|pane| pane.run.is_running());
            for pane in started.into_iter().chain(unstarted).take(*CORES) {
                pane.solve(document, wait);
            }
        } else if document.maze().size().cell_count() < PARALLEL_CELLS {
            for pane in waiting {
                pane.solve(document, wait);
            }
        } else {
            let waiting = Mutex::new(waiting);
            let next = || waiting.lock().ok()?.next();
            in_parallel(*CORES, || {
                while let Some(pane) = next() {
                    pane.solve(document, wait);
                }
            });
        }
    }

    /// Marks the unsolved panes that do not have enough memory, even after the old runs are freed.
    fn check_memory(panes: &mut [Self], maze: &Maze) {
        let mut promised = 0;
        for at in 0..panes.len() {
            if panes[at].progress().is_none() {
                continue;
            }
            let wanted = promised + panes[at].solver().recording_bytes(maze);
            if panes[at].room.is_none() {
                let check = || MemoryShortage::check(maze.size(), wanted);
                let verdict = check().or_else(|_| {
                    for pane in &mut *panes {
                        pane.run.free_if_old();
                    }
                    check()
                });
                panes[at].room = Some(verdict);
            }
            if panes[at].shortage().is_none() {
                promised = wanted;
            }
        }
    }

    /// Runs and judges the user's code, if it has any. A program may take any time, so it is never waited for.
    pub(super) fn judge(&mut self, document: &Document, wait: WaitLimit) {
        let PaneSource::Own(code) = &self.source else { return };
        if self.progress().is_none() {
            return;
        }
        let code = code.clone();
        let quick = wait == WaitLimit::UntilDone && code.program().is_none();
        self.run.update(
            document,
            self.reruns,
            if quick { Schedule::Now } else { Schedule::ForAProgram },
            move |Task { maze, progress }| {
                let report = code.judge(&maze, progress);
                let run =
                    report.map(|report| Arc::new(Run::of_report(report, code.setup.expected)));
                (!progress.is_cancelled()).then(|| run.map_err(Refusal::Unjudged))
            },
        );
    }

    fn solve(&mut self, document: &Document, wait: WaitLimit) {
        let PaneSource::Solver(solver) = self.source else { return };
        let quick = match wait {
            WaitLimit::UntilDone => true,
            WaitLimit::OneFrame => !self.run.is_running() && solver.is_quick_on(document.maze()),
            WaitLimit::NotAtAll => false,
        };
        self.run.update(
            document,
            self.reruns,
            Schedule::now_if(quick),
            move |Task { maze, progress }| {
                let run = Run::record(solver, maze, progress);
                Some(run?.map(Arc::new).map_err(Refusal::Unsupported))
            },
        );
    }
}
