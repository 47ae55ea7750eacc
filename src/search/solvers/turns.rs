//! A* over pairs of a cell and a heading, where each quarter turn has a cost.
//!
//! The cheapest way on from a cell depends on how it was entered, so the cell alone is not enough
//! of a state. T. Caldwell, "On finding minimum routes in a network with turn penalties" (1961).

use super::*;
use crate::maze::{Cost, Direction, Maze};

struct Turns {
    /// Its heuristic counts no turns, and so stays admissible.
    open: OpenStates,
    order: NeighbourOrder,
    turn_cost: Cost,
}

impl EventSolver for Turns {
    fn new(settings: &Settings, maze: &Maze, events: &mut Vec<Event>) -> Self {
        let mut open = OpenStates::new(settings, maze, State::per_cell_with_headings(maze));
        let start = State { cell: maze.start_index(), heading: settings.heading };
        open.push(maze, start, None, Cost::ZERO, events);
        Self { open, order: NeighbourOrder::new(settings), turn_cost: settings.turn_cost }
    }

    fn step(&mut self, maze: &Maze, events: &mut Vec<Event>) -> Option<Ending> {
        let Some((state, g)) = self.open.pop_min(events) else { return Some(Ending::NoPath) };
        if maze.goal_at(state.cell) {
            let path = self.open.path_to(state);
            let eighths = path.windows(2).map(|pair| eighths_turned(pair[0], pair[1])).sum();
            return Some(Ending::PathWithTurns {
                cells: self.open.cells_to(state),
                cost: g,
                eighths,
            });
        }
        let previous_cell = self.open.parent(state).map(|parent| parent.cell);
        for direction in self.order.sorted(maze.exits(state.cell)) {
            // Taking the stairs keeps the heading.
            let takes_stairs = matches!(direction, Direction::Above | Direction::Below);
            let heading = if takes_stairs { state.heading } else { Some(direction) };
            let next = State { cell: maze.step(state.cell, direction), heading };
            let turning =
                Cost::from_bits(self.turn_cost.times(eighths_turned(state, next)).bits() / 2);
            let new_g = g + turning + maze.cost_into(next.cell, direction);
            // Going straight back never helps.
            if Some(next.cell) != previous_cell && new_g < self.open.g(next) {
                self.open.push(maze, next, Some(state), new_g, events);
            }
        }
        None
    }
}

/// In eighths of a full turn. From a state with no heading yet, any way is straight on.
fn eighths_turned(from: State, to: State) -> u32 {
    from.heading.zip(to.heading).map_or(0, |(from, to)| from.eighths_to(to))
}

pub(in crate::search) static SPEC: Spec = Spec {
    name: "turns",
    title: msg("A* with turns"),
    about: msg(
        "A* over cell and heading, with a cost for each quarter turn. Cheapest, turns included.",
    ),
    family: Family::Informed,
    sources: Sources::Start,
    measure: Measure::Cost,
    frontier_order: FrontierOrder::MinF,
    shortest: false,
    reports_events: true,
    pseudocode: Pseudocode {
        code: &[
            (Trigger::Setup, msg("frontier ← (start, heading)")),
            (Trigger::Never, msg("while frontier is not empty")),
            (Trigger::Expand, msg("  state ← pop the lowest f = g + h")),
            (Trigger::Found, msg("  if its cell is a goal: stop")),
            (Trigger::Neighbours, msg("  for each move from its cell")),
            (Trigger::Neighbours, msg("    g ← g(state) + turn + move")),
            (Trigger::Generate, msg("    if g is its lowest: relax it")),
            (Trigger::Failed, msg("there is no path")),
        ],
        time: msg("O(n log n), for each heading"),
        memory: msg("O(n), for each heading"),
        shortest: msg("Yes, turns included"),
    },
    sentences: Sentences {
        expand: |step| match step.heading {
            Some(_) => msg("Expanded {cell} heading {heading}, with f = {g} + {h} = {f}."),
            None => msg("Expanded {cell} with no heading yet, and f = {g} + {h} = {f}."),
        },
        ..Sentences::INFORMED
    },
    build: |settings, maze| {
        // No cheapest path enters a cell twice, or turns by more than two quarters in one.
        let max_per_cell = Cost::SQRT_2.times(255) + settings.turn_cost.times(2);
        if max_per_cell.bits().checked_mul(maze.size().cell_count() as u64).is_none() {
            return Err(Unsupported::new(msg(
                "On a maze this large, so high a turn cost could overflow a path's cost.",
            )));
        }
        Ok(EventStepper::<Turns>::boxed(&SPEC, settings))
    },
};
