//! Breadth-first search: a queue, with each cell marked as it is queued.

use crate::search::algorithm::{FrontierOrder, Measure, Sources, Spec};
use crate::search::parts::Marching;
use crate::search::pseudocode::{Pseudocode, Trigger};

pub(in crate::search) static SPEC: Spec = Spec {
    name: "bfs",
    title: "Breadth-first",
    about: "Takes the oldest cell from a queue. Finds the fewest moves, but ignores costs.",
    sources: Sources::Start,
    measure: Measure::Moves,
    frontier_order: FrontierOrder::Queue,
    shortest: true,
    pseudocode: Pseudocode {
        code: &[
            (Trigger::Setup, "queue ← [start]"),
            (Trigger::Never, "while queue is not empty"),
            (Trigger::Take, "  cell ← take the front"),
            (Trigger::Found, "  if cell is a goal: stop"),
            (Trigger::Look, "  for each unseen neighbour"),
            (Trigger::Offer, "    mark it, add it to the back"),
            (Trigger::Failed, "there is no path"),
        ],
        time: "O(n)",
        memory: "O(n)",
        shortest: "In moves, not in cost",
    },
    build: |solver, _| Ok(Box::new(Marching::<false>::new(solver))),
};
