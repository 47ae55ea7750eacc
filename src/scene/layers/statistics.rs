//! The figures that stand under a search's pane.

use crate::maze::Maze;
use crate::scene::layer::Statistic;
use crate::search::{Recording, StepKind};
use crate::translation::{number, tr, tr_in};

pub(super) fn statistics(maze: &Maze, recording: &Recording, step: usize) -> Vec<Statistic> {
    let expanded = recording.expansions(step);
    let work = if is_walker(recording) {
        let value = number(expanded.saturating_sub(1));
        Statistic {
            value,
            name: tr_in("statistic", "walked"),
            meaning: tr("The moves that it has made, back as well as forward"),
        }
    } else if recording.solver().backtracks_step_by_step() {
        steps_statistic(recording, step)
    } else {
        let meaning = tr("A cell is expanded when the search takes it and looks at its neighbours");
        Statistic { value: number(expanded), name: tr_in("statistic", "expanded"), meaning }
    };
    let cost = recording.outcome().cost().filter(|_| step >= recording.last_step());
    let path = Statistic {
        value: cost.map_or("–".to_owned(), number),
        name: if maze.has_unit_moves() {
            tr_in("statistic", "moves")
        } else {
            tr_in("statistic", "cost")
        },
        meaning: tr("The length of its path, once it has found one"),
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
        meaning: tr("The frontier: the cells that the search has found and has not finished with"),
    }
}

pub(super) fn steps_statistic(recording: &Recording, step: usize) -> Statistic {
    let value = number(recording.expansions(step));
    Statistic {
        value,
        name: tr_in("statistic", "steps"),
        meaning: tr("A step is one push or one pop"),
    }
}
