//! A* that puts a closed cell back in the frontier when it finds a cheaper path to it.
//!
//! It finds a shortest path with any admissible heuristic, consistent or not, but may expand a cell
//! many times. A. Martelli, "On the complexity of admissible search algorithms" (1977).

use super::*;
use crate::maze::{Cost, Maze};

struct ReopeningAStar {
    open: OpenStates,
    order: NeighbourOrder,
}

impl EventSolver for ReopeningAStar {
    fn new(settings: &Settings, maze: &Maze, events: &mut Vec<Event>) -> Self {
        let mut open = OpenStates::new(settings, maze, 1);
        open.push(maze, State::at(maze.start_index()), None, Cost::ZERO, events);
        Self { open, order: NeighbourOrder::new(settings) }
    }

    fn step(&mut self, maze: &Maze, events: &mut Vec<Event>) -> Option<Ending> {
        let Some((state, g)) = self.open.pop_min(events) else { return Some(Ending::NoPath) };
        if maze.goal_at(state.cell) {
            return Some(Ending::Path(self.open.cells_to(state)));
        }
        // Closed neighbours are relaxed like any other.
        for direction in self.order.sorted(maze.exits(state.cell)) {
            let neighbour = State::at(maze.step(state.cell, direction));
            let new_g = g + maze.cost_into(neighbour.cell, direction);
            if new_g < self.open.g(neighbour) {
                self.open.push(maze, neighbour, Some(state), new_g, events);
            }
        }
        None
    }
}

pub(in crate::search) static SPEC: Spec = Spec {
    reports_events: true,
    pseudocode: Pseudocode {
        code: &[
            (Trigger::Setup, msg("frontier ← start, with g = 0")),
            (Trigger::Never, msg("while frontier is not empty")),
            (Trigger::Expand, msg("  cell ← pop the lowest f = g + h")),
            (Trigger::Found, msg("  if cell is a goal: stop")),
            (Trigger::Neighbours, msg("  for each neighbour")),
            (Trigger::Generate, msg("    if g is its lowest: relax it")),
            (Trigger::Reopen, msg("      if it was closed: reopen it")),
            (Trigger::Failed, msg("there is no path")),
        ],
        time: msg("As A*, if h is consistent"),
        memory: msg("O(n)"),
        shortest: msg("If h is admissible"),
    },
    sentences: Sentences {
        expand: |step| match step.times_expanded {
            1 => msg("Expanded {cell}, with f = {g} + {h} = {f}."),
            _ => msg("Expanded {cell} for the {nth} time, with f = {g} + {h} = {f}."),
        },
        ..Sentences::INFORMED
    },
    build: |settings, _| Ok(EventStepper::<ReopeningAStar>::boxed(&SPEC, settings)),
    ..astar::SPEC
};
