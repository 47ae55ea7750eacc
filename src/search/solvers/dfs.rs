//! Depth-first search in the order of the recursive version, with its call stack made explicit.
//!
//! R. Tarjan, "Depth-first search and linear graph algorithms" (1972).
//!
//! Each line of the pseudocode that the window shows is a comment beside its code.

use super::dfs_fast::FastDfs;
use super::*;
use crate::maze::{Cost, Directions, Index, Maze};

pub(super) struct Dfs {
    /// The cells whose calls of `visit` have not returned: the path from the start to the current cell.
    stack: Vec<Index>,
    visited: Vec<bool>,
    order: NeighbourOrder,
    found_goal: bool,
}

impl Dfs {
    pub(super) fn new(settings: &Settings) -> Self {
        let order = NeighbourOrder::new(settings);
        Self { stack: Vec::new(), visited: Vec::new(), order, found_goal: false }
    }

    fn visit(&mut self, maze: &Maze, cell: Index) -> RawStep {
        // mark cell as visited
        self.visited[cell as usize] = true;
        // if cell is a goal: stop
        self.found_goal = maze.goal_at(cell);
        // Tell the window and the commands what this step did.
        let depth = self.stack.len() as u32 - 1;
        RawStep::forward(cell, Cost::from(depth), Directions::NONE, depth + 1)
    }

    fn first_unvisited_neighbour(&self, maze: &Maze, cell: Index) -> Option<Index> {
        for direction in self.order.sorted(maze.exits(cell)) {
            let neighbour = maze.step(cell, direction);
            if !self.visited[neighbour as usize] {
                return Some(neighbour);
            }
        }
        None
    }
}

impl Stepper for Dfs {
    fn begin(&mut self, maze: &Maze) {
        self.found_goal = false;
        self.visited = vec![false; maze.size().cell_count()];
        self.stack = vec![maze.start_index()];
    }

    /// Runs until the next call of `visit`.
    fn step(&mut self, maze: &Maze) -> Option<RawStep> {
        if self.found_goal {
            return None;
        }
        // visit(start)
        if !self.visited[maze.start_index() as usize] {
            return Some(self.visit(maze, maze.start_index()));
        }
        while let Some(&cell) = self.stack.last() {
            // for each unvisited neighbour: visit(neighbour)
            if let Some(neighbour) = self.first_unvisited_neighbour(maze, cell) {
                self.stack.push(neighbour);
                return Some(self.visit(maze, neighbour));
            }
            // backtrack to the cell before
            self.stack.pop();
        }
        // there is no path
        None
    }

    fn ending(&self, _: &Maze) -> Ending {
        Ending::of_path(self.stack.clone())
    }
}

pub(in crate::search) static SPEC: Spec = Spec {
    name: "dfs",
    title: msg_in("algorithm", "Depth-first"),
    about: msg(
        "Follows one route until it is stuck, then backtracks. Its path can be far from shortest.",
    ),
    family: Family::Uninformed,
    sources: Sources::Start,
    measure: Measure::Moves,
    frontier_order: FrontierOrder::Path,
    shortest: false,
    reports_events: false,
    pseudocode: Pseudocode {
        code: &[
            (Trigger::Setup, msg("visit(start), where")),
            (Trigger::Never, msg("visit(cell):")),
            (Trigger::Expand, msg("  mark cell as visited")),
            (Trigger::Found, msg("  if cell is a goal: stop")),
            (Trigger::Neighbours, msg("  for each unvisited neighbour")),
            (Trigger::Neighbours, msg("    visit(neighbour)")),
            (Trigger::Backtrack, msg("  backtrack to the cell before")),
            (Trigger::Failed, msg("there is no path")),
        ],
        time: msg("O(n)"),
        memory: msg("O(n)"),
        shortest: msg_in("finds the shortest path", "No"),
    },
    sentences: Sentences {
        expand: |step| match step.backtracked {
            0 => msg("Entered {cell} at depth {g}."),
            _ => msg("Backtracked out of {backtracked}, then entered {cell} at depth {g}."),
        },
        ..Sentences::UNINFORMED
    },
    build: |settings, maze| {
        Ok(if is_small(maze) {
            Box::new(Dfs::new(settings))
        } else {
            Box::new(FastDfs::new(settings))
        })
    },
};
