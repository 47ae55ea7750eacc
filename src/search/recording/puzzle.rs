//! The run of a search over the states of a puzzle.
//!
//! Its event log has a state's number where others have a cell. As a [`Store`], it answers for a cell
//! with all its states folded into one.

use std::collections::HashMap;

use super::events::{CellIndex, EventLog};
use super::store::{Predecessor, Relaxation, Store, StoredEntry, Visit};
use crate::maze::{Cell, Cost, Index, Maze};
use crate::search::puzzle::PuzzleEstimator;
use crate::search::{Event, Move, PuzzleState, Solver, StateSpace};

pub(crate) struct PuzzleStore {
    pub space: StateSpace,
    log: EventLog,
    estimator: Option<PuzzleEstimator>,
    /// For each cell, the steps at which one of its states joined the frontier, was expanded, and left it.
    joins: CellIndex,
    expansions: CellIndex,
    departures: CellIndex,
    /// For each cell, the number of the first state that was reached there.
    first_states: Vec<u32>,
    /// Each memory with the step at which it first appears, in that order.
    pub memories: Vec<(u32, u32)>,
}

/// What a search knew about one state at a step.
pub(crate) struct ReachedState {
    pub distance: Cost,
    pub expanded_at: Option<u32>,
}

impl PuzzleStore {
    /// The events, the indexes, and the lists from which those are built.
    pub(super) const BYTES_PER_STATE: usize = 150;

    pub(super) fn new(space: StateSpace, log: EventLog, solver: Solver, maze: &Maze) -> Self {
        let cells = maze.size().cell_count();
        let (mut joins, mut expansions, mut discards) = (Vec::new(), Vec::new(), Vec::new());
        let (mut is_reached, mut first_states) =
            (vec![false; space.numbers()], vec![u32::MAX; cells]);
        let mut first_steps = HashMap::new();
        for (step, event) in log.all_events() {
            crate::platform::yield_periodically(step);
            match event {
                Event::Generate { state, .. } if !is_reached[state.cell as usize] => {
                    is_reached[state.cell as usize] = true;
                    let PuzzleState { cell, memory } = space.state(state.cell);
                    joins.push((cell, step));
                    first_steps.entry(memory).or_insert(step);
                    if first_states[cell as usize] == u32::MAX {
                        first_states[cell as usize] = state.cell;
                    }
                }
                Event::Expand { state, .. } => {
                    expansions.push((space.state(state.cell).cell, step))
                }
                Event::Discard { state } => discards.push((space.state(state.cell).cell, step)),
                Event::Generate { .. } | Event::Restart { .. } => {}
            }
        }
        let mut memories: Vec<(u32, u32)> = first_steps.into_iter().collect();
        memories.sort_unstable_by_key(|&(memory, step)| (step, memory));
        let index = |pairs: &[(Index, u32)]| CellIndex::new(cells, pairs.iter().copied());
        Self {
            estimator: solver
                .uses_h()
                .then(|| PuzzleEstimator::new(&solver.settings_in_effect(), maze)),
            joins: index(&joins),
            expansions: index(&expansions),
            departures: index(if solver.frontier_is_path() { &discards } else { &expansions }),
            space,
            log,
            first_states,
            memories,
        }
    }

    pub(super) fn estimate(&self, cell: Cell) -> Option<Cost> {
        Some(self.estimator.as_ref()?.estimate(&self.space, cell))
    }

    /// How many states of a cell had been expanded after `step`.
    pub(super) fn times_expanded(&self, cell: Index, step: u32) -> usize {
        self.expansions.within(cell, &(0..step + 1)).len()
    }

    /// `None` if the search had not come to the state after so many expansions.
    pub(crate) fn reached(
        &self,
        maze: &Maze,
        state: PuzzleState,
        step: u32,
    ) -> Option<ReachedState> {
        let number = self.space.number(state);
        Some(ReachedState {
            distance: self.log.predecessor(maze, number, step)?.distance,
            expanded_at: self.log.visit(number, step).map(|visit| visit.step),
        })
    }

