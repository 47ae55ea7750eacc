//! Theta*: A* in which a cell's parent may be any cell in its line of sight, so that paths run at
//! any angle. They are nearly the shortest, but not always.
//!
//! Nash, Daniel, Koenig and Felner, "Theta*: any-angle path planning on grids" (2007).

use super::*;
use crate::maze::{Cost, Index, Maze, Moves};

struct ThetaStar {
    open: OpenStates,
    order: NeighbourOrder,
}

impl EventSolver for ThetaStar {
    fn new(settings: &Settings, maze: &Maze, events: &mut Vec<Event>) -> Self {
        let mut open = OpenStates::new(settings, maze, 1);
        open.push(maze, State::at(maze.start_index()), None, Cost::ZERO, events);
        Self { open, order: NeighbourOrder::new(settings) }
    }

    fn step(&mut self, maze: &Maze, events: &mut Vec<Event>) -> Option<Ending> {
        let Some((state, g)) = self.open.pop_min(events) else { return Some(Ending::NoPath) };
        if maze.goal_at(state.cell) {
            let waypoints = self.open.cells_to(state);
            return Some(Ending::AnyAnglePath {
                cells: cells_under(maze, &waypoints),
                length: g,
                waypoints,
            });
        }
        for direction in self.order.sorted(maze.exits(state.cell)) {
            let neighbour = State::at(maze.step(state.cell, direction));
            if self.open.is_closed(neighbour) {
                continue;
            }
            // If this cell's parent can see the neighbour, the path skips this cell.
            let from = match self.open.parent(state) {
                Some(parent) if maze.sees(parent.cell, neighbour.cell) => parent,
                _ => state,
            };
            let [near, far] = [from, neighbour].map(|end| maze.size().cell(end.cell));
            let length =
                Heuristic::Euclidean.across([near.x.abs_diff(far.x), near.y.abs_diff(far.y), 0]);
            let new_g = self.open.g(from) + length;
            if new_g < self.open.g(neighbour) {
                self.open.push(maze, neighbour, Some(from), new_g, events);
            }
        }
        None
    }
}

fn cells_under(maze: &Maze, waypoints: &[Index]) -> Vec<Index> {
    let mut cells = vec![waypoints[0]];
    for pair in waypoints.windows(2) {
        for direction in maze.moves_along(pair[0], pair[1]) {
            cells.push(maze.step(cells[cells.len() - 1], direction));
        }
    }
    cells
}

pub(in crate::search) static SPEC: Spec = Spec {
    name: "theta",
    title: msg("Theta*"),
    about: msg(
        "A* whose paths run straight at any angle. Nearly shortest, with eight moves and no terrain.",
    ),
    family: Family::Informed,
    sources: Sources::Start,
    measure: Measure::StraightLine,
    frontier_order: FrontierOrder::MinF,
    shortest: false,
    reports_events: true,
    pseudocode: Pseudocode {
        code: &[
            (Trigger::Setup, msg("frontier ← start, with g = 0")),
            (Trigger::Never, msg("while frontier is not empty")),
            (Trigger::Expand, msg("  cell ← pop the lowest f = g + h")),
            (Trigger::Found, msg("  if cell is a goal: stop")),
            (Trigger::Neighbours, msg("  for each neighbour not expanded")),
            (Trigger::Neighbours, msg("    from ← cell's parent if it has")),
            (Trigger::Neighbours, msg("      line of sight, or else cell")),
            (Trigger::Generate, msg("    relax it by a straight line")),
            (Trigger::Failed, msg("there is no path")),
        ],
        time: msg("O(n log n), and the lines"),
        memory: msg("O(n)"),
        shortest: msg("Nearly, at any angle"),
    },
    sentences: Sentences::INFORMED,
    build: |settings, maze| {
        if maze.has_terrain() {
            Err(Unsupported::new(msg(
                "Theta* needs every cell to cost the same, and this maze has terrain.",
            )))
        } else if maze.size().floors() > 1 {
            Err(Unsupported::new(msg("Theta* works on one floor, and this maze has several.")))
        } else if maze.rules().moves() == Moves::Four {
            Err(Unsupported::new(msg("Theta* needs eight moves, and this maze has four.")))
        } else {
            Ok(EventStepper::<ThetaStar>::boxed(&SPEC, settings))
        }
    },
};
