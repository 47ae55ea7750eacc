//! Breadth-first search: a queue, with each cell marked as it is queued.

use crate::search::algorithm::{Discipline, Measure, Origin, Spec};
use crate::search::parts::Marching;

pub(in crate::search) static SPEC: Spec = Spec {
    name: "bfs",
    title: "Breadth-first",
    about: "Takes the oldest cell from a queue. Finds the fewest moves, but ignores costs.",
    origin: Origin::Start,
    measure: Measure::Moves,
    discipline: Discipline::Queue,
    shortest: true,
    build: |solver, _| Ok(Box::new(Marching::<false>::new(solver))),
};
