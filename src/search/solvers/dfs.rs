//! Depth-first search in the order of the recursive version, with its call stack made explicit.
//!
//! R. Tarjan, "Depth-first search and linear graph algorithms" (1972).

use crate::maze::{Cost, Directions, Index, Maze};
use crate::search::Solver;
use crate::search::algorithm::{Family, FrontierOrder, Measure, Sources, Spec};
use crate::search::outcome::Ending;
use crate::search::parts::{NeighbourOrder, VisitMap};
use crate::search::step::RawStep;
use crate::search::stepper::Stepper;
use crate::search::teaching::{Pseudocode, Sentences, Trigger};

struct Dfs {
    /// The path from the start to the current cell.
    stack: Vec<Index>,
    visited: VisitMap,
    order: NeighbourOrder,
    phase: Phase,
}

#[derive(Clone, Copy)]
enum Phase {
    BeforeStart,
    Searching,
    Found,
}

impl Dfs {
    fn new(solver: &Solver) -> Self {
        let order = solver.neighbour_order();
        Self { stack: Vec::new(), visited: VisitMap::default(), order, phase: Phase::BeforeStart }
    }

    /// Backtracks to a cell that has an undiscovered neighbour, and enters the first of those.
    #[inline(always)]
    fn descend(&mut self, maze: &Maze) -> Option<Index> {
        loop {
            let top = *self.stack.last()?;
            if let Some(direction) = self.order.first(self.visited.undiscovered_exits(maze, top)) {
                let neighbour = maze.step(top, direction);
                self.visited.discover(neighbour, Some(direction));
                self.stack.push(neighbour);
                return Some(neighbour);
            }
            self.stack.pop();
        }
    }
}

impl Stepper for Dfs {
    fn begin(&mut self, maze: &Maze) {
        self.phase = Phase::BeforeStart;
        self.visited.reset(maze);
        self.visited.discover(maze.start_index(), None);
        self.stack = vec![maze.start_index()];
    }

    #[inline(always)]
    fn step(&mut self, maze: &Maze) -> Option<RawStep> {
        let cell = match self.phase {
            Phase::BeforeStart => maze.start_index(),
            Phase::Searching => self.descend(maze)?,
            Phase::Found => return None,
        };
        self.phase = if maze.goal_at(cell) { Phase::Found } else { Phase::Searching };
        let depth = self.stack.len() as u32 - 1;
        Some(RawStep::forward(cell, Cost::from(depth), Directions::NONE, depth + 1))
    }

    fn ending(&self, _: &Maze) -> Ending {
        Ending::of_path(self.stack.clone())
    }

    #[cfg(test)]
    fn frontier(&self) -> Vec<Index> {
        self.stack.iter().rev().copied().collect()
    }
}

pub(in crate::search) static SPEC: Spec = Spec {
    name: "dfs",
    title: "Depth-first",
    about: "Follows one route until it is stuck, then backtracks. Its path can be far from shortest.",
    family: Family::Uninformed,
    settings: &[],
    sources: Sources::Start,
    measure: Measure::Moves,
    frontier_order: FrontierOrder::Path,
    shortest: false,
    reports_events: false,
    pseudocode: Pseudocode {
        code: &[
            (Trigger::Setup, "visit(start), where"),
            (Trigger::Never, "visit(cell):"),
            (Trigger::Expand, "  mark cell as visited"),
            (Trigger::Found, "  if cell is a goal: stop"),
            (Trigger::Neighbours, "  for each unvisited neighbour"),
            (Trigger::Neighbours, "    visit(neighbour)"),
            (Trigger::Backtrack, "  backtrack to the cell before"),
            (Trigger::Failed, "there is no path"),
        ],
        time: "O(n)",
        memory: "O(n)",
        shortest: "No",
    },
    words: Sentences {
        expand: |step| match step.backtracked {
            0 => "Entered {cell} at depth {g}.",
            _ => "Backtracked out of {backtracked}, then entered {cell} at depth {g}.",
        },
        ..Sentences::UNINFORMED
    },
    build: |solver, _| Ok(Box::new(Dfs::new(solver))),
};
