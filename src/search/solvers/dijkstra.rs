//! Dijkstra's algorithm: the cheapest cell first.

use crate::search::algorithm::{Discipline, Measure, Origin, Spec};
use crate::search::parts::{Buckets, Marching, Seeker};

pub(in crate::search) static SPEC: Spec = Spec {
    name: "dijkstra",
    title: "Dijkstra",
    about: "Takes the cell that is cheapest to reach. Always shortest, on terrain too.",
    origin: Origin::Start,
    measure: Measure::Cost,
    discipline: Discipline::Cheapest,
    shortest: true,
    build: |solver, maze| {
        // When every move costs 1, cheapest first is a plain queue.
        Ok(if maze.has_unit_moves() {
            Box::new(Marching::<false>::new(solver))
        } else {
            Box::new(Seeker::<_, false>::new(solver, maze, Buckets::default()))
        })
    },
};
