//! A*: expands the cell with the lowest f = g + h.
//!
//! A cell's g is the cost of the best known path from the start to it, and the heuristic h estimates
//! the cost from the cell to a goal. h is *admissible* if it never overestimates, and *consistent*
//! if no move lowers it by more than the move costs. With a consistent h, a cell's g is final when
//! it is expanded, so this file never expands a cell twice; `astar_reopening.rs` may.
//! Hart, Nilsson and Raphael, "A formal basis for the heuristic determination of minimum cost
//! paths" (1968).

use super::astar_fast::FastAStar;
use super::*;
use crate::maze::{Cost, Directions, Index, Maze};

/// With `GREEDY`, it ignores g when it chooses a cell, which is greedy best-first search.
pub(super) struct AStar<Q, const GREEDY: bool = false> {
    /// The frontier, in a priority queue `Q`, with each cell's g and parent. A cell that has been
    /// popped from it is *closed*.
    open: OpenList<Q>,
    /// Gives h, already multiplied by the solver's weight.
    heuristic: Estimator,
    order: NeighbourOrder,
    /// The goal, once it has been found.
    goal: Option<Index>,
}

impl<Q: PriorityQueue, const GREEDY: bool> AStar<Q, GREEDY> {
    pub(super) fn new(settings: &Settings, maze: &Maze, queue: Q) -> Self {
        let (heuristic, order) = (Estimator::new(settings, maze), NeighbourOrder::new(settings));
        Self { open: OpenList::new(queue), heuristic, order, goal: None }
    }
}

impl<Q: PriorityQueue, const GREEDY: bool> Stepper for AStar<Q, GREEDY> {
    fn begin(&mut self, maze: &Maze) {
        self.goal = None;
        self.heuristic.set_goals(maze);
        self.open.reset(maze);
        let h = self.heuristic.estimate(maze.start());
        // A priority is f, then h to break ties. The start's g is 0, so its f is h.
        self.open.push(maze.start_index(), None, Cost::ZERO, Priority::new(h, h));
    }

    #[inline(always)]
    fn step(&mut self, maze: &Maze) -> Option<RawStep> {
        if self.goal.is_some() {
            return None;
        }
        // An empty frontier ends the search with no path.
        let (cell, g) = self.open.pop_min()?;
        let mut relaxed = Directions::NONE;
        // The goal test waits for expansion, since a goal's first path need not be its cheapest.
        if maze.goal_at(cell) {
            self.goal = Some(cell);
        } else {
            let position = maze.size().cell(cell);
            for direction in self.order.sorted(self.open.visited.unclosed_exits(maze, cell)) {
                let neighbour = maze.step(cell, direction);
                let new_g = g + maze.cost_into_open(neighbour, direction);
                // Relax the edge: keep this path to the neighbour if it is the best so far.
                if self.open.is_better(neighbour, new_g) {
                    let h = self.heuristic.estimate(position.moved(direction, 1));
                    let key = if GREEDY { h } else { new_g + h };
                    self.open.push(neighbour, Some(direction), new_g, Priority::new(key, h));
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
    name: "astar",
    title: msg("A*"),
    about: msg(
        "Expands the cell with the lowest cost plus estimate. Shortest, with a consistent heuristic.",
    ),
    family: Family::Informed,
    sources: Sources::Start,
    measure: Measure::Cost,
    frontier_order: FrontierOrder::MinF,
    shortest: true,
    reports_events: false,
    pseudocode: Pseudocode {
        code: &[
            (Trigger::Setup, msg("frontier ← start, with g = 0")),
            (Trigger::Never, msg("while frontier is not empty")),
            (Trigger::Expand, msg("  cell ← pop the lowest f = g + h")),
            (Trigger::Found, msg("  if cell is a goal: stop")),
            (Trigger::Neighbours, msg("  for each neighbour not expanded")),
            (Trigger::Neighbours, msg("    new g ← g(cell) + the move")),
            (Trigger::Generate, msg("    if new g < its g: relax it")),
            (Trigger::Failed, msg("there is no path")),
        ],
        time: msg("O(n log n), often far less"),
        memory: msg("O(n)"),
        shortest: msg("If h is consistent"),
    },
    sentences: Sentences::INFORMED,
    build: |settings, maze| Ok(build(settings, maze)),
};

/// A binary heap serves every case. The two fast paths take the same steps as the heap does.
pub(super) fn build(settings: &Settings, maze: &Maze) -> Box<dyn Stepper> {
    // A bucket queue needs f never to fall from one expansion to the next, and pops its newest.
    let f_never_falls = settings.is_consistent() && !settings.can_overestimate(maze);
    if !f_never_falls || settings.ties != Ties::Newest {
        return Box::new(AStar::<_>::new(settings, maze, HeapQueue::new(settings.ties)));
    }
    let h_is_manhattan = settings.formula(maze) == Heuristic::Manhattan
        && settings.weight == Weight::ONE
        && !settings.uses_landmarks();
    if maze.has_unit_moves() && h_is_manhattan {
        return Box::new(FastAStar::new(settings, maze));
    }
    Box::new(AStar::<_>::new(settings, maze, MonotoneBucketQueue::default()))
}
