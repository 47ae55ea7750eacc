//! Dijkstra's algorithm from the start and from the goals, in turn.
//!
//! The first cell that both sides reach need not lie on a shortest path. So the search goes on
//! until the sides' lowest costs add up to the best path seen, which always happens before a cell
//! is expanded twice. T. A. J. Nicholson, "Finding the shortest route between two points in a
//! network" (1966).

use super::*;
use crate::maze::{Cost, Directions, Index, Maze};

struct Bidirectional {
    forward: OpenList<DialQueue>,
    backward: OpenList<DialQueue>,
    order: NeighbourOrder,
    /// The cost of the cheapest whole path seen so far, and a cell of it that both sides know.
    best: Cost,
    meeting: Option<Index>,
    steps: u32,
    /// How many cells a side has discovered and neither has expanded.
    frontier_size: u32,
}

impl Bidirectional {
    fn new(settings: &Settings) -> Self {
        Self {
            forward: OpenList::new(DialQueue::default()),
            backward: OpenList::new(DialQueue::default()),
            order: NeighbourOrder::new(settings),
            best: Cost::INFINITE,
            meeting: None,
            steps: 0,
            frontier_size: 0,
        }
    }
}

impl Stepper for Bidirectional {
    fn begin(&mut self, maze: &Maze) {
        let (start, first) = (maze.start_index(), Priority::of(Cost::ZERO));
        self.forward.reset(maze);
        self.forward.push(start, None, Cost::ZERO, first);
        self.backward.reset(maze);
        (self.best, self.meeting) = (Cost::INFINITE, None);
        if maze.goal_at(start) {
            (self.best, self.meeting) = (Cost::ZERO, Some(start));
        }
        let sources = Sources::Both.cells(maze);
        for &goal in sources.iter().filter(|&&source| maze.goal_at(source)) {
            self.backward.push(goal, None, Cost::ZERO, first);
        }
        self.steps = 0;
        self.frontier_size = sources.len() as u32;
    }

    #[inline(always)]
    fn step(&mut self, maze: &Maze) -> Option<RawStep> {
        if self.steps > 0 && self.forward.min_g() + self.backward.min_g() >= self.best {
            return None;
        }
        let (kind, own, other) = if self.steps.is_multiple_of(2) {
            (StepKind::Forward, &mut self.forward, &self.backward)
        } else {
            (StepKind::Backward, &mut self.backward, &self.forward)
        };
        let (cell, g) = own.pop_min()?;
        let new_to_both = own.visited.undiscovered_exits(maze, cell)
            & other.visited.undiscovered_exits(maze, cell);
        let mut relaxed = Directions::NONE;
        for direction in self.order.sorted(own.visited.unclosed_exits(maze, cell)) {
            let neighbour = maze.step(cell, direction);
            // A move costs the cell that it enters, and the backward side follows moves in reverse.
            let entered = if kind == StepKind::Forward { neighbour } else { cell };
            let new_g = g + maze.cost_into(entered, direction);
            if own.is_better(neighbour, new_g) {
                own.push(neighbour, Some(direction), new_g, Priority::of(new_g));
                relaxed |= direction.into();
                if other.visited.is_discovered(neighbour) && new_g + other.g(neighbour) < self.best
                {
                    self.best = new_g + other.g(neighbour);
                    self.meeting = Some(neighbour);
                }
            }
        }
        self.steps += 1;
        self.frontier_size = self.frontier_size + new_to_both.bits().count_ones() - 1;
        Some(RawStep { kind, index: cell, distance: g, relaxed, frontier: self.frontier_size })
    }

    fn ending(&self, maze: &Maze) -> Ending {
        let Some(meeting) = self.meeting else { return Ending::NoPath };
        let mut path = self.forward.visited.path_to(maze, Some(meeting));
        path.extend(&self.backward.visited.path_back(maze, meeting)[1..]);
        Ending::Path(path)
    }
}

pub(in crate::search) static SPEC: Spec = Spec {
    name: "bidirectional",
    title: msg_in("algorithm", "Bidirectional"),
    about: msg(
        "Searches from the start and the goal in turn until nothing can beat their best meeting. Always shortest.",
    ),
    family: Family::Uninformed,
    sources: Sources::Both,
    measure: Measure::Cost,
    frontier_order: FrontierOrder::MinG,
    shortest: true,
    reports_events: false,
    pseudocode: Pseudocode {
        code: &[
            (Trigger::Setup, msg("frontiers ← start and goals")),
            (Trigger::Setup, msg("best ← ∞")),
            (Trigger::Never, msg("repeat, each side in turn")),
            (Trigger::Expand, msg("  cell ← pop its lowest g")),
            (Trigger::Neighbours, msg("  for each neighbour not expanded")),
            (Trigger::Generate, msg("    if g is its lowest: relax it")),
            (Trigger::Generate, msg("    if the sides meet: lower best")),
            (Trigger::Found, msg("until their lowest g sum to best")),
            (Trigger::Failed, msg("there is no path")),
        ],
        time: msg("O(n log n), often about half"),
        memory: msg("O(n), twice over"),
        shortest: msg_in("finds the shortest path", "Always"),
    },
    sentences: Sentences {
        begin: msg("One side begins with the start, and the other with {goals}."),
        expand: |step| match step.kind {
            StepKind::Forward => msg("Expanded {cell}, {g} from the start."),
            _ => msg("Expanded {cell}, {g} from the goal."),
        },
        found: msg("No path can now beat the best meeting, so the search stops."),
        rule: |step| match step.kind {
            StepKind::Forward => Some(msg(
                "It is the turn of the start's side, whose oldest nearest cell is {cell}.",
            )),
            _ => {
                Some(msg("It is the turn of the goal's side, whose oldest nearest cell is {cell}."))
            }
        },
        ..Sentences::UNINFORMED
    },
    build: |settings, _| Ok(Box::new(Bidirectional::new(settings))),
};
