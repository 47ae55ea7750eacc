//! Keeps the code in the code panel, its pane and the timeline in step.

use super::{Mode, Workspace};
use crate::mode::{
    CodePosition, Compare, OpenCode, OverlayChoice, SolverPane, TimelineAction, UserSolver,
};
use crate::search::Question;

impl Workspace {
    /// The code, while the mode and the question are those that it can answer.
    pub(crate) fn shown_code(&self) -> Option<&OpenCode> {
        let suits = self.mode == Mode::Compare && self.compare.question() == Question::ShortestPath;
        self.code.as_ref().filter(|_| suits)
    }

    /// `None` until the user has pressed Run.
    pub(crate) fn code_pane(&self) -> Option<&SolverPane> {
        Some(&self.compare.panes()[self.compare.code_pane()?])
    }

    /// Shows other code, or none. It does not run.
    pub(crate) fn set_code(&mut self, code: Option<OpenCode>) {
        self.compare.close_code_pane();
        self.code = code;
        if self.code.is_some() {
            self.show_code();
        }
    }

    pub(crate) fn show_code(&mut self) {
        self.set_mode(Mode::Compare);
        self.compare.set_question(Question::ShortestPath);
    }

    pub(crate) fn run_code(&mut self) {
        self.show_code();
        if let Some(code) = &mut self.code {
            self.compare.run_code(code.take_solver(), code.right_algorithm(), self.document.maze());
        }
    }

    /// Runs a user's program or saved run beside our own solver, with its source if that is known.
    pub(crate) fn show_user_solver(&mut self, solver: UserSolver) {
        let Some(source) = solver.source_code() else {
            return self.compare = Compare::beside_ours(solver);
        };
        self.code.insert(OpenCode::new(source.clone())).set_setup(solver.setup);
        self.run_code();
    }

    /// Whether the code has been changed, and will soon run again.
    pub(crate) fn is_code_waiting(&self) -> bool {
        self.shown_code().is_some_and(OpenCode::is_changed) && self.code_pane().is_some()
    }

    /// Goes to one of the lines that the code ran, and to the step in which it did.
    pub(crate) fn go_to_moment(&mut self, moment: usize) {
        let Some(position) = self.shown_code().and_then(OpenCode::position) else { return };
        if moment < position.moments() {
            let step = position.step_at(moment);
            self.compare.timeline.apply(TimelineAction::Seek(step));
            self.set_code_position(Some(moment));
        }
    }

    pub(crate) fn set_overlay(&mut self, choice: OverlayChoice) {
        let Some(code) = &mut self.code else { return };
        code.overlay = choice;
        let moment = code.position().and_then(|position| position.moment);
        self.set_code_position(moment);
    }

    pub(super) fn run_code_if_due(&mut self) {
        if self.is_code_waiting() && self.code.as_ref().is_some_and(OpenCode::is_due) {
            self.run_code();
        }
    }

    /// Moves to the line of the step that is shown, if the step or the run has changed.
    pub(super) fn follow_timeline(&mut self) {
        let (run, step) = (self.code_pane().and_then(SolverPane::current), self.timeline().step());
        let position = self.shown_code().and_then(OpenCode::position);
        let is_current = position.zip(run).is_some_and(|(at, run)| at.is_of(run, step));
        if !is_current || self.is_code_waiting() {
            self.set_code_position(None);
        }
    }

    /// The lines of an old run are not those of code that has been changed since.
    fn set_code_position(&mut self, moment: Option<usize>) {
        let mut position = None;
        if let Some(code) = self.shown_code().filter(|code| !code.is_changed())
            && let Some(run) = self.code_pane().and_then(SolverPane::current)
        {
            let step = self.timeline().step();
            position = CodePosition::new(run, step, moment, code.source(), &code.overlay);
        }
        if let Some(code) = &mut self.code {
            code.position = position;
        }
    }
}
