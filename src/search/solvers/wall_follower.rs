//! The wall follower: keeps one hand on a wall, and never moves diagonally.
//!
//! It reaches every cell of a maze with no loops. Otherwise it may circle one wall for ever, so it
//! gives up when it would repeat its first move along that wall. Abelson and diSessa, "Turtle
//! Geometry" (1981), chapter 4.

use super::*;
use crate::maze::{Direction, Directions, Index, Maze};

struct WallFollower {
    path: WalkedPath,
    /// `None` before the first step.
    cell: Option<Index>,
    heading: Direction,
    /// The side of its hand, in quarter turns clockwise: 1 or −1.
    hand: i32,
    /// Its first move with a hand on a wall. Until then it walks straight on.
    first_move: Option<(Index, Direction)>,
}

impl EventSolver for WallFollower {
    fn new(settings: &Settings, maze: &Maze, events: &mut Vec<Event>) -> Self {
        // It faces the first wall beside the start in neighbour order, or else the first direction.
        let (order, exits) = (NeighbourOrder::new(settings), maze.exits(maze.start_index()));
        let heading =
            order.first(Directions::SIDES.without(exits)).or(order.first(Directions::SIDES));
        Self {
            path: WalkedPath::new(maze, events),
            cell: None,
            heading: heading.unwrap_or(Direction::Up),
            hand: if settings.uses_right_hand { 1 } else { -1 },
            first_move: None,
        }
    }

    fn step(&mut self, maze: &Maze, events: &mut Vec<Event>) -> Option<Ending> {
        let Some(cell) = self.cell else {
            self.cell = Some(maze.start_index());
            return self.path.stand_on(maze, maze.start_index(), None, events);
        };
        let exits = maze.exits(cell);
        let has_met_a_wall = self.first_move.is_some() || !exits.has(self.heading);
        if has_met_a_wall {
            if self.first_move.is_none() {
                // Turn so that the wall ahead is at its hand.
                self.heading = self.heading.turned(-self.hand);
            }
            // Try the side of the hand, straight on, the other side, and back.
            let turns = [self.hand, 0, -self.hand, 2].map(|quarters| self.heading.turned(quarters));
            match turns.into_iter().find(|&direction| exits.has(direction)) {
                Some(direction) if self.first_move != Some((cell, direction)) => {
                    self.heading = direction
                }
                _ => return Some(Ending::GaveUp),
            }
            self.first_move.get_or_insert((cell, self.heading));
        }
        let next = maze.step(cell, self.heading);
        self.cell = Some(next);
        self.path.end_at(next, events);
        self.path.stand_on(maze, next, Some(self.heading), events)
    }
}

pub(in crate::search) static SPEC: Spec = Spec {
    name: "wall-follower",
    title: msg("Wall follower"),
    about: msg(
        "Keeps one hand on the wall. It solves a maze with no loops, and gives up when it is back where it began.",
    ),
    family: Family::Walking,
    sources: Sources::Start,
    measure: Measure::Moves,
    frontier_order: FrontierOrder::Path,
    shortest: false,
    reports_events: true,
    pseudocode: Pseudocode {
        code: &[
            (Trigger::Setup, msg("walk to a wall, put a hand on it")),
            (Trigger::Never, msg("repeat")),
            (Trigger::Expand, msg("  move by the first open way of:")),
            (Trigger::Expand, msg("    hand side, ahead, other, back")),
            (Trigger::Backtrack, msg("  erase any loop from the path")),
            (Trigger::Found, msg("  if this is a goal: stop")),
            (Trigger::Failed, msg("until the first move would repeat")),
        ],
        time: msg("O(n)"),
        memory: msg("O(1), and its path"),
        shortest: msg("Only with no loops"),
    },
    sentences: Sentences {
        begin: msg("It will start at {start}, and put a hand on the first wall that it meets."),
        expand: |step| match (step.heading, step.backtracked) {
            (None, _) => msg("It stands at the start, {cell}."),
            (_, 0) => msg("Walked {heading} to {cell}."),
            _ => msg("Walked {heading} to {cell} again, which takes {backtracked} off its path."),
        },
        found: msg("It is a goal, so the walk stops."),
        failed: msg("It has gone all the way round, so it gives up. There may still be a path."),
        rule: |_| Some(msg("With its hand on the wall, it goes to {cell}.")),
        ..Sentences::UNINFORMED
    },
    build: |settings, maze| {
        if maze.size().floors() > 1 {
            return Err(Unsupported::new(msg(
                "A wall follower stays on one floor, and this maze has several.",
            )));
        }
        Ok(EventStepper::<WallFollower>::boxed(&SPEC, settings))
    },
};
