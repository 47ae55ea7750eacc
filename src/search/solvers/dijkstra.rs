//! Dijkstra's algorithm: the cheapest cell first.

use crate::search::algorithm::{FrontierOrder, Measure, Sources, Spec};
use crate::search::parts::{DialQueue, Marching, Seeker};
use crate::search::pseudocode::{Pseudocode, Trigger};

pub(in crate::search) static SPEC: Spec = Spec {
    name: "dijkstra",
    title: "Dijkstra",
    about: "Takes the cell that is cheapest to reach. Always shortest, on terrain too.",
    sources: Sources::Start,
    measure: Measure::Cost,
    frontier_order: FrontierOrder::MinG,
    shortest: true,
    pseudocode: Pseudocode {
        code: &[
            (Trigger::Setup, "frontier ← start, with g = 0"),
            (Trigger::Never, "while frontier is not empty"),
            (Trigger::Take, "  cell ← take the lowest g"),
            (Trigger::Found, "  if cell is a goal: stop"),
            (Trigger::Look, "  for each neighbour not taken"),
            (Trigger::Look, "    g ← g(cell) + the move"),
            (Trigger::Offer, "    if g is its best: queue it"),
            (Trigger::Failed, "there is no path"),
        ],
        time: "O(n log n)",
        memory: "O(n)",
        shortest: "Always",
    },
    build: |solver, maze| {
        // When every move costs 1, cheapest first is a plain queue.
        Ok(if maze.has_unit_moves() {
            Box::new(Marching::<false>::new(solver))
        } else {
            Box::new(Seeker::<_, false>::new(solver, maze, DialQueue::default()))
        })
    },
};
