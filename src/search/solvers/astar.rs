//! A*: the lowest cost so far plus the estimate of the rest.

use crate::search::algorithm::{Discipline, Measure, Origin, Spec};
use crate::search::parts::{Heap, Ladder, Seeker, Stacks};
use crate::search::primer::{Cue, Primer};
use crate::search::{Heuristic, Ties, Weight};

pub(in crate::search) static SPEC: Spec = Spec {
    name: "astar",
    title: "A*",
    about: "Takes the cell with the lowest cost plus estimate. Shortest, unless it overestimates.",
    origin: Origin::Start,
    measure: Measure::Cost,
    discipline: Discipline::Promising,
    shortest: true,
    primer: Primer {
        code: &[
            (Cue::Setup, "frontier ← start, with g = 0"),
            (Cue::Never, "while frontier is not empty"),
            (Cue::Take, "  cell ← the lowest f = g + h"),
            (Cue::Found, "  if cell is a goal: stop"),
            (Cue::Look, "  for each neighbour not taken"),
            (Cue::Look, "    g ← g(cell) + the move"),
            (Cue::Offer, "    if g is its best: queue it"),
            (Cue::Failed, "there is no path"),
        ],
        time: "O(n log n), often far less",
        memory: "O(n)",
        shortest: "If h never overestimates",
    },
    build: |solver, maze| {
        let plain =
            solver.weight() == Weight::ONE && solver.heuristic_on(maze) == Heuristic::Manhattan;
        Ok(if solver.ties() == Ties::Newest && plain && maze.has_unit_moves() {
            Box::new(Stacks::new(solver, maze))
        } else if solver.ties() == Ties::Newest && !solver.can_overestimate(maze) {
            Box::new(Seeker::<_, true>::new(solver, maze, Ladder::default()))
        } else {
            Box::new(Seeker::<_, true>::new(solver, maze, Heap::new(solver.ties())))
        })
    },
};
