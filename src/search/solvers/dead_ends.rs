//! Dead-end filling: fills every cell with only one way out, until none is left.
//!
//! In a maze with no loops, what remains is the path. Loops remain too, so a breadth-first search
//! then finds a way through. W. D. Pullen, "Think Labyrinth: maze algorithms".

use std::collections::VecDeque;

use super::*;
use crate::maze::{Cost, Index, Maze, SOLID};

struct DeadEnds {
    to_fill: VecDeque<Index>,
    /// The frontier of the search through what is left, with each cell's number of moves.
    queue: VecDeque<(Index, u32)>,
    /// A dead end counts as discovered, so that the search skips it, and as closed once filled.
    visited: VisitMap,
    order: NeighbourOrder,
}

impl DeadEnds {
    /// Queues `cell` for filling if at most one of its neighbours is still unfilled.
    fn queue_if_dead_end(&mut self, maze: &Maze, cell: Index, events: &mut Vec<Event>) {
        let is_kept =
            cell == maze.start_index() || maze.goal_at(cell) || maze.ground(cell) == SOLID;
        let ways_out = self.visited.unclosed_exits(maze, cell).into_iter().count();
        if !is_kept && ways_out <= 1 && !self.visited.is_discovered(cell) {
            self.visited.discover(cell, None);
            self.to_fill.push_back(cell);
            events.push(Event::Generate { state: State::at(cell), parent: None, g: Cost::ZERO });
        }
    }

    fn fill(&mut self, maze: &Maze, cell: Index, events: &mut Vec<Event>) {
        self.visited.close(cell);
        events.push(Event::Expand { state: State::at(cell), g: Cost::ZERO, kind: StepKind::Fill });
        for direction in maze.exits(cell) {
            self.queue_if_dead_end(maze, maze.step(cell, direction), events);
        }
    }

    /// One step of breadth-first search.
    fn search(&mut self, maze: &Maze, events: &mut Vec<Event>) -> Option<Ending> {
        let start = maze.start_index();
        if !self.visited.is_discovered(start) {
            self.visited.discover(start, None);
            self.queue.push_back((start, 0));
            events.push(Event::Generate { state: State::at(start), parent: None, g: Cost::ZERO });
        }
        let Some((cell, moves)) = self.queue.pop_front() else { return Some(Ending::NoPath) };
        events.push(Event::Expand {
            state: State::at(cell),
            g: moves.into(),
            kind: StepKind::Forward,
        });
        if maze.goal_at(cell) {
            return Some(Ending::Path(self.visited.path_to(maze, Some(cell))));
        }
        for direction in self.order.sorted(self.visited.undiscovered_exits(maze, cell)) {
            let neighbour = maze.step(cell, direction);
            self.visited.discover(neighbour, Some(direction));
            self.queue.push_back((neighbour, moves + 1));
            events.push(Event::Generate {
                state: State::at(neighbour),
                parent: Some(cell),
                g: (moves + 1).into(),
            });
        }
        None
    }
}

impl EventSolver for DeadEnds {
    fn new(settings: &Settings, maze: &Maze, events: &mut Vec<Event>) -> Self {
        let (visited, order) = (VisitMap::default(), NeighbourOrder::new(settings));
        let mut filler = Self { to_fill: VecDeque::new(), queue: VecDeque::new(), visited, order };
        filler.visited.reset(maze);
        for cell in maze.size().indices() {
            filler.queue_if_dead_end(maze, cell, events);
        }
        filler
    }

    fn step(&mut self, maze: &Maze, events: &mut Vec<Event>) -> Option<Ending> {
        let Some(cell) = self.to_fill.pop_front() else { return self.search(maze, events) };
        self.fill(maze, cell, events);
        None
    }
}

pub(in crate::search) static SPEC: Spec = Spec {
    name: "dead-ends",
    title: msg("Dead-end filling"),
    about: msg("Fills every dead end, then takes the fewest moves through what is left."),
    family: Family::Walking,
    sources: Sources::Start,
    measure: Measure::Moves,
    frontier_order: FrontierOrder::Queue,
    shortest: true,
    reports_events: true,
    pseudocode: Pseudocode {
        code: &[
            (Trigger::Setup, msg("queue ← every dead end")),
            (Trigger::Never, msg("while queue is not empty")),
            (Trigger::Fill, msg("  cell ← pop the front, fill it")),
            (Trigger::Fill, msg("  push any new dead end beside it")),
            (Trigger::Expand, msg("search what is left breadth-first")),
            (Trigger::Found, msg("  stop at a goal")),
            (Trigger::Failed, msg("there is no path")),
        ],
        time: msg("O(n)"),
        memory: msg("O(n)"),
        shortest: msg("In moves, not in cost"),
    },
    sentences: Sentences {
        begin: msg("It begins with every dead end: each cell with only one way out."),
        expand: |step| match step.kind {
            StepKind::Fill => msg("Filled the dead end at {cell}."),
            _ if step.distance == Cost::ZERO => {
                msg("No dead end is left. Expanded the start, {cell}.")
            }
            _ => msg_in("queue", "Expanded {cell} at distance {g}."),
        },
        ..Sentences::WITH_QUEUE
    },
    build: |settings, _| Ok(EventStepper::<DeadEnds>::boxed(&SPEC, settings)),
};
