//! Iterative deepening: depth-first search to depth 0, then 1, then 2, and so on.
//!
//! It finds the fewest moves, as breadth-first search does, with only a path for a frontier. The
//! price is that each round repeats the one before. R. E. Korf, "Depth-first iterative-deepening:
//! an optimal admissible tree search" (1985).

use super::*;
use crate::maze::{Cost, Maze};

struct Iddfs {
    path: BoundedPath,
    depth_limit: Cost,
}

impl EventSolver for Iddfs {
    fn new(settings: &Settings, maze: &Maze, events: &mut Vec<Event>) -> Self {
        Self { path: BoundedPath::new(settings, maze, Cost::ZERO, events), depth_limit: Cost::ZERO }
    }

    fn step(&mut self, maze: &Maze, events: &mut Vec<Event>) -> Option<Ending> {
        let (cell, depth) = loop {
            let Some((_, neighbour, depth)) = self.path.next_move(maze, events) else {
                let Some(limit) = self.path.next_round(events) else { return Some(Ending::NoPath) };
                self.depth_limit = limit;
                break (maze.start_index(), Cost::ZERO);
            };
            let new_depth = depth + Cost::ONE;
            if self.path.is_better(neighbour, new_depth) {
                if new_depth <= self.depth_limit {
                    break (neighbour, new_depth);
                }
                self.path.cut_off(neighbour, new_depth);
            }
        };
        self.path.enter(maze, cell, depth, events);
        maze.goal_at(cell).then(|| Ending::Path(self.path.cells()))
    }
}

pub(in crate::search) static SPEC: Spec = Spec {
    name: "iddfs",
    title: msg("Iterative deepening"),
    about: msg(
        "Depth-first search under a depth limit that rises by one each round. Finds the fewest moves.",
    ),
    family: Family::Uninformed,
    sources: Sources::Start,
    measure: Measure::Moves,
    frontier_order: FrontierOrder::Path,
    shortest: true,
    reports_events: true,
    pseudocode: Pseudocode {
        code: &[
            (Trigger::Restart, msg("for limit = 0, 1, 2, …")),
            (Trigger::Restart, msg("  visit(start, 0)")),
            (Trigger::Failed, msg("  if nothing was cut off: no path")),
            (Trigger::Never, msg("visit(cell, depth):")),
            (Trigger::Expand, msg("  add cell to the path")),
            (Trigger::Found, msg("  if cell is a goal: stop")),
            (Trigger::Neighbours, msg("  for each neighbour within limit")),
            (Trigger::Neighbours, msg("    visit(neighbour, depth + 1)")),
            (Trigger::Backtrack, msg("  take cell off the path")),
        ],
        time: msg("Each round repeats the last"),
        memory: msg("O(n); as a tree search O(depth)"),
        shortest: msg("In moves, not in cost"),
    },
    sentences: Sentences {
        expand: |step| match step.backtracked {
            _ if step.begins_round => {
                msg("Began a round at the start, with a depth limit of {bound}.")
            }
            0 => msg("Entered {cell} at depth {g}, for the {nth} time."),
            _ => msg(
                "Backtracked out of {backtracked}, then entered {cell} at depth {g}, for the {nth} time.",
            ),
        },
        ..Sentences::ITERATIVE_DEEPENING
    },
    build: |settings, _| Ok(EventStepper::<Iddfs>::boxed(&SPEC, settings)),
};
