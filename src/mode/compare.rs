//! Compare mode: one to six solvers on one maze and one timeline.

use std::sync::Arc;

use super::inspector::Inspector;
use super::job::Job;
use super::mode_state::ModeState;
use super::solver_pane::WaitLimit;
use super::stopwatch::{Timing, time_solvers};
use super::{OwnCode, PaneSource, Quiz, Run, Shortest, SolverPane, Timeline, TimelineAction};
use crate::document::{Document, DocumentChange};
use crate::judge::{Expected, Fault};
use crate::maze::{Cell, Index, Maze, Revision};
use crate::search::{Algorithm, Queue, Solver};

/// Up to this many cells in all panes together are solved within the frame.
const QUICK_CELLS: usize = 1 << 20;
/// On a maze too large for the frame, solving waits for this many seconds without an edit.
const SOLVE_DELAY: f64 = 0.08;
/// Timing waits for this many, since it would only be thrown away.
const TIMING_DELAY: f64 = 0.3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum CompareAction {
    Select(usize),
    SetSolver(usize, Solver),
    Add,
    Close(usize),
    /// Begins or ends the exercise.
    Predict(bool),
    Guess(Cell),
    /// Goes to the step that found the selected pane's route to a cell.
    GoToCell(Cell),
    GoToDifference,
    /// Selects a pane of the user's code, and goes to its first wrong step.
    GoToFault(usize),
}

pub(crate) struct Compare {
    panes: Vec<SolverPane>,
    selected: usize,
    pub timeline: Timeline,
    revision: Option<Revision>,
    /// Seconds since the maze last changed.
    seconds_since_edit: f64,
    shortest: Option<Shortest>,
    reference: Option<Job<Option<Shortest>>>,
    stopwatch: Option<Job<Option<Vec<Timing>>>>,
    inspector: Inspector,
    quiz: Option<Quiz>,
}

impl Compare {
    pub(crate) const MOST_PANES: usize = 6;
    pub(crate) const USUAL: [Algorithm; 3] = [Algorithm::BFS, Algorithm::DFS, Algorithm::FLOOD];

    /// With the usual three panes if no solver is given.
    pub(crate) fn new(solvers: &[Solver], timeline: Timeline) -> Self {
        let usual = Self::USUAL.map(Solver::new);
        let solvers = if solvers.is_empty() { &usual } else { solvers };
        Self {
            panes: solvers
                .iter()
                .take(Self::MOST_PANES)
                .map(|&solver| SolverPane::new(PaneSource::Solver(solver)))
                .collect(),
            selected: 0,
            timeline,
            revision: None,
            seconds_since_edit: 0.0,
            shortest: None,
            reference: None,
            stopwatch: None,
            inspector: Inspector::default(),
            quiz: None,
        }
    }

    /// The user's code, and our solver of the same algorithm beside it.
    pub(crate) fn beside_ours(code: OwnCode) -> Self {
        let mut compare =
            Self::new(&[code.setup.expected.algorithm().into(); 2], Timeline::at(None));
        compare.set_source(0, PaneSource::Own(code.into()));
        compare
    }

    pub(crate) fn panes(&self) -> &[SolverPane] {
        &self.panes
    }

    pub(crate) fn solvers(&self) -> Vec<Solver> {
        self.panes.iter().map(SolverPane::solver).collect()
    }

    pub(crate) fn selected(&self) -> usize {
        self.selected
    }

    pub(crate) fn shortest(&self) -> Option<Shortest> {
        self.shortest
    }

    /// The selected pane's run of the maze as it is now.
    pub(crate) fn inspected(&self) -> Option<&Arc<Run>> {
        self.panes[self.selected].current()
    }

    /// What is wrong with a pane's run, if that is the user's own.
    pub(crate) fn fault(&self, pane: usize) -> Option<&Fault> {
        self.panes.get(pane)?.current()?.fault()
    }

    /// The pane that already has code of this name, or else a new one.
    pub(crate) fn pane_for_own_code(&self, name: &str) -> usize {
        let has_it = |pane: &SolverPane| pane.own_code().is_some_and(|code| code.name == name);
        self.panes.iter().position(has_it).unwrap_or(self.panes.len())
    }

    /// Its frontiers at the step shown, once they are listed.
    pub(crate) fn queues(&self) -> Option<&[Queue]> {
        self.inspector.queues(self.inspected()?, self.timeline.step())
    }

    pub(crate) fn quiz(&self) -> Option<&Quiz> {
        self.quiz.as_ref()
    }

    /// The pane that is quickest by more than the timer's noise, if one is, and did not give up.
    pub(crate) fn quickest(&self) -> Option<usize> {
        let timed =
            || self.panes.iter().enumerate().filter_map(|(at, pane)| Some((at, pane.timing?)));
        let beats_all = |&(at, own): &(usize, Timing)| {
            timed().all(|(other, rival)| other == at || own.clearly_beats(rival))
        };
        let (at, _) = timed().find(beats_all)?;
        let gave_up = self.panes[at].current()?.recording.outcome().gave_up();
        (timed().count() > 1 && !gave_up).then_some(at)
    }

