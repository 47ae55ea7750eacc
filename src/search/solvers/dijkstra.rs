//! Dijkstra's algorithm, or uniform-cost search: expands the cell with the lowest cost g so far.
//!
//! E. W. Dijkstra, "A note on two problems in connexion with graphs" (1959).

use super::*;
use crate::maze::{Cost, Directions, Index, Maze};

pub(super) struct Dijkstra {
    open: OpenList<DialQueue>,
    order: NeighbourOrder,
    goal: Option<Index>,
}

impl Dijkstra {
    pub(super) fn new(settings: &Settings) -> Self {
        let open = OpenList::new(DialQueue::default());
        Self { open, order: NeighbourOrder::new(settings), goal: None }
    }
}

impl Stepper for Dijkstra {
    fn begin(&mut self, maze: &Maze) {
        self.goal = None;
        self.open.reset(maze);
        self.open.push(maze.start_index(), None, Cost::ZERO, Priority::of(Cost::ZERO));
    }

    #[inline(always)]
    fn step(&mut self, maze: &Maze) -> Option<RawStep> {
        if self.goal.is_some() {
            return None;
        }
        let (cell, g) = self.open.pop_min()?;
        let mut relaxed = Directions::NONE;
        if maze.goal_at(cell) {
            self.goal = Some(cell);
        } else {
            for direction in self.order.sorted(self.open.visited.unclosed_exits(maze, cell)) {
                let neighbour = maze.step(cell, direction);
                let new_g = g + maze.cost_into(neighbour, direction);
                if self.open.is_better(neighbour, new_g) {
                    self.open.push(neighbour, Some(direction), new_g, Priority::of(new_g));
                    relaxed |= direction.into();
                }
            }
        }
        Some(RawStep::forward(cell, g, relaxed, self.open.len()))
    }

    fn ending(&self, maze: &Maze) -> Ending {
        Ending::of_path(self.open.visited.path_to(maze, self.goal))
    }
}

pub(in crate::search) static SPEC: Spec = Spec {
    name: "dijkstra",
    title: msg("Dijkstra"),
    about: msg(
        "Uniform-cost search (ucs): expands the cell that is cheapest to reach. Always shortest, on terrain too.",
    ),
    family: Family::Uninformed,
    sources: Sources::Start,
    measure: Measure::Cost,
    frontier_order: FrontierOrder::MinG,
    shortest: true,
    reports_events: false,
    pseudocode: Pseudocode {
        code: &[
            (Trigger::Setup, msg("frontier ← start, with g = 0")),
            (Trigger::Never, msg("while frontier is not empty")),
            (Trigger::Expand, msg("  cell ← pop the lowest g")),
            (Trigger::Found, msg("  if cell is a goal: stop")),
            (Trigger::Neighbours, msg("  for each neighbour not expanded")),
            (Trigger::Neighbours, msg("    g ← g(cell) + the move")),
            (Trigger::Generate, msg("    if g is its lowest: relax it")),
            (Trigger::Failed, msg("there is no path")),
        ],
        time: msg("O(n log n)"),
        memory: msg("O(n)"),
        shortest: msg_in("finds the shortest path", "Always"),
    },
    sentences: Sentences::UNINFORMED,
    build: |settings, maze| {
        if maze.has_unit_moves() {
            // Fast path: when every move costs 1, breadth-first search takes the same steps.
            return Ok(bfs::build(settings, maze));
        }
        Ok(Box::new(Dijkstra::new(settings)))
    },
};
