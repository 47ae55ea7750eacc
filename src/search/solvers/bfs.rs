//! Breadth-first search: expands the cells in the order in which it discovers them.
//!
//! All cells at one distance are expanded before any at the next, so the first path to a cell has
//! the fewest moves. E. F. Moore, "The shortest path through a maze" (1959).

use std::collections::VecDeque;

use super::bfs_open_ground::OpenGroundBfs;
use crate::maze::{Cost, Directions, Index, Maze};
use crate::search::algorithm::{Family, FrontierOrder, Measure, Sources, Spec};
use crate::search::outcome::Ending;
use crate::search::parts::{NeighbourOrder, VisitMap};
use crate::search::step::RawStep;
use crate::search::stepper::Stepper;
use crate::search::teaching::{Pseudocode, Sentences, Trigger};
use crate::search::{Setting, Solver};

pub(super) struct Bfs {
    /// The frontier: each cell with its number of moves from the start.
    queue: VecDeque<(Index, u32)>,
    visited: VisitMap,
    order: NeighbourOrder,
    /// Whether to stop as soon as a goal is generated, and not when it is expanded.
    early_goal_test: bool,
    /// The goal, once it has been found.
    goal: Option<Index>,
}

impl Bfs {
    pub(super) fn new(solver: &Solver) -> Self {
        Self {
            queue: VecDeque::new(),
            visited: VisitMap::default(),
            order: solver.neighbour_order(),
            early_goal_test: solver.early_goal_test,
            goal: None,
        }
    }
}

impl Stepper for Bfs {
    fn begin(&mut self, maze: &Maze) {
        self.goal = None;
        self.visited.reset(maze);
        self.visited.discover(maze.start_index(), None);
        self.queue.clear();
        self.queue.push_back((maze.start_index(), 0));
    }

    #[inline(always)]
    fn step(&mut self, maze: &Maze) -> Option<RawStep> {
        if self.goal.is_some() {
            return None;
        }
        // An empty queue ends the search with no path.
        let (cell, moves) = self.queue.pop_front()?;
        let mut generated = Directions::NONE;
        if maze.goal_at(cell) {
            self.goal = Some(cell);
        } else {
            for direction in self.order.sorted(self.visited.undiscovered_exits(maze, cell)) {
                let neighbour = maze.step(cell, direction);
                // Marking it now, and not when it is expanded, keeps it from being queued twice.
                self.visited.discover(neighbour, Some(direction));
                self.queue.push_back((neighbour, moves + 1));
                generated |= direction.into();
                if self.early_goal_test && maze.goal_at(neighbour) {
                    self.goal = Some(neighbour);
                    break;
                }
            }
        }
        // The step reports the cell, its distance, the neighbours generated and the frontier's size.
        Some(RawStep::forward(cell, Cost::from(moves), generated, self.queue.len() as u32))
    }

    fn ending(&self, maze: &Maze) -> Ending {
        Ending::of_path(self.visited.path_to(maze, self.goal))
    }

    #[cfg(test)]
    fn frontier(&self) -> Vec<Index> {
        self.queue.iter().map(|&(cell, _)| cell).collect()
    }
}

/// The entry for menus and commands. A line of pseudocode is lit when a step does its `Trigger`.
pub(in crate::search) static SPEC: Spec = Spec {
    name: "bfs",
    title: "Breadth-first",
    about: "Expands the oldest cell from a queue. Finds the fewest moves, but ignores costs.",
    family: Family::Uninformed,
    settings: &[Setting::GoalTest],
    sources: Sources::Start,
    measure: Measure::Moves,
    frontier_order: FrontierOrder::Queue,
    shortest: true,
    reports_events: false,
    pseudocode: Pseudocode {
        code: &[
            (Trigger::Setup, "queue ← [start]"),
            (Trigger::Never, "while queue is not empty"),
            (Trigger::Expand, "  cell ← pop the front"),
            (Trigger::Found, "  if cell is a goal: stop"),
            (Trigger::Neighbours, "  for each unmarked neighbour"),
            (Trigger::Generate, "    mark it, push it at the back"),
            (Trigger::Failed, "there is no path"),
        ],
        time: "O(n)",
        memory: "O(n)",
        shortest: "In moves, not in cost",
    },
    words: Sentences::UNINFORMED,
    build: |solver, maze| Ok(quickest(solver, maze)),
};

/// The fast path takes the same steps as [`Bfs`].
pub(super) fn quickest(solver: &Solver, maze: &Maze) -> Box<dyn Stepper> {
    if OpenGroundBfs::suits(solver, maze) {
        Box::new(OpenGroundBfs::default())
    } else {
        Box::new(Bfs::new(solver))
    }
}

/// What is shown when the goal test is made on generation.
pub(in crate::search) static EARLY_GOAL_TEST: Spec = Spec {
    pseudocode: Pseudocode {
        code: &[
            (Trigger::Never, "if start is a goal: stop"),
            (Trigger::Setup, "queue ← [start]"),
            (Trigger::Never, "while queue is not empty"),
            (Trigger::Expand, "  cell ← pop the front"),
            (Trigger::Neighbours, "  for each unmarked neighbour"),
            (Trigger::Generate, "    mark it, push it at the back"),
            (Trigger::Found, "    if it is a goal: stop"),
            (Trigger::Failed, "there is no path"),
        ],
        ..SPEC.pseudocode
    },
    words: Sentences {
        found: "A goal has been generated, so the search stops.",
        ..Sentences::UNINFORMED
    },
    ..SPEC
};
