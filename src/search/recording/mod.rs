//! Recordings: any step of a finished search, at once and with no replay.

mod dfs_history;
mod expansion_log;
mod frontier_index;
mod history;
mod jump_history;
mod neighbour_history;
mod queue;
mod recorder;
mod report;

use std::fmt;

pub(super) use expansion_log::ExpansionLog;
use history::History;
pub(crate) use queue::{FrontierEntry, Queue};
pub(crate) use recorder::Recorder;
pub(crate) use report::StepReport;

use super::parts::{Estimator, Priority};
use super::{Outcome, Solver, Sources, StepKind};
use crate::maze::{Cell, Cost, Index, Maze, Size};

/// A finished search that can be looked at after any of its steps, in constant time.
///
/// Step 0 is the first frontier, and step k the state after k steps. A step past the last reads
/// as the last.
///
/// ```
/// use mazescope::{Algorithm, Cell, Maze, Solver};
///
/// let maze: Maze = "S..G".parse()?;
/// let recording = Solver::new(Algorithm::BFS).record(&maze)?;
/// let second = Cell::new(1, 0);
/// assert!(recording.cell(&maze, second, 0).is_none());
/// assert!(recording.cell(&maze, second, 1).is_some_and(|state| state.in_frontier()));
/// assert_eq!(recording.current(2), Some(second));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Recording {
    solver: Solver,
    size: Size,
    outcome: Outcome,
    log: ExpansionLog,
    history: Box<dyn History>,
    estimator: Option<Estimator>,
}

/// What a search knew about a cell that it had reached, at one step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CellState {
    expanded_at: Option<u32>,
    in_frontier: bool,
    distance: Cost,
    parent: Option<Cell>,
    estimate: Option<Cost>,
    reached_at: u32,
}

impl CellState {
    /// The step that expanded the cell, if that had happened yet.
    pub fn expanded_at(self) -> Option<usize> {
        self.expanded_at.map(|step| step as usize)
    }

    /// Whether the frontier held the cell. Only for `dfs`, whose frontier is its current path,
    /// can that be true of an expanded cell.
    pub fn in_frontier(self) -> bool {
        self.in_frontier
    }

    /// The length of the best route then known, measured as [`Step::distance`](super::Step::distance) is.
    pub fn distance(self) -> Cost {
        self.distance
    }

    /// The estimate of the cost from here to a goal, times its weight, if the search uses one.
    pub fn estimate(self) -> Option<Cost> {
        self.estimate
    }

    /// The cell from which that route arrives, unless the search began here.
    pub fn parent(self) -> Option<Cell> {
        self.parent
    }

    /// The step that found that route.
    pub fn reached_at(self) -> usize {
        self.reached_at as usize
    }
}

/// An expansion, as painting needs it.
#[derive(Clone, Copy)]
pub(crate) struct Visit {
    pub step: u32,
    pub distance: Cost,
}

impl Recording {
    /// The solver that ran.
    pub fn solver(&self) -> Solver {
        self.solver
    }

    /// What the search came to.
    pub fn outcome(&self) -> &Outcome {
        &self.outcome
    }

    /// The number of the last step: the expansions, and then a flood's walk downhill.
    pub fn last_step(&self) -> usize {
        let walks = self.solver.algorithm().0.sources == Sources::Goals;
        self.outcome.expanded() + if walks { self.outcome.moves().unwrap_or(0) } else { 0 }
    }

    /// The cell that `step` took or walked to. Step 0 has none.
    pub fn current(&self, step: usize) -> Option<Cell> {
        self.current_index(step).map(|index| self.size.cell(index))
    }

    /// How many distinct cells the frontier held after `step`.
    pub fn frontier_size(&self, step: usize) -> usize {
        self.history.size(&self.log, self.expansions(step)) as usize
    }

    /// What was known about `cell` after `step`, or `None` if it had not been reached.
    /// `maze` must be the maze that was searched.
    pub fn cell(&self, maze: &Maze, cell: Cell, step: usize) -> Option<CellState> {
        let index = self.size.locate(cell).ok().filter(|_| maze.size() == self.size)?;
        let step = self.expansions(step);
        let predecessor = self.history.predecessor(&self.log, maze, index, step)?;
        let visit = self.visit(index, step);
        Some(CellState {
            expanded_at: visit.map(|visit| visit.step),
            in_frontier: self.in_frontier(index, step),
            distance: visit.map_or(predecessor.distance, |visit| visit.distance),
            parent: predecessor.parent.map(|parent| self.size.cell(parent)),
            estimate: self.estimator.as_ref().map(|estimator| estimator.estimate(cell)),
            reached_at: predecessor.step,
        })
    }

