//! One pane of Compare mode: its solver, and its latest run.

use std::sync::Arc;

use super::derived::{Derived, Task};
use super::stopwatch::Timing;
use super::{Run, Shortage};
use crate::document::Document;
use crate::maze::{Maze, Size};
use crate::search::{Declined, Solver};

pub(crate) struct Contender {
    pub solver: Solver,
    run: Derived<Result<Arc<Run>, Declined>>,
    shortage: Option<Shortage>,
    pub timing: Option<Timing>,
}

impl Contender {
    pub(super) fn new(solver: Solver) -> Self {
        Self { solver, run: Derived::default(), shortage: None, timing: None }
    }

    /// The run of the maze as it is now.
    pub(crate) fn current(&self) -> Option<&Arc<Run>> {
        self.run.current()?.as_ref().as_ref().ok()
    }

    /// It may be of an earlier maze, until the new one is ready.
    pub(crate) fn latest(&self) -> Option<&Arc<Run>> {
        self.run.latest()?.as_ref().as_ref().ok()
    }

    pub(crate) fn shortage(&self) -> Option<Shortage> {
        self.shortage
    }

    /// Why there will be no run of the maze as it is now.
    pub(crate) fn refusal(&self) -> Option<String> {
        match self.shortage {
            Some(shortage) => {
                Some(format!("There is {shortage}. Close a pane, or use a smaller maze."))
            }
            None => self.run.current()?.as_ref().as_ref().err().map(ToString::to_string),
        }
    }

    /// How far solving has come, from 0 to 1, while it is to be waited for.
    pub(crate) fn progress(&self) -> Option<f32> {
        self.run.progress().filter(|_| self.shortage.is_none())
    }

    pub(super) fn outdate(&mut self, size: Size) {
        self.run.outdate(size);
        (self.shortage, self.timing) = (None, None);
    }

    /// Lets a pane that lacked memory ask again.
    pub(super) fn reconsider(&mut self) {
        self.shortage = None;
    }

    /// Marks those of the panes about to be solved for which memory lacks, even once the old
    /// runs have been given up.
    pub(super) fn ration(panes: &mut [Self], maze: &Maze) {
        let mut promised = 0;
        for at in 0..panes.len() {
            if panes[at].progress().is_none() {
                continue;
            }
            let wanted = promised + panes[at].solver.recording_bytes(maze);
            if !panes[at].run.is_under_way() {
                let check = || Shortage::check(maze.size(), wanted);
                let verdict = check().or_else(|_| {
                    for pane in &mut *panes {
                        pane.run.free_if_old();
                    }
                    check()
                });
                panes[at].shortage = verdict.err();
            }
            if panes[at].shortage.is_none() {
                promised = wanted;
            }
        }
    }

    pub(super) fn solve(&mut self, document: &Document, quick: bool) {
        if self.shortage.is_some() {
            return;
        }
        let solver = self.solver;
        self.run.update(document, quick, move |Task { maze, control, wanted }| {
            let cells = maze.size().cell_count();
            let run = Run::record(solver, maze, |steps| {
                control.report(steps, cells);
                wanted()
            });
            Some(run?.map(Arc::new))
        });
    }
}
