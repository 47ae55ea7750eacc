//! The JSON of a check. Scripts rely on its field names.

use serde_json::{Value, json};

use super::{NamedReport, text};
use crate::cli::report::{Summary, tail};
use crate::format::{Format, to_bytes};
use crate::judge::Outcome;
use crate::maze::Maze;
use crate::scene::{faults, hints};
use crate::translation::{Message, msg_in};

pub(super) const CANNOT_TELL: Message = msg_in("verdict", "cannot-tell");

pub(super) fn fields(checked: &NamedReport) -> Value {
    let (report, fault) = (&checked.report, checked.report.fault());
    let right_cells = fault.iter().flat_map(|fault| &fault.right_cells);
    let (verdict, message) = match &report.outcome {
        Outcome::Right => (None, None),
        Outcome::Wrong(fault) => (Some(fault.cause.verdict()), Some(text::explain(fault, report))),
        Outcome::CannotTell(doubt) => {
            (Some(CANNOT_TELL.english()), Some(text::explain_doubt(doubt, report)))
        }
    };
    let fields = json!({
        "passed": report.outcome == Outcome::Right,
        "verdict": verdict,
        "message": message,
        "answer_lines": report.trial.answer.lines,
        "step": fault.and_then(|fault| fault.step),
        "cell": fault.and_then(|fault| fault.position).map(|position| [position.x, position.y, 0]),
        "right_cells": right_cells.map(|&cell| cell.into()).collect::<Vec<[u32; 3]>>(),
        "line": report.line(),
        "hint": report.hint.map(hints::sentence),
        "maze": fault.map(|_| rows(&report.trial.maze)),
        "maze_file": fault.and(checked.file.as_ref()).map(|file| file.display().to_string()),
        "input": fault.and(report.trial.transcript.as_ref()).map(|transcript| &transcript.input),
        "stderr": fault.and(report.trial.finished()).map(|finished| tail(&finished.stderr)),
        "runs": report.runs,
        "seed": checked.seed,
        "judged_steps": report.judged_steps,
        "judged_answers": report.judged_answers,
        "not_tested": report.untested.iter().map(|untested| untested.name()).collect::<Vec<_>>(),
        "warnings": report.warnings.iter().cloned().chain(faults::untested(report)).collect::<Vec<_>>(),
    });
    json!(Summary::new(&report.trial.maze, &report.assumptions, fields))
}

fn rows(maze: &Maze) -> Vec<String> {
    let format = if maze.has_thin_walls() { Format::Micromouse } else { Format::Text };
    // Writing to memory cannot fail.
    let text = to_bytes(maze, None, format).unwrap_or_default();
    String::from_utf8_lossy(&text).lines().map(str::to_owned).collect()
}
