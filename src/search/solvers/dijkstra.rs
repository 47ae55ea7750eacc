//! Dijkstra's algorithm: the cheapest cell first.

use crate::search::algorithm::{Discipline, Measure, Origin, Spec};
use crate::search::parts::{Buckets, Marching, Seeker};
use crate::search::primer::{Cue, Primer};

pub(in crate::search) static SPEC: Spec = Spec {
    name: "dijkstra",
    title: "Dijkstra",
    about: "Takes the cell that is cheapest to reach. Always shortest, on terrain too.",
    origin: Origin::Start,
    measure: Measure::Cost,
    discipline: Discipline::Cheapest,
    shortest: true,
    primer: Primer {
        code: &[
            (Cue::Setup, "frontier ← start, with g = 0"),
            (Cue::Never, "while frontier is not empty"),
            (Cue::Take, "  cell ← take the lowest g"),
            (Cue::Found, "  if cell is a goal: stop"),
            (Cue::Look, "  for each neighbour not taken"),
            (Cue::Look, "    g ← g(cell) + the move"),
            (Cue::Offer, "    if g is its best: queue it"),
            (Cue::Failed, "there is no path"),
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
            Box::new(Seeker::<_, false>::new(solver, maze, Buckets::default()))
        })
    },
};
