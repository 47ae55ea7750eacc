//! The panes that hold the user's own code.

use super::{Compare, SOLVE_DELAY};
use crate::judge::{CheckSetup, Fault};
use crate::maze::Maze;
use crate::mode::{PaneSource, SolverPane, Timeline, UserSolver};
use crate::search::{Algorithm, Question};

impl Compare {
    /// Runs and judges the user's code again, in every pane that has some.
    pub(crate) fn judge_again(&mut self, maze: &Maze) {
        for pane in &mut self.panes {
            if let Some(code) = pane.user_solver().cloned() {
                pane.rerun(code, maze);
            }
        }
    }

    /// The user's code, and our solver of the same algorithm beside it.
    pub(crate) fn beside_ours(code: UserSolver) -> Self {
        let ours = PaneSource::Solver(code.setup.expected.algorithm().into());
        Self::new(
            Question::ShortestPath,
            vec![PaneSource::Own(code.into()), ours],
            0,
            Timeline::at(None),
        )
    }

    /// Whether a user's program is running, and every other pane is ready.
    pub(crate) fn is_waiting_only_for_programs(&self) -> bool {
        let mut waiting = self.panes.iter().filter(|pane| pane.progress().is_some()).peekable();
        self.seconds_since_edit >= SOLVE_DELAY
            && waiting.peek().is_some()
            && waiting.all(SolverPane::has_program)
    }

    /// The pane that runs the code of the code panel.
    pub(crate) fn code_pane(&self) -> Option<usize> {
        self.panes.iter().position(|pane| pane.source.is_open_code())
    }

    /// Runs that code in its pane. If it has none yet, it and `ours` take the place of all the panes.
    pub(in crate::mode) fn run_code(&mut self, code: UserSolver, ours: Algorithm, maze: &Maze) {
        self.set_question(Question::ShortestPath);
        let Some(at) = self.code_pane() else {
            let mut sources = vec![PaneSource::Own(code.into()), PaneSource::Solver(ours.into())];
            let others = self.panes.iter().filter(|pane| pane.user_solver().is_some());
            sources.extend(others.map(|pane| pane.source.clone()));
            return self.replace_panes(sources, 0);
        };
        let old = self.panes[at].solver();
        self.panes[at].rerun(code, maze);
        if self.panes[at].solver() != old
            && let Some(beside) = self.panes.get_mut(at + 1)
            && matches!(beside.source, PaneSource::Solver(solver) if solver == old)
        {
            *beside = SolverPane::new(PaneSource::Solver(ours.into()));
            self.stopwatch = None;
        }
    }

    pub(in crate::mode) fn close_code_pane(&mut self) {
        self.other_questions[Question::ShortestPath as usize].retain(|one| !one.is_open_code());
        self.close_panes(|pane| pane.source.is_open_code());
    }

    fn close_panes(&mut self, is_closed: impl Fn(&SolverPane) -> bool) {
        if self.panes.iter().any(&is_closed) {
            let kept = self.panes.iter().filter(|pane| !is_closed(pane));
            self.replace_panes(kept.map(|pane| pane.source.clone()).collect(), self.selected);
        }
    }

    fn replace_panes(&mut self, sources: Vec<PaneSource>, selected: usize) {
        let new = Self::new(self.question(), sources, selected, Timeline::at(None));
        let other_questions = std::mem::take(&mut self.other_questions);
        *self = Self { shows_tree: self.shows_tree, other_questions, ..new };
    }

    /// What is wrong with a pane's run, if that is the user's own.
    pub(crate) fn fault(&self, pane: usize) -> Option<&Fault> {
        self.panes.get(pane)?.current()?.fault()
    }

    /// The pane that already has code of this name, or else a new one.
    pub(crate) fn pane_for_user_solver(&self, name: &str) -> usize {
        let has_it = |pane: &SolverPane| pane.user_solver().is_some_and(|code| code.name == name);
        self.panes.iter().position(has_it).unwrap_or(self.panes.len())
    }

    /// Builds and runs a pane's code again, to be judged with `setup`.
    pub(crate) fn rerun(&mut self, pane: usize, setup: CheckSetup, maze: &Maze) {
        if let Some(pane) = self.panes.get_mut(pane)
            && let Some(code) = pane.user_solver()
        {
            pane.rerun(code.renewed(setup), maze);
        }
    }

    /// Closes the panes of saved runs, which belong to the maze that they were made on.
    pub(in crate::mode) fn close_saved_runs(&mut self) {
        self.close_panes(|pane| pane.user_solver().is_some() && !pane.has_program());
    }

    /// Takes over the user's programs from the panes of another maze, since no view holds them.
    pub(in crate::mode) fn adopt_programs(&mut self, old: &Self) {
        if self.question() != Question::ShortestPath {
            let kept = &mut self.other_questions[Question::ShortestPath as usize];
            kept.clone_from(&old.other_questions[Question::ShortestPath as usize]);
            if old.question() == Question::ShortestPath {
                kept.extend(old.panes.iter().map(|pane| pane.source.clone()));
            }
            kept.retain(
                |source| !matches!(source, PaneSource::Own(code) if code.program().is_none()),
            );
            return;
        }
        let selected = self.selected;
        for (at, pane) in old.panes.iter().enumerate().filter(|(_, pane)| pane.has_program()) {
            let stands_in = self
                .panes
                .get(at)
                .is_some_and(|own| own.user_solver().is_none() && own.solver() == pane.solver());
            self.set_source(if stands_in { at } else { usize::MAX }, pane.source.clone());
        }
        if !old.panes[old.selected].has_program() {
            self.selected = selected;
        }
    }
}
