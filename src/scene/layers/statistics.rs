//! The figures that stand under a search's pane.

use crate::maze::Maze;
use crate::scene::layer::Statistic;
use crate::search::{Recording, StepKind};
use crate::translation::number;

pub(super) fn statistics(maze: &Maze, recording: &Recording, step: usize) -> Vec<Statistic> {
    let expanded = recording.expansions(step);
    let work = if is_walker(recording) {
        let value = number(expanded.saturating_sub(1));
        Statistic {
            value,
            name: "walked",
            meaning: "The moves that it has made, back as well as forward",
        }
    } else if recording.solver().backtracks_step_by_step() {
        steps_statistic(recording, step)
    } else {
        let meaning = "A cell is expanded when the search takes it and looks at its neighbours";
        Statistic { value: number(expanded), name: "expanded", meaning }
    };
    let cost = recording.outcome().cost().filter(|_| step >= recording.last_step());
    let path = Statistic {
        value: cost.map_or("–".to_owned(), number),
        name: if maze.has_unit_moves() { "moves" } else { "cost" },
        meaning: "The length of its path, once it has found one",
    };
    vec![work, frontier_statistic(recording, step), path]
}

pub(super) fn is_walker(recording: &Recording) -> bool {
    recording.step(1).is_some_and(|first| first.kind == StepKind::Move)
}

pub(super) fn frontier_statistic(recording: &Recording, step: usize) -> Statistic {
    Statistic {
        value: number(recording.frontier_size(step)),
        name: recording.solver().frontier_place(),
        meaning: "The frontier: the cells that the search has found and has not finished with",
    }
}

pub(super) fn steps_statistic(recording: &Recording, step: usize) -> Statistic {
    let value = number(recording.expansions(step));
    Statistic { value, name: "steps", meaning: "A step is one push or one pop" }
}
