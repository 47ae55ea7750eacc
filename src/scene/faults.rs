//! What is wrong with a user's run, in plain words.

use crate::judge::watched::Rejection;
use crate::judge::{
    Assignment, Cause, Doubt, ExpectedAlgorithm, Fault, Missed, Outcome, Position, Report, Untested,
};
use crate::maze::{Notation, Size};
use crate::translation::{count, number};

/// Of more right cells than this, the rest are only counted.
const MAX_NAMED: usize = 3;
/// A quoted line is cut to this many characters.
const MAX_QUOTED: usize = 80;

/// A few words: "Right", "Cannot tell", or "Wrong at step 7: out of order".
pub(crate) fn headline(report: &Report) -> String {
    match &report.outcome {
        Outcome::Right if !report.judged_answers => "Right steps".to_owned(),
        Outcome::Right => "Right".to_owned(),
        Outcome::CannotTell(Doubt::NoAnswer) if report.judged_steps => {
            "Right steps, but no answer".to_owned()
        }
        Outcome::CannotTell(_) => "Cannot tell".to_owned(),
        Outcome::Wrong(Fault { step: Some(step), .. }) if report.missed.is_some() => {
            format!("Wrong at step {n}: a cell was missed", n = number(step))
        }
        Outcome::Wrong(fault) => fault_headline(fault),
    }
}

/// As it stands in "right as …".
pub(crate) fn judged_as(assignment: Assignment, expected: ExpectedAlgorithm) -> &'static str {
    match assignment {
        Assignment::Path => expected.title(),
        Assignment::Puzzle(..) => "a search of this puzzle",
        Assignment::RegionCount(_) => "a count of regions",
        Assignment::PathCount => "a count of paths",
        Assignment::SameOutput => "a match for the right program",
    }
}

/// A cell of a user's run, which may be outside the maze, with its numbers in the viewer's order.
pub(crate) fn position(Position { x, y }: Position, notation: Notation, size: Size) -> String {
    match notation {
        Notation::RowColumn => format!("row {y}, column {x}"),
        Notation::ColumnRow => format!("column {x}, row {y}"),
        Notation::FromBottomLeft => {
            let row = i64::from(size.height()) - 1 - i64::from(y);
            format!("column {x}, row {row} from the bottom")
        }
    }
}

fn fault_headline(fault: &Fault) -> String {
    let words = match fault.cause {
        Cause::Wall | Cause::ThinWall => "through a wall",
        Cause::Outside => "outside the maze",
        Cause::Jump => "a jump",
        Cause::NotLeastDistance { .. }
        | Cause::NotLeastF { .. }
        | Cause::NotDeepest
        | Cause::NotByCheapestRoute { .. }
        | Cause::FartherThanGoal { .. } => "out of order",
        Cause::Distance { .. } => "wrong distance",
        Cause::Repeats { .. } => "repeats a cell",
        Cause::GaveUp => "gave up",
        Cause::EarlyStop { .. } => "stopped early",
        Cause::MissedPath { .. } => "missed the path",
        Cause::FalsePath => "there is no path",
        Cause::BrokenPath(_) | Cause::UnfinishedPath(_) => "broken path",
        Cause::NotShortest { .. } => "not the shortest",
        Cause::WrongLength { .. } | Cause::ImpossibleLength { .. } => "wrong length",
        Cause::WrongCount { .. } => "wrong count",
        Cause::Differs { .. } => "not that of the right program",
        Cause::Crash(_) => return "Crashed".to_owned(),
        Cause::Runaway(_) => return "Did not finish".to_owned(),
        Cause::Flaky(_) => return "Wrong in only some runs".to_owned(),
    };
    match fault.step {
        Some(step) => format!("Wrong at step {n}: {words}", n = number(step)),
        None => format!("Wrong answer: {words}"),
    }
}

/// What is wrong with the run of a report, which has this fault.
pub(crate) fn explain(fault: &Fault, report: &Report, notation: Notation) -> String {
    let size = report.trial.maze.size();
    let Some(Missed { cell, step, .. }) = report.missed else {
        return explain_fault(fault, notation, size);
    };
    let [cell, beside] = [cell, report.steps()[step - 1]].map(|at| position(at, notation, size));
    format!("It never added {cell}, which is open and beside {beside}.")
}

