//! Breadth-first search with a stack in place of the queue, which many courses call depth-first.
//!
//! It marks a cell when it is pushed, so its order differs from the recursive version's in
//! `dfs.rs`. Russell and Norvig, "Artificial Intelligence: A Modern Approach", chapter 3.

use super::*;
use crate::maze::{Cost, Directions, Index, Maze};

struct DfsStack {
    /// The frontier: each cell with its number of moves from the start.
    stack: Vec<(Index, u32)>,
    visited: VisitMap,
    order: NeighbourOrder,
    goal: Option<Index>,
}

impl DfsStack {
    fn new(settings: &Settings) -> Self {
        let order = NeighbourOrder::new(settings);
        Self { stack: Vec::new(), visited: VisitMap::default(), order, goal: None }
    }
}

impl Stepper for DfsStack {
    fn begin(&mut self, maze: &Maze) {
        self.goal = None;
        self.visited.reset(maze);
        self.visited.discover(maze.start_index(), None);
        self.stack = vec![(maze.start_index(), 0)];
    }

    #[inline(always)]
    fn step(&mut self, maze: &Maze) -> Option<RawStep> {
        if self.goal.is_some() {
            return None;
        }
        let (cell, moves) = self.stack.pop()?;
        let mut generated = Directions::NONE;
        if maze.goal_at(cell) {
            self.goal = Some(cell);
        } else {
            generated = self.visited.undiscovered_exits(maze, cell);
            for direction in self.order.sorted(generated) {
                let neighbour = maze.step(cell, direction);
                self.visited.discover(neighbour, Some(direction));
                self.stack.push((neighbour, moves + 1));
            }
        }
        Some(RawStep::forward(cell, Cost::from(moves), generated, self.stack.len() as u32))
    }

    fn ending(&self, maze: &Maze) -> Ending {
        Ending::of_path(self.visited.path_to(maze, self.goal))
    }
}

pub(in crate::search) static SPEC: Spec = Spec {
    name: "dfs-stack",
    title: msg("Depth-first (stack)"),
    about: msg("Expands the newest cell from a stack. Its path can be far from shortest."),
    family: Family::Uninformed,
    sources: Sources::Start,
    measure: Measure::Moves,
    frontier_order: FrontierOrder::Stack,
    shortest: false,
    reports_events: false,
    pseudocode: Pseudocode {
        code: &[
            (Trigger::Setup, msg("stack ← [start]")),
            (Trigger::Never, msg("while stack is not empty")),
            (Trigger::Expand, msg("  cell ← pop the top")),
            (Trigger::Found, msg("  if cell is a goal: stop")),
            (Trigger::Neighbours, msg("  for each unmarked neighbour")),
            (Trigger::Generate, msg("    mark it, push it on top")),
            (Trigger::Failed, msg("there is no path")),
        ],
        time: msg("O(n)"),
        memory: msg("O(n)"),
        shortest: msg_in("finds the shortest path", "No"),
    },
    sentences: Sentences::WITH_STACK,
    build: |settings, _| Ok(Box::new(DfsStack::new(settings))),
};
