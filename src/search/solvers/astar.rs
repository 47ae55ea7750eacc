//! A*: the lowest cost so far plus the estimate of the rest.

use crate::search::algorithm::{FrontierOrder, Measure, Sources, Spec};
use crate::search::parts::{HeapQueue, MonotoneBucketQueue, Seeker, UnitCostAStar};
use crate::search::pseudocode::{Pseudocode, Trigger};
use crate::search::{Heuristic, Ties, Weight};

pub(in crate::search) static SPEC: Spec = Spec {
    name: "astar",
    title: "A*",
    about: "Takes the cell with the lowest cost plus estimate. Shortest, unless it overestimates.",
    sources: Sources::Start,
    measure: Measure::Cost,
    frontier_order: FrontierOrder::MinF,
    shortest: true,
    pseudocode: Pseudocode {
        code: &[
            (Trigger::Setup, "frontier ← start, with g = 0"),
            (Trigger::Never, "while frontier is not empty"),
            (Trigger::Take, "  cell ← the lowest f = g + h"),
            (Trigger::Found, "  if cell is a goal: stop"),
            (Trigger::Look, "  for each neighbour not taken"),
            (Trigger::Look, "    g ← g(cell) + the move"),
            (Trigger::Offer, "    if g is its best: queue it"),
            (Trigger::Failed, "there is no path"),
        ],
        time: "O(n log n), often far less",
        memory: "O(n)",
        shortest: "If h never overestimates",
    },
    build: |solver, maze| {
        let plain =
            solver.weight() == Weight::ONE && solver.heuristic_on(maze) == Heuristic::Manhattan;
        Ok(if solver.ties() == Ties::Newest && plain && maze.has_unit_moves() {
            Box::new(UnitCostAStar::new(solver, maze))
        } else if solver.ties() == Ties::Newest && !solver.can_overestimate(maze) {
            Box::new(Seeker::<_, true>::new(solver, maze, MonotoneBucketQueue::default()))
        } else {
            Box::new(Seeker::<_, true>::new(solver, maze, HeapQueue::new(solver.ties())))
        })
    },
};
