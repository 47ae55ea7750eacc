//! Compare mode: one to six solvers on one maze and one timeline.

mod action;
mod question;
mod user_panes;

use std::ops::Range;
use std::sync::Arc;

pub(crate) use action::CompareAction;
pub(crate) use question::purpose_of;

use super::derived::{Derived, Schedule};
use super::inspector::Inspector;
use super::job::Job;
use super::mode_state::ModeState;
use super::solver_pane::WaitLimit;
use super::stopwatch::{Timing, time_solvers};
use super::{PaneSource, Quiz, Run, Shortest, SolverPane, Timeline};
use crate::document::{Document, DocumentChange};
use crate::maze::{Index, Maze, Opening, Revision};
use crate::platform::CELLS_PER_FRAME;
use crate::search::{Question, Queue, Solver};

/// On a maze too large for the frame, solving waits for this many seconds without an edit.
const SOLVE_DELAY: f64 = 0.08;
/// Timing waits for this many, since it would only be thrown away.
const TIMING_DELAY: f64 = 0.3;

pub(crate) struct Compare {
    panes: Vec<SolverPane>,
    selected: usize,
    pub timeline: Timeline,
    /// Whether the selected pane's search tree stands beside the panes.
    pub shows_tree: bool,
    /// Whether the selected pane is the only one shown. The timeline and exports are then of it alone.
    pub is_maximised: bool,
    revision: Option<Revision>,
    /// Seconds since the maze last changed.
    seconds_since_edit: f64,
    shortest: Option<Shortest>,
    /// The search for the shortest path, if no pane proves it.
    reference: Derived<Shortest>,
    /// If there is no path, the fewest walls whose opening gives one.
    pub openings: Derived<Vec<Opening>>,
    stopwatch: Option<Job<Option<Vec<Timing>>>>,
    inspector: Inspector,
    quiz: Option<Quiz>,
    /// For each question that is not being asked, the panes that it had.
    other_questions: [Vec<PaneSource>; Question::ALL.len()],
}

impl Compare {
    pub(crate) const MAX_PANES: usize = 6;

    /// Sources that answer another question are left out. With none, it has the default panes.
    pub(crate) fn new(
        question: Question,
        mut sources: Vec<PaneSource>,
        selected: usize,
        timeline: Timeline,
    ) -> Self {
        sources.retain(|source| source.solver().question() == question);
        if sources.is_empty() {
            let defaults = question.default_algorithms().iter();
            sources.extend(defaults.map(|&algorithm| PaneSource::Solver(algorithm.into())));
        }
        sources.truncate(Self::MAX_PANES);
        Self {
            selected: selected.min(sources.len() - 1),
            panes: sources.into_iter().map(SolverPane::new).collect(),
            timeline,
            shows_tree: false,
            is_maximised: false,
            revision: None,
            seconds_since_edit: 0.0,
            shortest: None,
            reference: Derived::default(),
            openings: Derived::default(),
            stopwatch: None,
            inspector: Inspector::default(),
            quiz: None,
            other_questions: Default::default(),
        }
    }

    pub(crate) fn panes(&self) -> &[SolverPane] {
        &self.panes
    }

    /// The positions of the panes that are shown.
    pub(crate) fn shown(&self) -> Range<usize> {
        if self.is_maximised { self.selected..self.selected + 1 } else { 0..self.panes.len() }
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

    /// Puts `source` in a pane and selects it. A pane past the last is a new one, while there is room.
    pub(crate) fn set_source(&mut self, pane: usize, source: PaneSource) {
        self.set_question(source.solver().question());
        let pane = pane.min(self.panes.len()).min(Self::MAX_PANES - 1);
        self.panes.splice(pane..self.panes.len().min(pane + 1), [SolverPane::new(source)]);
        (self.selected, self.stopwatch) = (pane, None);
    }

    fn invalidate(&mut self, maze: &Maze) {
        (self.revision, self.seconds_since_edit) = (Some(maze.revision()), 0.0);
        (self.shortest, self.stopwatch) = (None, None);
        self.reference.set_key(maze, ());
        self.openings.set_key(maze, ());
        for pane in &mut self.panes {
            pane.invalidate(maze);
        }
    }

    fn solve(&mut self, document: &Document, wait: WaitLimit) {
        let maze = document.maze();
        SolverPane::solve_all(&mut self.panes, document, wait);
        // A program is not started for every cell of a stroke.
        if self.seconds_since_edit >= SOLVE_DELAY || wait == WaitLimit::UntilDone {
            for pane in &mut self.panes {
                pane.judge(document, wait);
            }
        }
        let runs = self.panes[self.shown()].iter().filter_map(SolverPane::current);
        let last = runs.map(|run| run.recording.last_step()).max().unwrap_or(0);
        if !self.is_current() {
            // A user's program may take long, and the other panes can be stepped meanwhile.
            return self.timeline.set_last(last.max(self.timeline.last()));
        }
        self.timeline.set_last(last);
        if self.question() != Question::ShortestPath {
            return;
        }
        if self.shortest.is_none() {
            self.shortest = self
                .panes
                .iter()
                .filter_map(SolverPane::built_in_run)
                .find_map(|run| Shortest::proved_by(&run.recording, maze));
        }
        let schedule = Schedule::now_if(wait != WaitLimit::NotAtAll).only_if(self.lacks_shortest());
        self.reference
            .update(document, (), schedule, |task| Shortest::find(&task.maze, task.progress));
        self.shortest = self.shortest.or(self.reference.current().map(|shortest| **shortest));
        let schedule = Schedule::now_if(wait != WaitLimit::NotAtAll).only_if(self.lacks_openings());
        self.openings
            .update(document, (), schedule, |task| task.maze.fewest_openings(task.progress));
    }

    /// Whether the shortest path is still to be found. With no memory for any pane, it never is.
    fn lacks_shortest(&self) -> bool {
        self.question() == Question::ShortestPath
            && self.shortest.is_none()
            && self.panes.iter().any(|pane| pane.shortage().is_none())
    }

    fn lacks_openings(&self) -> bool {
        self.shortest == Some(Shortest::NoPath) && self.openings.current().is_none()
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
                time_solvers(&solvers, &maze, &control.until_outdated(watch))
            }));
        }
    }
}

impl ModeState for Compare {
    /// Jumps a wavefront of the selected run or, once that has ended, of a run that has not.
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
        } else if maze.size().cell_count() * self.panes.len() <= CELLS_PER_FRAME {
            self.solve(document, WaitLimit::OneFrame);
        } else if self.seconds_since_edit >= SOLVE_DELAY && !document.is_mid_stroke() {
            // A worker holds the maze, so the next cell of a stroke would have to copy it.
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
            || self.lacks_openings()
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
