//! One pane of Compare mode: its solver, and its latest run.

use std::sync::{Arc, Mutex};

use super::Run;
use super::derived::{Derived, Task};
use super::stopwatch::Timing;
use crate::document::Document;
use crate::maze::{Maze, MemoryShortage, Size};
use crate::process::{CORES, in_parallel};
use crate::search::{Declined, Solver};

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

pub(crate) struct SolverPane {
    pub solver: Solver,
    run: Derived<Result<Arc<Run>, Declined>>,
    /// Whether there is memory for the run, once that has been asked.
    room: Option<Result<(), MemoryShortage>>,
    pub timing: Option<Timing>,
}

impl SolverPane {
    pub(super) fn new(solver: Solver) -> Self {
        Self { solver, run: Derived::default(), room: None, timing: None }
    }

    /// The run of the maze as it is now.
    pub(crate) fn current(&self) -> Option<&Arc<Run>> {
        self.run.current()?.as_ref().as_ref().ok()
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
                Some(format!("There is {shortage}. Close a pane, or use a smaller maze."))
            }
            None => self.run.current()?.as_ref().as_ref().err().map(ToString::to_string),
        }
    }

    /// How far solving has come, from 0 to 1, while it is to be waited for.
    pub(crate) fn progress(&self) -> Option<f32> {
        if self.shortage().is_some() { None } else { self.run.progress() }
    }

    pub(super) fn invalidate(&mut self, size: Size) {
        self.run.invalidate(size);
        (self.room, self.timing) = (None, None);
    }

    /// Lets a pane that lacked memory ask again.
    pub(super) fn forget_shortage(&mut self) {
        self.room = self.room.filter(Result::is_ok);
    }

    /// Solves the panes that need it: on the spot if the caller can wait, and otherwise in the
    /// background, on no more threads than there are cores, so that the window gets its share.
    pub(super) fn solve_all(panes: &mut [Self], document: &Document, wait: WaitLimit) {
        Self::check_memory(panes, document.maze());
        let waiting = panes.iter_mut().filter(|pane| pane.progress().is_some());
        if wait == WaitLimit::NotAtAll {
            let (started, unstarted): (Vec<_>, _) =
                waiting.partition(|pane| pane.run.is_under_way());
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

    /// Marks those of the panes about to be solved for which memory lacks, even once the old
    /// runs have been given up.
    fn check_memory(panes: &mut [Self], maze: &Maze) {
        let mut promised = 0;
        for at in 0..panes.len() {
            if panes[at].progress().is_none() {
                continue;
            }
            let wanted = promised + panes[at].solver.recording_bytes(maze);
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

    fn solve(&mut self, document: &Document, wait: WaitLimit) {
        let solver = self.solver;
        let quick = match wait {
            WaitLimit::UntilDone => true,
            WaitLimit::OneFrame => !self.run.is_under_way() && solver.is_quick_on(document.maze()),
            WaitLimit::NotAtAll => false,
        };
        self.run.update(document, quick, move |Task { maze, control, wanted }| {
            let expected = if solver.works_in_rounds() {
                solver.step_budget(&maze)
            } else {
                maze.size().cell_count()
            };
            let run = Run::record(solver, maze, |steps| {
                control.report(steps, expected);
                wanted()
            });
            Some(run?.map(Arc::new))
        });
    }
}
