//! What a search shows if each of its pops is a step: dead ends, and the count of its paths.

use super::statistics::{frontier_statistic, steps_statistic};
use crate::maze::Cell;
use crate::scene::layer::{CellLabel, Statistic};
use crate::scene::{Caption, Tone};
use crate::search::{Question, Recording, StepKind};
use crate::translation::{count, number, tr, tr_in};

fn is_popped(recording: &Recording, cell: Cell, step: usize) -> bool {
    recording.solver().backtracks_step_by_step()
        && recording.latest_visit(cell, step).is_some_and(|visit| visit.kind == StepKind::Pop)
}

fn frees_cells(recording: &Recording) -> bool {
    recording.solver().question() == Question::EveryPath
}

/// The label of a cell that has been popped, if `cell` is one.
pub(super) fn label(recording: &Recording, cell: Cell, step: usize) -> Option<CellLabel> {
    let number = (!frees_cells(recording)).then(|| "×".to_owned());
    is_popped(recording, cell, step).then_some(CellLabel { number, ..CellLabel::default() })
}

pub(super) fn describe(recording: &Recording, cell: Cell, step: usize) -> Option<&'static str> {
    let words = if frees_cells(recording) {
        tr("Popped, and free again")
    } else {
        tr("Popped: a dead end")
    };
    is_popped(recording, cell, step).then_some(words)
}

pub(super) fn caption_of_every_path(recording: &Recording, step: usize) -> Caption {
    let paths = recording.results_by(step);
    let so_far = count(paths, "{n} path so far", "{n} paths so far");
    let (verdict, tone) = match paths {
        _ if step < recording.last_step() => (tr("Searching").to_owned(), Tone::Plain),
        _ if recording.outcome().gave_up() => {
            let verdict =
                count(paths, "At least {n} path: it gave up", "At least {n} paths: it gave up");
            (verdict, Tone::Warning)
        }
        0 => (tr("No path").to_owned(), Tone::Bad),
        _ => (count(paths, "{n} path in all", "{n} paths in all"), Tone::Good),
    };
    let meaning = tr("The paths found so far. A path enters no cell twice, and ends at a goal.");
    let found =
        Statistic { value: number(paths), name: tr_in("statistic", "paths found"), meaning };
    let statistics =
        vec![steps_statistic(recording, step), frontier_statistic(recording, step), found];
    Caption { statistics, ..Caption::new(so_far, verdict, tone) }
}
