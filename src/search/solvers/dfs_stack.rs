//! Depth-first search as breadth-first search with a stack: each cell is marked as it is pushed.

use crate::search::algorithm::{Discipline, Measure, Origin, Spec};
use crate::search::parts::Marching;

pub(in crate::search) static SPEC: Spec = Spec {
    name: "dfs-stack",
    title: "Depth-first (stack)",
    about: "Takes the newest cell from a stack. Its path can be far from shortest.",
    origin: Origin::Start,
    measure: Measure::Moves,
    discipline: Discipline::Stack,
    shortest: false,
    build: |solver, _| Ok(Box::new(Marching::<true>::new(solver))),
};