    /// Returns why nothing came of it, if that needs saying.
    pub(crate) fn apply(&mut self, action: CompareAction, maze: &Maze) -> Result<(), &'static str> {
        let (count, step) = (self.panes.len(), self.timeline.step());
        let is_current = self.revision == Some(maze.revision());
        let run = if is_current { self.inspected().cloned() } else { None };
        match action {
            CompareAction::Predict(true) | CompareAction::Guess(_)
                if self.panes[self.selected].own_code().is_some() =>
            {
                return Err("Predict needs a pane with one of the built-in solvers.");
            }
            CompareAction::Predict(on) => {
                self.quiz = on.then(Quiz::default);
                let over = run.is_some_and(|run| step >= run.recording.last_step());
                self.timeline.apply(TimelineAction::Seek(if on && over { 0 } else { step }));
            }
            CompareAction::Guess(cell) => {
                if let Some((quiz, run)) = self.quiz.as_mut().zip(run) {
                    quiz.mark(&run.recording, maze, step + 1, cell)?;
                    self.timeline.apply(TimelineAction::Step(1));
                }
            }
            CompareAction::GoToCell(cell) => {
                let state = run.and_then(|run| run.recording.cell(maze, cell, usize::MAX));
                let state = state.ok_or("This search never reaches that cell.")?;
                self.timeline.apply(TimelineAction::Seek(state.reached_at()));
            }
            CompareAction::GoToDifference => {
                let others = self.panes.iter().filter_map(SolverPane::current);
                let first = run.and_then(|run| {
                    others
                        .filter(|other| !Arc::ptr_eq(other, &run))
                        .filter_map(|other| run.recording.first_difference(&other.recording))
                        .min()
                });
                let first = first.ok_or("The panes expand the same cells at every step.")?;
                self.timeline.apply(TimelineAction::Seek(first));
            }
            CompareAction::Select(pane) => self.selected = pane.min(count - 1),
            CompareAction::SetSolver(pane, solver) if pane < count => {
                self.set_source(pane, PaneSource::Solver(solver))
            }
            CompareAction::GoToFault(pane) => {
                let step = self.fault(pane).ok_or("This run has no wrong step.")?.step;
                self.selected = pane;
                self.timeline.apply(step.map_or(TimelineAction::End, TimelineAction::Seek));
            }
            CompareAction::Add if count < Self::MOST_PANES => {
                let unused = |&algorithm: &Algorithm| {
                    self.panes.iter().all(|pane| pane.solver().algorithm() != algorithm)
                };
                let algorithm =
                    Algorithm::all().iter().copied().find(unused).unwrap_or(Algorithm::BFS);
                self.set_source(count, PaneSource::Solver(algorithm.into()));
            }
            CompareAction::Close(pane) if pane < count && count > 1 => {
                self.panes.remove(pane);
                for pane in &mut self.panes {
                    pane.forget_shortage();
                }
                self.selected = (self.selected - usize::from(self.selected > pane)).min(count - 2);
                self.stopwatch = None;
            }
            CompareAction::SetSolver(..) | CompareAction::Add | CompareAction::Close(_) => {}
        }
        Ok(())
    }

    /// Puts `source` in a pane and selects it. A pane past the last is a new one, while there is room.
    pub(crate) fn set_source(&mut self, pane: usize, source: PaneSource) {
        let pane = pane.min(self.panes.len()).min(Self::MOST_PANES - 1);
        self.panes.splice(pane..self.panes.len().min(pane + 1), [SolverPane::new(source)]);
        (self.selected, self.stopwatch) = (pane, None);
    }

    /// Builds and runs a pane's code again, to be judged as `expected`.
    pub(crate) fn rerun(&mut self, pane: usize, expected: Expected, maze: &Maze) {
        if let Some(pane) = self.panes.get_mut(pane)
            && let Some(code) = pane.own_code()
        {
            pane.rerun(code.renewed(expected), maze.size());
        }
    }

    /// Takes over the user's code from the panes of another maze, since no view holds it.
    pub(super) fn adopt_own_code(&mut self, old: &Self) {
        let selected = self.selected;
        for (at, pane) in old.panes.iter().enumerate().filter(|(_, pane)| pane.own_code().is_some())
        {
            let stands_in = self
                .panes
                .get(at)
                .is_some_and(|own| own.own_code().is_none() && own.solver() == pane.solver());
            self.set_source(if stands_in { at } else { usize::MAX }, pane.source.clone());
        }
        if old.panes[old.selected].own_code().is_none() {
            self.selected = selected;
        }
    }

    fn invalidate(&mut self, maze: &Maze) {
        (self.revision, self.seconds_since_edit) = (Some(maze.revision()), 0.0);
        (self.shortest, self.reference, self.stopwatch) = (None, None, None);
        for pane in &mut self.panes {
            pane.invalidate(maze.size());
        }
    }

    fn solve(&mut self, document: &Document, wait: WaitLimit) {
        let maze = document.maze();
        SolverPane::solve_all(&mut self.panes, document, wait);
        // A program is not started for every cell of a stroke.
        if self.seconds_since_edit >= SOLVE_DELAY {
            for pane in &mut self.panes {
                pane.judge(document);
            }
        }
        if !self.is_current() {
            return;
        }
        let runs = || self.panes.iter().filter_map(SolverPane::current);
        self.timeline.set_last(runs().map(|run| run.recording.last_step()).max().unwrap_or(0));
        if self.shortest.is_none() {
            self.shortest = self
                .panes
                .iter()
                .filter_map(SolverPane::built_in_run)
                .find_map(|run| Shortest::proved_by(&run.recording, maze));
        }
        if self.lacks_shortest() && self.reference.is_none() {
            let (maze, watch) = document.snapshot();
            self.reference = Some(Job::start(wait != WaitLimit::NotAtAll, move |control| {
                Shortest::find(&maze, || control.wants(&watch))
            }));
        }
        self.shortest = self.shortest.or(Job::collect(&mut self.reference).flatten());
    }

    /// Whether the shortest path is still to be found. With no memory for any pane, it never is.
    fn lacks_shortest(&self) -> bool {
        self.shortest.is_none() && self.panes.iter().any(|pane| pane.shortage().is_none())
    }

    fn untimed(&self) -> impl Iterator<Item = &SolverPane> {
        self.panes.iter().filter(|pane| pane.built_in_run().is_some() && pane.timing.is_none())
    }

    fn time(&mut self, document: &Document) {
        if let Some(Some(timings)) = Job::collect(&mut self.stopwatch) {
            let timed = self.panes.iter_mut().filter(|pane| pane.built_in_run().is_some());
            for (pane, timing) in timed.zip(timings) {
                pane.timing = Some(timing);
            }
        }
        if self.seconds_since_edit >= TIMING_DELAY
            && self.stopwatch.is_none()
            && self.untimed().next().is_some()
        {
            let runs = self.panes.iter().filter_map(SolverPane::built_in_run);
            let solvers: Vec<Solver> = runs.map(|run| run.recording.solver()).collect();
            let (maze, watch) = document.snapshot();
            self.stopwatch = Some(Job::spawn(move |control| {
                time_solvers(&solvers, &maze, || control.wants(&watch))
            }));
        }
    }
}