    /// The memory that the recording holds, its path included.
    pub fn bytes(&self) -> usize {
        self.log.bytes() + self.history.bytes() + size_of_val(self.outcome.indices())
    }

    pub(crate) fn size(&self) -> Size {
        self.size
    }

    /// How many cells had been expanded after `step`.
    pub(crate) fn expansions(&self, step: usize) -> u32 {
        step.min(self.outcome.expanded()) as u32
    }

    /// The greatest distance of any expanded cell.
    pub(crate) fn farthest(&self) -> Cost {
        self.log.farthest()
    }

    /// What `step` did. Step 0 did nothing.
    pub(crate) fn kind(&self, step: usize) -> Option<StepKind> {
        match step.min(self.last_step()) {
            0 => None,
            step if step > self.outcome.expanded() => Some(StepKind::Walk),
            step => Some(self.log.kind(step as u32)),
        }
    }

    pub(crate) fn current_index(&self, step: usize) -> Option<Index> {
        Some(match self.kind(step)? {
            StepKind::Walk => self.outcome.indices()[self.path_cells(step) - 1],
            _ => self.log.cell(self.expansions(step)),
        })
    }

    /// The distance of the cell that `step` took or walked to.
    pub(crate) fn distance(&self, step: usize) -> Option<Cost> {
        Some(self.visit(self.current_index(step)?, u32::MAX - 1)?.distance)
    }

    /// What the frontier ranked the cell of `step` by: its distance, its estimate, or their sum.
    pub(crate) fn key(&self, step: usize) -> Option<Cost> {
        Some(self.key_of(self.current(step)?, self.distance(step)?))
    }

    pub(crate) fn key_of(&self, cell: Cell, distance: Cost) -> Cost {
        self.priority(cell, distance).key
    }

    fn priority(&self, cell: Cell, distance: Cost) -> Priority {
        let h = self.estimator.as_ref().map_or(Cost::ZERO, |estimator| estimator.estimate(cell));
        self.solver.algorithm().0.frontier_order.priority(distance, h)
    }

    /// The first step at which the two are at different cells, or one is over and the other not.
    pub(crate) fn first_difference(&self, other: &Self) -> Option<usize> {
        let [own, theirs] = [self, other].map(Self::last_step);
        let alike = self.log.steps_like(&other.log);
        let differs = |&step: &usize| {
            step > own.min(theirs) || self.current_index(step) != other.current_index(step)
        };
        (alike + 1..=own.max(theirs)).find(differs)
    }

    /// The jumps of the first `expansions`, newest first: the step that made each, and its two ends.
    pub(crate) fn jumps(&self, expansions: u32) -> impl Iterator<Item = (u32, [Cell; 2])> {
        let ends = |from, to| [from, to].map(|index| self.size.cell(index));
        self.history
            .jumps(expansions)
            .iter()
            .rev()
            .map(move |&(to, step)| (step, ends(self.log.cell(step), to)))
    }

    /// How many cells of the path are known after `step`: a flood's grows as it walks.
    pub(crate) fn path_cells(&self, step: usize) -> usize {
        let hidden = self.last_step().saturating_sub(step);
        if step < self.outcome.expanded() { 0 } else { self.outcome.indices().len() - hidden }
    }

    /// The expansion of a cell, if it was among the first `expansions`.
    #[inline]
    pub(crate) fn visit(&self, index: Index, expansions: u32) -> Option<Visit> {
        let cell_record = self.log.cell_record(index);
        let visit =
            || Visit { step: cell_record.expanded_at(), distance: self.log.distance(cell_record) };
        cell_record.is_expanded_by(expansions).then(visit)
    }

    pub(crate) fn in_frontier(&self, index: Index, expansions: u32) -> bool {
        self.history.holds(&self.log, index, expansions)
    }

    /// Some of the frontier's cells, spread evenly, for when it is too long to list.
    pub(crate) fn frontier_sketch(&self, expansions: u32, effort: usize) -> Vec<Index> {
        self.history.sketch(&self.log, expansions, effort)
    }

    /// The frontier's cells, oldest first and perhaps repeated; or `None` if listing them would
    /// take more than about `effort` steps of work. The first call builds an index of the run.
    pub(crate) fn frontier(&self, expansions: u32, effort: usize) -> Option<Vec<Index>> {
        Some(
            self.history
                .list(&self.log, expansions, effort)?
                .into_iter()
                .map(|(index, _)| index)
                .collect(),
        )
    }
}

impl fmt::Debug for Recording {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Recording")
            .field("solver", &self.solver)
            .field("last_step", &self.last_step())
            .finish_non_exhaustive()
    }
}