/// A sentence on the fault, and one on what would have been right.
fn explain_fault(fault: &Fault, notation: Notation, size: Size) -> String {
    let name = |at: Position| position(at, notation, size);
    let cell = fault.position.map_or(String::new(), name);
    let sentence = match &fault.cause {
        Cause::Wall => format!("It took {cell}, which is a wall."),
        Cause::ThinWall => format!("It took {cell} through a thin wall."),
        Cause::Outside => format!("It took {cell}, which is outside the maze."),
        Cause::Jump => {
            format!("It took {cell}, which is not one legal move from any cell taken so far.")
        }
        Cause::NotLeastDistance { own, least } => format!(
            "It took {cell} at distance {own}, while the frontier held a cell at distance {least}."
        ),
        Cause::NotLeastF { own, least } => format!(
            "It took {cell} with f = {own}, while the frontier held a cell with f = {least}."
        ),
        Cause::NotDeepest => {
            format!("It took {cell}, though it had found other cells more recently.")
        }
        Cause::NotByCheapestRoute { own, least } => format!(
            "It took {cell} at distance {own}, before it had found the route there of length {least}."
        ),
        Cause::FartherThanGoal { own, goal } => {
            format!("It took {cell} at distance {own}, which is farther than the goal at {goal}.")
        }
        Cause::Distance { printed, right } => {
            let right = rounded(*right);
            format!("It gave {cell} the distance {printed}, which should be {right}.")
        }
        Cause::Repeats { times } => format!("It has now taken one cell {times} times: {cell}."),
        Cause::GaveUp => format!(
            "It stopped after {cell}, with cells left in the frontier and the goal not reached."
        ),
        Cause::EarlyStop { found, least } => format!(
            "It stopped with a route of length {found} to the goal, and there is one of {least}."
        ),
        Cause::MissedPath { least } => {
            format!("It found no path, but there is one of length {least}.")
        }
        Cause::FalsePath => {
            "It answered with a path or a length, but the goal cannot be reached.".to_owned()
        }
        Cause::BrokenPath([from, to]) => {
            let [from, to] = [*from, *to].map(name);
            format!("Its path goes from {from} to {to}, which is not a legal move.")
        }
        Cause::UnfinishedPath(_) => format!("Its path ends at {cell}, short of the goal."),
        Cause::NotShortest { length, least } => {
            let length = rounded(*length);
            format!("Its answer has length {length}, and the shortest path has {least}.")
        }
        Cause::WrongLength { printed, right } => {
            let right = rounded(*right);
            format!("It gave the length {printed}, which should be {right}.")
        }
        Cause::ImpossibleLength { printed, least } => format!(
            "It gave the length {printed}, which no path in this maze has. The shortest has {least}."
        ),
        Cause::WrongCount { printed, right } => {
            format!("It counted {printed}, which should be {right}.")
        }
        Cause::Differs { printed, right } => {
            let [printed, right] = [printed, right].map(|line| quoted(line));
            format!("It printed {printed} where the right program printed {right}.")
        }
        Cause::Crash(exit) | Cause::Runaway(exit) => exit.to_string(),
        Cause::Flaky(first) => {
            let first = explain_fault(first, notation, size);
            return format!("{first} Run again on the same maze, it was right.");
        }
    };
    let named = fault.right_cells.iter().take(MAX_NAMED);
    let mut choices: Vec<String> = named.map(|&cell| name(Position::of(cell))).collect();
    if fault.right_cells.len() > MAX_NAMED {
        let others = fault.right_cells.len() - MAX_NAMED;
        choices.push(count(others, "{n} other cell", "{n} other cells"));
    }
    match choices.as_slice() {
        [] => sentence,
        [only] => format!("{sentence} It should have taken {only}."),
        [most @ .., last] => {
            format!("{sentence} It should have taken {}; or {last}.", most.join("; "))
        }
    }
}

/// Says which line of the source its fault is on, or which turned away the cell that it missed.
pub(crate) fn line_sentence(report: &Report, notation: Notation) -> Option<String> {
    let (fault, line) = (report.fault()?, report.line());
    if let Some(Missed { cell, rejection, .. }) = &report.missed {
        let cell = position(*cell, notation, report.trial.maze.size());
        let Some(Rejection { line, values, .. }) = rejection else {
            return Some(format!("It never looked at {cell}."));
        };
        let values: Vec<String> =
            values.iter().map(|(name, value)| format!("{name} = {value}")).collect();
        return Some(format!("Line {line} turned away {cell}, with {}.", values.join(", ")));
    }
    Some(match (&fault.cause, fault.step) {
        (Cause::Crash(_) | Cause::Runaway(_), _) => format!("It stopped at line {}.", line?),
        (Cause::GaveUp | Cause::EarlyStop { .. }, _) | (_, None) => {
            format!("Its last step was made on line {}.", line?)
        }
        _ => format!("That step was made on line {}.", line?),
    })
}

/// Quotes the lines that were taken as its answer, if there are any.
pub(crate) fn answer_lines(report: &Report) -> Option<String> {
    let lines: Vec<String> = report.trial.answer.lines.iter().map(|line| quoted(line)).collect();
    (!lines.is_empty()).then(|| format!("Its answer was read from {}.", lines.join(" and ")))
}

/// Says what none of the mazes held, if there is anything.
pub(crate) fn untested(report: &Report) -> Option<String> {
    let name = |untested: &Untested| match untested {
        Untested::Costs => "cells with costs",
        Untested::NoPath => "a maze with no path",
        Untested::StartIsGoal => "a start that is the goal",
        Untested::OtherEndpoints => "another start or goal",
    };
    let names: Vec<&str> = report.untested.iter().map(name).collect();
    (!names.is_empty()).then(|| format!("Not tested: {}.", names.join("; ")))
}

pub(super) fn quoted(line: &str) -> String {
    let mut characters = line.chars().filter(|character| !character.is_control());
    let shown: String = characters.by_ref().take(MAX_QUOTED).collect();
    format!("\"{shown}{}\"", if characters.next().is_some() { "…" } else { "" })
}

fn rounded(length: f64) -> f64 {
    (length * 100.0).round() / 100.0
}
