//! Depth-first search as breadth-first search with a stack: each cell is marked as it is pushed.

use crate::search::algorithm::{FrontierOrder, Measure, Sources, Spec};
use crate::search::parts::Marching;
use crate::search::pseudocode::{Pseudocode, Trigger};

pub(in crate::search) static SPEC: Spec = Spec {
    name: "dfs-stack",
    title: "Depth-first (stack)",
    about: "Takes the newest cell from a stack. Its path can be far from shortest.",
    sources: Sources::Start,
    measure: Measure::Moves,
    frontier_order: FrontierOrder::Stack,
    shortest: false,
    pseudocode: Pseudocode {
        code: &[
            (Trigger::Setup, "stack ← [start]"),
            (Trigger::Never, "while stack is not empty"),
            (Trigger::Take, "  cell ← take the top"),
            (Trigger::Found, "  if cell is a goal: stop"),
            (Trigger::Look, "  for each unseen neighbour"),
            (Trigger::Offer, "    mark it, put it on top"),
            (Trigger::Failed, "there is no path"),
        ],
        time: "O(n)",
        memory: "O(n)",
        shortest: "No",
    },
    build: |solver, _| Ok(Box::new(Marching::<true>::new(solver))),
};
