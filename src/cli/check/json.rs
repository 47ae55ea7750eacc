//! The JSON of a check. Its field names are kept for good.

use serde_json::{Value, json};

use super::NamedReport;
use crate::cli::report::Summary;
use crate::cli::report::tail;
use crate::format::{Format, write};
use crate::maze::Maze;
use crate::scene::faults;

pub(super) fn fields(checked: &NamedReport) -> Value {
    let (report, fault) = (&checked.report, checked.report.fault.as_ref());
    let right_cells = fault.iter().flat_map(|fault| &fault.right_cells);
    let mut fields = json!({
        "passed": fault.is_none(),
        "verdict": fault.map(|fault| fault.cause.verdict()),
        "message": fault.map(faults::explain),
        "step": fault.and_then(|fault| fault.step),
        "cell": fault.and_then(|fault| fault.position).map(|position| [position.x, position.y, 0]),
        "right_cells": right_cells.map(|&cell| cell.into()).collect::<Vec<[u32; 3]>>(),
        "hint": report.hint,
        "maze": fault.map(|_| rows(&report.trial.maze)),
        "maze_file": fault.and(checked.file).map(|file| file.display().to_string()),
        "stderr": fault.and(report.trial.finished()).map(|finished| tail(&finished.stderr)),
        "runs": report.runs,
        "seed": checked.seed,
        "judged_steps": report.judged_steps,
        "warnings": report.warnings,
    });
    let summary = json!(Summary::new(&report.trial.maze, &report.assumptions));
    for (name, value) in summary.as_object().into_iter().flatten() {
        fields[name] = value.clone();
    }
    fields
}

fn rows(maze: &Maze) -> Vec<String> {
    let mut text = Vec::new();
    // Writing to memory cannot fail.
    write(maze, if maze.has_thin_walls() { Format::Micromouse } else { Format::Text }, &mut text)
        .ok();
    String::from_utf8_lossy(&text).lines().map(str::to_owned).collect()
}
