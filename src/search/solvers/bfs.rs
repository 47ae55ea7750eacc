//! Breadth-first search: a queue, with each cell marked as it is queued.

use crate::search::algorithm::{Discipline, Measure, Origin, Spec};
use crate::search::parts::Marching;
use crate::search::primer::{Cue, Primer};

pub(in crate::search) static SPEC: Spec = Spec {
    name: "bfs",
    title: "Breadth-first",
    about: "Takes the oldest cell from a queue. Finds the fewest moves, but ignores costs.",
    origin: Origin::Start,
    measure: Measure::Moves,
    discipline: Discipline::Queue,
    shortest: true,
    primer: Primer {
        code: &[
            (Cue::Setup, "queue ← [start]"),
            (Cue::Never, "while queue is not empty"),
            (Cue::Take, "  cell ← take the front"),
            (Cue::Found, "  if cell is a goal: stop"),
            (Cue::Look, "  for each unseen neighbour"),
            (Cue::Offer, "    mark it, add it to the back"),
            (Cue::Failed, "there is no path"),
        ],
        time: "O(n)",
        memory: "O(n)",
        shortest: "In moves, not in cost",
    },
    build: |solver, _| Ok(Box::new(Marching::<false>::new(solver))),
};
