//! Greedy best-first search: the lowest estimate, whatever it cost to get there.

use crate::search::algorithm::{FrontierOrder, Measure, Sources, Spec};
use crate::search::parts::{HeapQueue, Seeker};
use crate::search::pseudocode::{Pseudocode, Trigger};

pub(in crate::search) static SPEC: Spec = Spec {
    name: "greedy",
    title: "Greedy",
    about: "Takes the cell that looks nearest to a goal. Often quick, but easily led astray.",
    sources: Sources::Start,
    measure: Measure::Cost,
    frontier_order: FrontierOrder::MinH,
    shortest: false,
    pseudocode: Pseudocode {
        code: &[
            (Trigger::Setup, "frontier ← start"),
            (Trigger::Never, "while frontier is not empty"),
            (Trigger::Take, "  cell ← take the lowest h"),
            (Trigger::Found, "  if cell is a goal: stop"),
            (Trigger::Look, "  for each neighbour not taken"),
            (Trigger::Offer, "    if new or cheaper: queue it"),
            (Trigger::Failed, "there is no path"),
        ],
        time: "O(n log n), often far less",
        memory: "O(n)",
        shortest: "No",
    },
    build: |solver, maze| {
        Ok(Box::new(Seeker::<_, true>::new(solver, maze, HeapQueue::new(solver.ties()))))
    },
};
