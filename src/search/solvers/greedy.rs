//! Greedy best-first search: the lowest estimate, whatever it cost to get there.

use crate::search::algorithm::{Discipline, Measure, Origin, Spec};
use crate::search::parts::{Heap, Seeker};
use crate::search::primer::{Cue, Primer};

pub(in crate::search) static SPEC: Spec = Spec {
    name: "greedy",
    title: "Greedy",
    about: "Takes the cell that looks nearest to a goal. Often quick, but easily led astray.",
    origin: Origin::Start,
    measure: Measure::Cost,
    discipline: Discipline::Nearest,
    shortest: false,
    primer: Primer {
        code: &[
            (Cue::Setup, "frontier ← start"),
            (Cue::Never, "while frontier is not empty"),
            (Cue::Take, "  cell ← take the lowest h"),
            (Cue::Found, "  if cell is a goal: stop"),
            (Cue::Look, "  for each neighbour not taken"),
            (Cue::Offer, "    if new or cheaper: queue it"),
            (Cue::Failed, "there is no path"),
        ],
        time: "O(n log n), often far less",
        memory: "O(n)",
        shortest: "No",
    },
    build: |solver, maze| {
        Ok(Box::new(Seeker::<_, true>::new(solver, maze, Heap::new(solver.ties()))))
    },
};
