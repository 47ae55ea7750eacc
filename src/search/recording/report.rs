//! What one step did, as facts, as sentences and as lines of pseudocode to light.

use super::Recording;
use super::store::Relaxation;
use crate::maze::{Cell, Cost, Direction, Maze};
use crate::search::spec::{FrontierOrder, Sources};
use crate::search::teaching::StepFacts;
use crate::search::{PuzzleState, Question, Solver, StepKind, Trigger};
use crate::translation::{Message, msg};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct StepReport {
    pub solver: Solver,
    pub step: usize,
    pub kind: StepKind,
    pub cell: Cell,
    pub heading: Option<Direction>,
    /// The rest of the state in a puzzle, in a few symbols.
    pub memory: String,
    pub distance: Cost,
    pub estimate: Option<Cost>,
    /// What the frontier ranked the cell by.
    pub key: Cost,
    /// The cells that joined the frontier, in neighbour order.
    pub generated: Vec<Cell>,
    /// The cells of the frontier whose distance fell.
    pub relaxed: Vec<Cell>,
    /// The expanded cells that went back into the frontier.
    pub reopened: Vec<Cell>,
    /// The new states that a search which marks only cells did not take, each as its cell and its memory.
    pub skipped: Vec<(Cell, String)>,
    /// How many cells a depth-first search backtracked out of first.
    pub backtracked: usize,
    pub is_goal: bool,
    /// How often the cell has been expanded, this time included.
    pub times_expanded: usize,
    /// For a search that works in rounds, its bound, and whether this step set it.
    pub bound: Option<Cost>,
    pub begins_round: bool,
    /// How many marks the passage by which it came to the cell now has.
    pub passage_marks: usize,
    /// How many paths or regions have been found, and whether this step found the last of them.
    pub results: usize,
    pub finds_result: bool,
    /// For the last expansion, why it is the last.
    pub ending: Option<StopReason>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum StopReason {
    Found,
    Failed,
    OutOfSteps,
}

impl Recording {
    /// A few symbols for what a state remembers. It is empty if a state is only a cell.
    pub(crate) fn memory_label(&self, memory: u32) -> String {
        self.puzzle().map_or(String::new(), |store| store.space.words(memory).short)
    }

    /// The new states that `step` skipped. There are none unless the search marks only cells.
    pub(crate) fn skipped(&self, maze: &Maze, step: usize) -> Vec<PuzzleState> {
        match self.puzzle() {
            Some(store) if self.solver.marks_only_cells() => store.skipped(maze, step as u32),
            _ => Vec::new(),
        }
    }

    /// The first step that skipped a new state, if the search then found no path.
    pub(crate) fn first_skip_of_failure(&self, maze: &Maze) -> Option<usize> {
        if self.outcome.found() || !self.solver.forgets_states(maze) {
            return None;
        }
        (1..=self.last_step()).find(|&step| !self.skipped(maze, step).is_empty())
    }

    /// `None` for step 0.
    pub(crate) fn report(&self, maze: &Maze, step: usize) -> Option<StepReport> {
        let step = step.min(self.last_step());
        let (visit, cell, store) = (self.step(step)?, self.current(step)?, self.store());
        let mut report = StepReport {
            solver: self.solver,
            step,
            kind: visit.kind,
            cell,
            heading: visit.heading,
            memory: self.memory_label(visit.memory),
            distance: visit.distance,
            estimate: self.estimate(cell),
            key: self.key_of(cell, visit.distance),
            generated: Vec::new(),
            relaxed: Vec::new(),
            reopened: Vec::new(),
            skipped: Vec::new(),
            backtracked: 0,
            is_goal: maze.is_goal(cell),
            times_expanded: self.times_expanded(cell, step),
            bound: self.bound(step),
            begins_round: self.begins_round(step),
            passage_marks: visit
                .heading
                .map_or(0, |heading| self.passage_marks(cell, heading.opposite(), step)),
            results: self.results_by(step),
            finds_result: self.result_steps.binary_search(&(step as u32)).is_ok(),
            ending: None,
        };
        if step == self.outcome.expanded() {
            report.ending = Some(if self.outcome.found() {
                StopReason::Found
            } else if self.outcome.gave_up() && step == self.solver.step_budget(maze) {
                StopReason::OutOfSteps
            } else {
                StopReason::Failed
            });
        }
        for state in self.skipped(maze, step) {
            report.skipped.push((self.size.cell(state.cell), self.memory_label(state.memory)));
        }
        if visit.kind != StepKind::Walk {
            report.backtracked = store.backtracked(visit.step);
            for (index, relaxation) in store.relaxed(maze, visit.step) {
                let cells = match relaxation {
                    _ if self.solver.question() == Question::Regions => &mut report.generated,
                    Relaxation::Generated => &mut report.generated,
                    Relaxation::Lowered => &mut report.relaxed,
                    Relaxation::Reopened => &mut report.reopened,
                };
                cells.push(self.size.cell(index));
            }
        }
        Some(report)
    }
}

impl StepReport {
    /// Whether a line of pseudocode with this trigger is lit.
    pub(crate) fn lights(&self, trigger: Trigger) -> bool {
        match trigger {
            Trigger::Setup | Trigger::Never => false,
            Trigger::Walk => self.kind == StepKind::Walk,
            Trigger::Fill => self.kind == StepKind::Fill,
            Trigger::Scan => self.kind == StepKind::Scan,
            Trigger::Result => self.finds_result,
            Trigger::FirstStep => self.step == 1,
            Trigger::Push => self.step > 1 && self.kind == StepKind::Forward,
            Trigger::Failed if self.kind == StepKind::Scan => {
                self.ending == Some(StopReason::Failed)
            }
            _ if matches!(self.kind, StepKind::Walk | StepKind::Fill | StepKind::Scan) => false,
            Trigger::Expand => true,
            Trigger::Found => self.ending == Some(StopReason::Found),
            Trigger::Failed => self.ending == Some(StopReason::Failed),
            Trigger::Neighbours => {
                self.ending != Some(StopReason::Found)
                    || !self.generated.is_empty()
                    || self.solver.spec().sources == Sources::Both
            }
            Trigger::Generate => {
                self.generated.len() + self.relaxed.len() + self.reopened.len() > 0
            }
            Trigger::Reopen => !self.reopened.is_empty(),
            Trigger::FirstMark => self.passage_marks == 1,
            Trigger::TurnBack => self.passage_marks == 2 && self.backtracked == 0,
            Trigger::Restart => self.begins_round,
            Trigger::Backtrack => self.backtracked > 0,
        }
    }

    /// What the step did, as [templates](crate::search::teaching::Sentences).
    pub(crate) fn sentences(&self) -> Vec<Message> {
        let templates = &self.solver.spec().sentences;
        let mut sentences = vec![match self.kind {
            StepKind::Scan => self.scan_sentence(),
            _ => (templates.expand)(&self.facts()),
        }];
        if !self.skipped.is_empty() {
            sentences
                .push(msg("Skipped {skipped}: a new state, but in a cell that is already marked."));
        }
        match self.ending {
            Some(StopReason::Found) => sentences.push(templates.found),
            Some(StopReason::Failed) => sentences.push(templates.failed),
            Some(StopReason::OutOfSteps) => {
                sentences.push(msg("The step budget is used up, so the search gives up."));
            }
            None if self.is_chosen_from_frontier() => {
                if !self.generated.is_empty() {
                    sentences.push(templates.generated);
                }
                if !self.relaxed.is_empty() {
                    sentences.push(msg("Relaxed {relaxed} to a lower distance."));
                }
                if !self.reopened.is_empty() {
                    sentences.push(msg("Reopened {reopened}."));
                }
                if sentences.len() == 1 {
                    sentences.extend(templates.nothing_new);
                }
            }
            None => {}
        }
        sentences
    }

    fn scan_sentence(&self) -> Message {
        match (self.solver.region_options().at, self.finds_result) {
            (None, true) => {
                msg("The scan found {cell}, which has no label. Region {results} begins there.")
            }
            (None, false) => msg("The scan has reached the last cell."),
            (Some(_), true) => msg("The fill begins at the chosen cell, {cell}."),
            (Some(_), false) => msg("No neighbour is left, so the region is complete."),
        }
    }

    fn facts(&self) -> StepFacts {
        StepFacts {
            kind: self.kind,
            heading: self.heading,
            distance: self.distance,
            is_goal: self.is_goal,
            backtracked: self.backtracked,
            times_expanded: self.times_expanded,
            begins_round: self.begins_round,
            passage_marks: self.passage_marks,
        }
    }

    /// Whether the cell came out of the frontier, instead of being a neighbour of the last one.
    pub(crate) fn is_chosen_from_frontier(&self) -> bool {
        !matches!(self.kind, StepKind::Walk | StepKind::Scan) && !self.solver.frontier_is_path()
    }

    /// A scanline fill takes a seed out only at the beginning of a run.
    pub(crate) fn took_its_cell_from_the_frontier(&self) -> bool {
        let is_scanline = self.solver.question() == Question::Regions
            && self.solver.spec().frontier_order == FrontierOrder::Stack;
        self.is_chosen_from_frontier() && !is_scanline
    }

    /// Why this cell came next, and not another that had `other_key` in the frontier.
    pub(crate) fn rule(&self, other_key: Option<Cost>) -> Message {
        if self.kind == StepKind::Scan {
            return self.scan_sentence();
        }
        let spec = self.solver.spec();
        (spec.sentences.rule)(&self.facts()).unwrap_or(match spec.frontier_order {
            FrontierOrder::Queue => msg("A queue gives its oldest cell, {cell}."),
            FrontierOrder::Stack => msg("A stack gives its newest cell, {cell}."),
            FrontierOrder::Path if self.step == 1 => msg("The search first enters the start, {cell}."),
            FrontierOrder::Path => msg("Depth-first search enters the first unvisited neighbour of the last cell on its path that has one: {cell}."),
            _ if other_key == Some(self.key) => msg("Both have {key_name} {key}, and ties go to the {ties}, {cell}."),
            _ => msg("The lowest {key_name} is {key}, at {cell}."),
        })
    }
}
