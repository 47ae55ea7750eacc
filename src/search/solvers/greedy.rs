//! Greedy best-first search: the lowest estimate, whatever it cost to get there.

use crate::search::algorithm::{Discipline, Measure, Origin, Spec};
use crate::search::parts::{Heap, Seeker};

pub(in crate::search) static SPEC: Spec = Spec {
    name: "greedy",
    title: "Greedy",
    about: "Takes the cell that looks nearest to a goal. Often quick, but easily led astray.",
    origin: Origin::Start,
    measure: Measure::Cost,
    discipline: Discipline::Nearest,
    shortest: false,
    build: |solver, maze| {
        Ok(Box::new(Seeker::<_, true>::new(solver, maze, Heap::new(solver.ties()))))
    },
};
