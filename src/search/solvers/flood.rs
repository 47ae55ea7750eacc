//! Flood fill: Dijkstra's algorithm from the goals until it expands the start, then a walk from
//! the start along falling distances.
//!
//! C. Y. Lee, "An algorithm for path connections and its applications" (1961).

use super::flood_unit_cost::UnitCostFloodFill;
use crate::maze::{Cost, Directions, Index, Maze};
use crate::search::Solver;
use crate::search::algorithm::{Family, FrontierOrder, Measure, Sources, Spec};
use crate::search::outcome::Ending;
use crate::search::parts::{DialQueue, NeighbourOrder, OpenList, Priority};
use crate::search::step::{RawStep, StepKind};
use crate::search::stepper::Stepper;
use crate::search::teaching::{Pseudocode, Sentences, Trigger};

pub(super) struct FloodFill {
    open: OpenList<DialQueue>,
    order: NeighbourOrder,
    /// The cells walked so far. It is empty until the start has been expanded.
    path: Vec<Index>,
}

impl FloodFill {
    pub(super) fn new(solver: &Solver) -> Self {
        let open = OpenList::new(DialQueue::default());
        Self { open, order: solver.neighbour_order(), path: Vec::new() }
    }

    /// Moves to the first neighbour that lies on a shortest path. A goal has none.
    fn walk(&mut self, maze: &Maze, cell: Index) -> Option<RawStep> {
        for direction in self.order.sorted(maze.exits(cell)) {
            let neighbour = maze.step(cell, direction);
            if self.open.visited.is_closed(neighbour)
                && self.open.g(neighbour) + maze.cost_into(neighbour, direction)
                    == self.open.g(cell)
            {
                self.path.push(neighbour);
                return Some(RawStep::walk(neighbour, self.open.g(neighbour), self.open.len()));
            }
        }
        None
    }
}

impl Stepper for FloodFill {
    fn begin(&mut self, maze: &Maze) {
        self.path.clear();
        self.open.reset(maze);
        for goal in maze.goal_indices() {
            self.open.push(goal, None, Cost::ZERO, Priority::of(Cost::ZERO));
        }
    }

    #[inline(always)]
    fn step(&mut self, maze: &Maze) -> Option<RawStep> {
        if let Some(&cell) = self.path.last() {
            return self.walk(maze, cell);
        }
        let (cell, distance) = self.open.pop_min()?;
        let mut relaxed = Directions::NONE;
        if cell == maze.start_index() {
            self.path.push(cell);
        } else {
            for direction in self.order.sorted(self.open.visited.unclosed_exits(maze, cell)) {
                let neighbour = maze.step(cell, direction);
                // A path from the neighbour enters this cell, and so pays for this cell.
                let new_distance = distance + maze.cost_into(cell, direction);
                if self.open.is_better(neighbour, new_distance) {
                    self.open.push(
                        neighbour,
                        Some(direction),
                        new_distance,
                        Priority::of(new_distance),
                    );
                    relaxed |= direction.into();
                }
            }
        }
        let frontier = self.open.len();
        Some(RawStep { kind: StepKind::Backward, index: cell, distance, relaxed, frontier })
    }

    fn ending(&self, _: &Maze) -> Ending {
        Ending::of_path(self.path.clone())
    }

    #[cfg(test)]
    fn frontier(&self) -> Vec<Index> {
        self.open.cells()
    }
}

pub(in crate::search) static SPEC: Spec = Spec {
    name: "flood",
    title: "Flood fill",
    about: "Spreads distances out from the goal, then walks downhill from the start. Always shortest.",
    family: Family::Uninformed,
    settings: &[],
    sources: Sources::Goals,
    measure: Measure::Cost,
    frontier_order: FrontierOrder::MinG,
    shortest: true,
    reports_events: false,
    pseudocode: Pseudocode {
        code: &[
            (Trigger::Setup, "frontier ← the goals, at 0"),
            (Trigger::Never, "while frontier is not empty"),
            (Trigger::Expand, "  cell ← pop the lowest distance"),
            (Trigger::Found, "  if cell is the start: stop"),
            (Trigger::Neighbours, "  for each neighbour"),
            (Trigger::Generate, "    if cheaper via cell: relax it"),
            (Trigger::Walk, "walk from the start, downhill"),
            (Trigger::Failed, "there is no path"),
        ],
        time: "O(n); with costs O(n log n)",
        memory: "O(n)",
        shortest: "Always",
    },
    words: Sentences {
        begin: "The flood begins with only {goals}, at distance 0.",
        expand: |step| match step.kind {
            StepKind::Walk if step.is_goal => "Walked downhill to {cell}. That is the goal.",
            StepKind::Walk => "Walked downhill to {cell}, which is {g} from the goal.",
            _ => "Expanded {cell} at distance {g}.",
        },
        found: "It is the start, so the flood stops.",
        rule: |step| match step.kind {
            StepKind::Walk => {
                Some("The walk goes to the first neighbour that lies downhill, {cell}.")
            }
            _ => None,
        },
        ..Sentences::UNINFORMED
    },
    build: |solver, maze| {
        if maze.has_unit_moves() {
            return Ok(Box::new(UnitCostFloodFill::new(solver)));
        }
        Ok(Box::new(FloodFill::new(solver)))
    },
};
