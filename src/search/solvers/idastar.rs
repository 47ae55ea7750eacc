//! IDA*: iterative deepening with a bound on f = g + h in place of a limit on depth.
//!
//! Each round's bound is the lowest f that the round before cut off, so with an admissible h the
//! first path found is a cheapest one. R. E. Korf, "Depth-first iterative-deepening: an optimal
//! admissible tree search" (1985).

use super::*;
use crate::maze::{Cost, Maze};

struct IdaStar {
    path: BoundedPath,
    heuristic: Estimator,
    bound: Cost,
}

impl EventSolver for IdaStar {
    fn new(settings: &Settings, maze: &Maze, events: &mut Vec<Event>) -> Self {
        let heuristic = Estimator::new(settings, maze);
        let bound = heuristic.estimate(maze.start());
        Self { path: BoundedPath::new(settings, maze, bound, events), heuristic, bound }
    }

    fn step(&mut self, maze: &Maze, events: &mut Vec<Event>) -> Option<Ending> {
        let (cell, g) = loop {
            let Some((direction, neighbour, g)) = self.path.next_move(maze, events) else {
                let Some(bound) = self.path.next_round(events) else { return Some(Ending::NoPath) };
                self.bound = bound;
                break (maze.start_index(), Cost::ZERO);
            };
            let new_g = g + maze.cost_into(neighbour, direction);
            if self.path.is_better(neighbour, new_g) {
                let f = new_g + self.heuristic.estimate(maze.size().cell(neighbour));
                if f <= self.bound {
                    break (neighbour, new_g);
                }
                self.path.cut_off(neighbour, f);
            }
        };
        self.path.enter(maze, cell, g, events);
        maze.goal_at(cell).then(|| Ending::Path(self.path.cells()))
    }
}

pub(in crate::search) static SPEC: Spec = Spec {
    name: "idastar",
    title: msg("IDA*"),
    about: msg(
        "Depth-first search under a rising bound on cost plus estimate. Shortest, with an admissible heuristic.",
    ),
    family: Family::Informed,
    sources: Sources::Start,
    measure: Measure::Cost,
    frontier_order: FrontierOrder::Path,
    shortest: true,
    reports_events: true,
    pseudocode: Pseudocode {
        code: &[
            (Trigger::Setup, msg("bound ← h(start)")),
            (Trigger::Restart, msg("repeat visit(start, 0), then")),
            (Trigger::Restart, msg("  bound ← the lowest f cut off")),
            (Trigger::Failed, msg("  if none was cut off: no path")),
            (Trigger::Never, msg("visit(cell, g):")),
            (Trigger::Expand, msg("  add cell to the path")),
            (Trigger::Found, msg("  if cell is a goal: stop")),
            (Trigger::Neighbours, msg("  visit neighbours with f ≤ bound")),
            (Trigger::Backtrack, msg("  take cell off the path")),
        ],
        time: msg("Each round repeats the last"),
        memory: msg("O(n); as a tree search O(depth)"),
        shortest: msg("If h is admissible"),
    },
    sentences: Sentences {
        expand: |step| match step.backtracked {
            _ if step.begins_round => {
                msg("Began a round at the start, with a bound on f of {bound}.")
            }
            0 => msg("Entered {cell} with f = {g} + {h} = {f}, for the {nth} time."),
            _ => msg(
                "Backtracked out of {backtracked}, then entered {cell} with f = {g} + {h} = {f}, for the {nth} time.",
            ),
        },
        ..Sentences::ITERATIVE_DEEPENING
    },
    build: |settings, _| Ok(EventStepper::<IdaStar>::boxed(&SPEC, settings)),
};
