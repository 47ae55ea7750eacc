//! A*: the lowest cost so far plus the estimate of the rest.

use crate::search::Ties;
use crate::search::algorithm::{Discipline, Measure, Origin, Spec};
use crate::search::parts::{Heap, Ladder, Seeker};

pub(in crate::search) static SPEC: Spec = Spec {
    name: "astar",
    title: "A*",
    about: "Takes the cell with the lowest cost plus estimate. Shortest, unless it overestimates.",
    origin: Origin::Start,
    measure: Measure::Cost,
    discipline: Discipline::Promising,
    shortest: true,
    build: |solver, maze| {
        Ok(if solver.ties() == Ties::Newest && !solver.can_overestimate(maze) {
            Box::new(Seeker::<_, true>::new(solver, maze, Ladder::default()))
        } else {
            Box::new(Seeker::<_, true>::new(solver, maze, Heap::new(solver.ties())))
        })
    },
};