    /// The successors that a step skipped though they were new, since their cells were marked.
    pub(crate) fn skipped(&self, maze: &Maze, step: u32) -> Vec<PuzzleState> {
        let mut skipped = Vec::new();
        let Some(visit) = self.log.expansion(step) else { return skipped };
        let state = self.space.state(visit.cell);
        if self.space.is_solved(maze, state) {
            return skipped;
        }
        for Move { to, .. } in self.space.moves(maze, state) {
            let is_marked = !self.joins.within(to.cell, &(0..step + 1)).is_empty();
            if is_marked && self.reached(maze, to, step).is_none() {
                skipped.push(to);
            }
        }
        skipped
    }

    /// The states of the frontier, oldest first; or `None` if listing them is more than `max_work`.
    pub(crate) fn frontier_states(&self, step: u32, max_work: usize) -> Option<Vec<PuzzleState>> {
        let numbers = self.log.frontier(step, max_work)?;
        Some(numbers.into_iter().map(|number| self.space.state(number)).collect())
    }

    pub(super) fn events(&self) -> impl Iterator<Item = (u32, Event)> + '_ {
        self.log.all_events()
    }

    fn cell_of(&self, number: u32) -> Index {
        self.space.state(number).cell
    }
}

impl Store for PuzzleStore {
    fn expansion(&self, step: u32) -> Option<Visit> {
        let visit = self.log.expansion(step)?;
        let PuzzleState { cell, memory } = self.space.state(visit.cell);
        Some(Visit { cell, memory, ..visit })
    }

    /// The first of the cell's expansions.
    fn visit(&self, cell: Index, step: u32) -> Option<Visit> {
        self.expansion(*self.expansions.within(cell, &(0..step + 1)).first()?)
    }

    fn predecessor(&self, maze: &Maze, cell: Index, step: u32) -> Option<Predecessor> {
        let number = match self.visit(cell, step) {
            Some(Visit { memory, .. }) => self.space.number(PuzzleState { cell, memory }),
            None => self.first_states[cell as usize],
        };
        let found = self.log.predecessor(maze, number, step)?;
        Some(Predecessor { parent: found.parent.map(|parent| self.cell_of(parent)), ..found })
    }

    fn relaxed(&self, maze: &Maze, step: u32) -> Vec<(Index, Relaxation)> {
        let relaxed = self.log.relaxed(maze, step).into_iter();
        relaxed.map(|(number, how)| (self.cell_of(number), how)).collect()
    }

    fn backtracked(&self, step: u32) -> usize {
        self.log.backtracked(step)
    }

    fn in_frontier(&self, cell: Index, step: u32) -> bool {
        let so_far = 0..step + 1;
        self.joins.within(cell, &so_far).len() > self.departures.within(cell, &so_far).len()
    }

    /// It counts states.
    fn frontier_size(&self, step: u32) -> u32 {
        self.log.frontier_size(step)
    }

    fn frontier(&self, step: u32, max_work: usize) -> Option<Vec<Index>> {
        Some(self.frontier_states(step, max_work)?.iter().map(|state| state.cell).collect())
    }

    fn frontier_sample(&self, step: u32, max_work: usize) -> Vec<Index> {
        let numbers = self.log.frontier_sample(step, max_work);
        numbers.into_iter().map(|number| self.cell_of(number)).collect()
    }

    fn entries(
        &self,
        maze: &Maze,
        step: u32,
        limit: usize,
        max_work: usize,
    ) -> Option<Vec<StoredEntry>> {
        let mut entries = self.log.entries(maze, step, limit, max_work)?;
        for entry in &mut entries {
            PuzzleState { cell: entry.cell, memory: entry.memory } = self.space.state(entry.cell);
        }
        Some(entries)
    }

    fn lines(&self, _: u32, _: usize) -> Vec<(u32, [Index; 2])> {
        Vec::new()
    }

    fn farthest(&self) -> Cost {
        self.log.farthest()
    }
}
