//! Depth-first search as breadth-first search with a stack: each cell is marked as it is pushed.

use crate::search::algorithm::{Discipline, Measure, Origin, Spec};
use crate::search::parts::Marching;
use crate::search::primer::{Cue, Primer};

pub(in crate::search) static SPEC: Spec = Spec {
    name: "dfs-stack",
    title: "Depth-first (stack)",
    about: "Takes the newest cell from a stack. Its path can be far from shortest.",
    origin: Origin::Start,
    measure: Measure::Moves,
    discipline: Discipline::Stack,
    shortest: false,
    primer: Primer {
        code: &[
            (Cue::Setup, "stack ← [start]"),
            (Cue::Never, "while stack is not empty"),
            (Cue::Take, "  cell ← take the top"),
            (Cue::Found, "  if cell is a goal: stop"),
            (Cue::Look, "  for each unseen neighbour"),
            (Cue::Offer, "    mark it, put it on top"),
            (Cue::Failed, "there is no path"),
        ],
        time: "O(n)",
        memory: "O(n)",
        shortest: "No",
    },
    build: |solver, _| Ok(Box::new(Marching::<true>::new(solver))),
};
