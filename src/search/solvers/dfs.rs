//! Depth-first search in the order of the recursive version, without the recursion.

use crate::maze::{Cost, Directions, Index, Maze};
use crate::search::Solver;
use crate::search::algorithm::{FrontierOrder, Measure, Sources, Spec};
use crate::search::parts::{NeighbourOrder, VisitMap};
use crate::search::pseudocode::{Pseudocode, Trigger};
use crate::search::step::{RawStep, StepKind};
use crate::search::stepper::Stepper;

pub(in crate::search) static SPEC: Spec = Spec {
    name: "dfs",
    title: "Depth-first",
    about: "Follows one route until it is stuck, then backs out. Its path can be far from shortest.",
    sources: Sources::Start,
    measure: Measure::Moves,
    frontier_order: FrontierOrder::Path,
    shortest: false,
    pseudocode: Pseudocode {
        code: &[
            (Trigger::Setup, "visit(start), where"),
            (Trigger::Never, "visit(cell):"),
            (Trigger::Take, "  mark cell as visited"),
            (Trigger::Found, "  if cell is a goal: stop"),
            (Trigger::Look, "  for each unvisited neighbour"),
            (Trigger::Look, "    visit(neighbour)"),
            (Trigger::Back, "  back out to the cell before"),
            (Trigger::Failed, "there is no path"),
        ],
        time: "O(n)",
        memory: "O(n)",
        shortest: "No",
    },
    build: |solver, _| Ok(Box::new(DepthFirst::new(solver))),
};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Phase {
    Fresh,
    Searching,
    Found,
}

struct DepthFirst {
    marks: VisitMap,
    order: NeighbourOrder,
    /// The path from the start to the current cell.
    stack: Vec<Index>,
    phase: Phase,
}

impl DepthFirst {
    fn new(solver: &Solver) -> Self {
        let order = solver.neighbour_order();
        Self { marks: VisitMap::default(), order, stack: Vec::new(), phase: Phase::Fresh }
    }

    /// Backs out of dead ends, then enters the first unseen neighbour.
    #[inline(always)]
    fn descend(&mut self, maze: &Maze) -> Option<Index> {
        loop {
            let top = *self.stack.last()?;
            if let Some(direction) = self.order.first(self.marks.unseen_exits(maze, top)) {
                let next = maze.step(top, direction);
                self.marks.discover(next, Some(direction), 0);
                self.stack.push(next);
                return Some(next);
            }
            self.stack.pop();
        }
    }
}

impl Stepper for DepthFirst {
    fn begin(&mut self, maze: &Maze) {
        self.marks.reset(maze);
        self.marks.discover(maze.start_index(), None, 0);
        self.stack.clear();
        self.stack.push(maze.start_index());
        self.phase = Phase::Fresh;
    }

    #[inline(always)]
    fn advance(&mut self, maze: &Maze) -> Option<RawStep> {
        let index = match self.phase {
            Phase::Searching => self.descend(maze)?,
            Phase::Fresh => maze.start_index(),
            Phase::Found => return None,
        };
        self.phase = if maze.goal_at(index) { Phase::Found } else { Phase::Searching };
        let frontier = self.stack.len() as u32;
        let (distance, relaxed) = (Cost::from(frontier - 1), Directions::NONE);
        Some(RawStep { kind: StepKind::Forward, index, distance, relaxed, frontier })
    }

    fn path(&self, _: &Maze) -> Vec<Index> {
        self.stack.clone()
    }

    #[cfg(test)]
    fn frontier(&self) -> Vec<Index> {
        self.stack.iter().rev().copied().collect()
    }
}