impl ModeState for Compare {
    fn timeline(&self) -> &Timeline {
        &self.timeline
    }

    fn timeline_mut(&mut self) -> &mut Timeline {
        &mut self.timeline
    }

    /// Jumps a wavefront of the selected run or, once that is over, of one that is not.
    fn jump(&mut self, forward: bool) {
        let step = self.timeline.step() + usize::from(forward);
        let mut runs = [&self.panes[self.selected]]
            .into_iter()
            .chain(&self.panes)
            .filter_map(SolverPane::current);
        if let Some(run) = runs.find(|run| run.recording.last_step() >= step) {
            self.timeline.jump(forward, |step| run.recording.ends_wavefront(step));
        }
    }

    fn update(&mut self, document: &Document, _: &DocumentChange, seconds: Option<f64>) {
        let maze = document.maze();
        self.seconds_since_edit += seconds.unwrap_or(0.0);
        if self.revision != Some(maze.revision()) {
            self.invalidate(maze);
        }
        if seconds.is_none() {
            self.solve(document, WaitLimit::UntilDone);
        } else if maze.size().cell_count() * self.panes.len() <= QUICK_CELLS {
            self.solve(document, WaitLimit::OneFrame);
        } else if self.seconds_since_edit >= SOLVE_DELAY {
            self.solve(document, WaitLimit::NotAtAll);
        }
        if let Some(seconds) = seconds
            && self.is_current()
        {
            self.timeline.advance(seconds);
            self.time(document);
            if let Some(run) = self.inspected().cloned() {
                self.inspector.update(document, &run, &self.timeline);
            }
        }
    }

    fn is_current(&self) -> bool {
        self.panes.iter().all(|pane| pane.progress().is_none())
    }

    fn is_busy(&self) -> bool {
        !self.is_current()
            || self.lacks_shortest()
            || self.panes.iter().any(SolverPane::awaits_hint)
            || self.untimed().next().is_some()
            || (self.inspected().is_some() && self.queues().is_none())
    }

    fn shortest(&self, _: &Document) -> Option<Shortest> {
        self.shortest
    }

    fn current_cell(&self) -> Option<Index> {
        // Step 0 has no cell of its own, and is about to expand the first.
        self.inspected()?.recording.step(self.timeline.step().max(1)).map(|visit| visit.cell)
    }
}
