//! Flood fill: a queue spreads distances from the goals until it reaches the start. Then a walk
//! from the start follows the falling distances.
//!
//! C. Y. Lee, "An algorithm for path connections and its applications" (1961). Here every move
//! costs 1; `flood_with_costs.rs` handles terrain and diagonals.
//!
//! Each line of the pseudocode that the window shows is a comment beside its code.

use std::collections::VecDeque;

use super::flood_fast::FastFloodFill;
use super::flood_with_costs::FloodFillWithCosts;
use super::*;
use crate::maze::{Cost, Directions, Index, Maze};

/// The distance of a cell that the flood has not reached.
const UNREACHED: u32 = u32::MAX;

pub(super) struct FloodFill {
    /// The frontier. Its front always has the lowest distance.
    queue: VecDeque<Index>,
    /// Each cell's number of moves to the nearest goal.
    distance: Vec<u32>,
    order: NeighbourOrder,
    /// The cells walked so far. It is empty until the flood reaches the start.
    path: Vec<Index>,
}

impl FloodFill {
    pub(super) fn new(settings: &Settings) -> Self {
        let order = NeighbourOrder::new(settings);
        Self { queue: VecDeque::new(), distance: Vec::new(), order, path: Vec::new() }
    }

    /// One turn of the loop "while frontier is not empty".
    fn flood(&mut self, maze: &Maze) -> Option<RawStep> {
        // cell ← pop the lowest distance
        let cell = self.queue.pop_front()?;
        let distance = self.distance[cell as usize];
        let mut generated = Directions::NONE;
        // if cell is the start: stop
        if cell == maze.start_index() {
            self.path.push(cell);
        } else {
            // for each neighbour
            for direction in self.order.sorted(maze.exits(cell)) {
                let neighbour = maze.step(cell, direction);
                // if cheaper via cell: relax it. Only its first distance can be cheaper.
                if self.distance[neighbour as usize] == UNREACHED {
                    self.distance[neighbour as usize] = distance + 1;
                    self.queue.push_back(neighbour);
                    generated |= direction.into();
                }
            }
        }
        // Tell the window and the commands what this step did.
        Some(RawStep::backward(cell, Cost::from(distance), generated, self.queue.len() as u32))
    }

    /// One move of "walk from the start, downhill". A goal has no lower neighbour, so it ends there.
    fn walk(&mut self, maze: &Maze, cell: Index) -> Option<RawStep> {
        for direction in self.order.sorted(maze.exits(cell)) {
            let neighbour = maze.step(cell, direction);
            let distance = self.distance[neighbour as usize];
            if distance < self.distance[cell as usize] {
                self.path.push(neighbour);
                return Some(RawStep::walk(
                    neighbour,
                    Cost::from(distance),
                    self.queue.len() as u32,
                ));
            }
        }
        None
    }
}

impl Stepper for FloodFill {
    fn begin(&mut self, maze: &Maze) {
        self.path.clear();
        self.distance = vec![UNREACHED; maze.size().cell_count()];
        // frontier ← the goals, at 0
        self.queue = maze.goal_indices().collect();
        for goal in maze.goal_indices() {
            self.distance[goal as usize] = 0;
        }
    }

    fn step(&mut self, maze: &Maze) -> Option<RawStep> {
        match self.path.last() {
            None => self.flood(maze),
            Some(&cell) => self.walk(maze, cell),
        }
    }

    fn ending(&self, _: &Maze) -> Ending {
        // If the walk never began, there is no path.
        Ending::of_path(self.path.clone())
    }
}

pub(in crate::search) static SPEC: Spec = Spec {
    name: "flood",
    title: msg_in("algorithm", "Flood fill"),
    about: msg(
        "Spreads distances out from the goal, then walks downhill from the start. Always shortest.",
    ),
    family: Family::Uninformed,
    sources: Sources::Goals,
    measure: Measure::Cost,
    frontier_order: FrontierOrder::MinG,
    shortest: true,
    reports_events: false,
    pseudocode: Pseudocode {
        code: &[
            (Trigger::Setup, msg("frontier ← the goals, at 0")),
            (Trigger::Never, msg("while frontier is not empty")),
            (Trigger::Expand, msg("  cell ← pop the lowest distance")),
            (Trigger::Found, msg("  if cell is the start: stop")),
            (Trigger::Neighbours, msg("  for each neighbour")),
            (Trigger::Generate, msg("    if cheaper via cell: relax it")),
            (Trigger::Walk, msg("walk from the start, downhill")),
            (Trigger::Failed, msg("there is no path")),
        ],
        time: msg("O(n); with costs O(n log n)"),
        memory: msg("O(n)"),
        shortest: msg_in("finds the shortest path", "Always"),
    },
    sentences: Sentences {
        begin: msg("The flood begins with only {goals}, at distance 0."),
        expand: |step| match step.kind {
            StepKind::Walk if step.is_goal => msg("Walked downhill to {cell}. That is the goal."),
            StepKind::Walk => msg("Walked downhill to {cell}, which is {g} from the goal."),
            _ => msg("Expanded {cell} at distance {g}."),
        },
        found: msg("It is the start, so the flood stops."),
        rule: |step| match step.kind {
            StepKind::Walk => {
                Some(msg("The walk goes to the first neighbour that lies downhill, {cell}."))
            }
            _ => None,
        },
        ..Sentences::UNINFORMED
    },
    build: |settings, maze| {
        if !maze.has_unit_moves() {
            Ok(Box::new(FloodFillWithCosts::new(settings)))
        } else if is_small(maze) {
            Ok(Box::new(FloodFill::new(settings)))
        } else {
            Ok(Box::new(FastFloodFill::new(settings)))
        }
    },
};
