//! Breadth-first search: expands the cells in the order in which it discovers them.
//!
//! All cells at one distance are expanded before any at the next, so the first path to a cell has
//! the fewest moves. E. F. Moore, "The shortest path through a maze" (1959).
//!
//! Each line of the pseudocode that the window shows is a comment beside its code.

use std::collections::VecDeque;

use super::*;
use crate::maze::{Cost, Directions, Index, Maze};

pub(super) struct Bfs {
    /// The frontier: each cell with its number of moves from the start.
    queue: VecDeque<(Index, u32)>,
    visited: Vec<bool>,
    /// For each visited cell but the start, the cell before it on its path.
    came_from: Vec<Option<Index>>,
    order: NeighbourOrder,
    /// Whether to stop as soon as a goal is generated, and not when it is expanded.
    early_goal_test: bool,
    /// The goal, once it has been found.
    goal: Option<Index>,
}

impl Bfs {
    pub(super) fn new(settings: &Settings) -> Self {
        Self {
            queue: VecDeque::new(),
            visited: Vec::new(),
            came_from: Vec::new(),
            order: NeighbourOrder::new(settings),
            early_goal_test: settings.early_goal_test,
            goal: None,
        }
    }
}

impl Stepper for Bfs {
    fn begin(&mut self, maze: &Maze) {
        self.goal = None;
        self.visited = vec![false; maze.size().cell_count()];
        self.came_from = vec![None; maze.size().cell_count()];
        // queue ← [start]
        let start = maze.start_index();
        self.visited[start as usize] = true;
        self.queue = VecDeque::from([(start, 0)]);
    }

    /// One turn of the loop "while queue is not empty".
    fn step(&mut self, maze: &Maze) -> Option<RawStep> {
        if self.goal.is_some() {
            return None;
        }
        // cell ← pop the front
        let (cell, distance) = self.queue.pop_front()?;
        let mut generated = Directions::NONE;
        // if cell is a goal: stop
        if maze.goal_at(cell) {
            self.goal = Some(cell);
        } else {
            // for each unmarked neighbour
            for direction in self.order.sorted(maze.exits(cell)) {
                let neighbour = maze.step(cell, direction);
                if !self.visited[neighbour as usize] {
                    // mark it, push it at the back
                    self.visited[neighbour as usize] = true;
                    self.came_from[neighbour as usize] = Some(cell);
                    self.queue.push_back((neighbour, distance + 1));
                    generated |= direction.into();
                    if self.early_goal_test && maze.goal_at(neighbour) {
                        self.goal = Some(neighbour);
                        break;
                    }
                }
            }
        }
        // Tell the window and the commands what this step did.
        Some(RawStep::forward(cell, Cost::from(distance), generated, self.queue.len() as u32))
    }

    fn ending(&self, _: &Maze) -> Ending {
        // there is no path
        let Some(mut cell) = self.goal else { return Ending::NoPath };
        let mut path = vec![cell];
        while let Some(previous) = self.came_from[cell as usize] {
            path.push(previous);
            cell = previous;
        }
        path.reverse();
        Ending::Path(path)
    }
}

/// The entry for menus and commands. A line of pseudocode is lit when a step does its `Trigger`.
pub(in crate::search) static SPEC: Spec = Spec {
    name: "bfs",
    title: msg_in("algorithm", "Breadth-first"),
    about: msg("Expands the oldest cell from a queue. Finds the fewest moves, but ignores costs."),
    family: Family::Uninformed,
    sources: Sources::Start,
    measure: Measure::Moves,
    frontier_order: FrontierOrder::Queue,
    shortest: true,
    reports_events: false,
    pseudocode: Pseudocode {
        code: &[
            (Trigger::Setup, msg("queue ← [start]")),
            (Trigger::Never, msg("while queue is not empty")),
            (Trigger::Expand, msg("  cell ← pop the front")),
            (Trigger::Found, msg("  if cell is a goal: stop")),
            (Trigger::Neighbours, msg("  for each unmarked neighbour")),
            (Trigger::Generate, msg("    mark it, push it at the back")),
            (Trigger::Failed, msg("there is no path")),
        ],
        time: msg("O(n)"),
        memory: msg("O(n)"),
        shortest: msg("In moves, not in cost"),
    },
    sentences: Sentences::WITH_QUEUE,
    build: |settings, maze| Ok(build(settings, maze)),
};

pub(super) fn build(settings: &Settings, maze: &Maze) -> Box<dyn Stepper> {
    if is_small(maze) { Box::new(Bfs::new(settings)) } else { bfs_fast::build(settings, maze) }
}

/// What is shown when the goal test is made on generation.
pub(in crate::search) static EARLY_GOAL_TEST: Spec = Spec {
    pseudocode: Pseudocode {
        code: &[
            (Trigger::Never, msg("if start is a goal: stop")),
            (Trigger::Setup, msg("queue ← [start]")),
            (Trigger::Never, msg("while queue is not empty")),
            (Trigger::Expand, msg("  cell ← pop the front")),
            (Trigger::Neighbours, msg("  for each unmarked neighbour")),
            (Trigger::Generate, msg("    mark it, push it at the back")),
            (Trigger::Found, msg("    if it is a goal: stop")),
            (Trigger::Failed, msg("there is no path")),
        ],
        ..SPEC.pseudocode
    },
    sentences: Sentences {
        found: msg("A goal has been generated, so the search stops."),
        ..Sentences::WITH_QUEUE
    },
    ..SPEC
};
