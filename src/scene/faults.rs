//! What is wrong with a user's run, in plain words.

use crate::judge::watched::Rejection;
use crate::judge::{
    Assignment, Cause, Doubt, ExpectedAlgorithm, Fault, Missed, Outcome, Position, Report, Untested,
};
use crate::maze::{Notation, Size};
use crate::translation::{count, list, number, tr, tr_in};

/// Of more right cells than this, the rest are only counted.
const MAX_NAMED: usize = 3;
/// A quoted line is cut to this many characters.
const MAX_QUOTED: usize = 80;

/// A few words: "Right", "Cannot tell", or "Wrong at step 7: out of order".
pub(crate) fn headline(report: &Report) -> String {
    match &report.outcome {
        Outcome::Right if !report.judged_answers => tr("Right steps").to_owned(),
        Outcome::Right => tr_in("verdict", "Right").to_owned(),
        Outcome::CannotTell(Doubt::NoAnswer) if report.judged_steps => {
            tr("Right steps, but no answer").to_owned()
        }
        Outcome::CannotTell(_) => tr("Cannot tell").to_owned(),
        Outcome::Wrong(Fault { step: Some(step), .. }) if report.missed.is_some() => {
            tr!("Wrong at step {n}: a cell was missed", n = number(step))
        }
        Outcome::Wrong(fault) => fault_headline(fault),
    }
}

/// As it stands in "right as …".
pub(crate) fn judged_as(assignment: Assignment, expected: ExpectedAlgorithm) -> &'static str {
    match assignment {
        Assignment::Path => expected.title(),
        Assignment::Puzzle(..) => tr("a search of this puzzle"),
        Assignment::RegionCount(_) => tr("a count of regions"),
        Assignment::PathCount => tr("a count of paths"),
        Assignment::SameOutput => tr("a match for the right program"),
    }
}

/// A cell of a user's run, which may be outside the maze, with its numbers in the viewer's order.
pub(crate) fn position(Position { x, y }: Position, notation: Notation, size: Size) -> String {
    match notation {
        Notation::RowColumn => tr!("row {y}, column {x}", y, x),
        Notation::ColumnRow => tr!("column {x}, row {y}", x, y),
        Notation::FromBottomLeft => {
            let row = i64::from(size.height()) - 1 - i64::from(y);
            tr!("column {x}, row {row} from the bottom", x, row)
        }
    }
}

fn fault_headline(fault: &Fault) -> String {
    let words = match fault.cause {
        Cause::Wall | Cause::ThinWall => tr("through a wall"),
        Cause::Outside => tr("outside the maze"),
        Cause::Jump => tr("a jump"),
        Cause::NotLeastDistance { .. }
        | Cause::NotLeastF { .. }
        | Cause::NotDeepest
        | Cause::NotByCheapestRoute { .. }
        | Cause::FartherThanGoal { .. } => tr("out of order"),
        Cause::Distance { .. } => tr("wrong distance"),
        Cause::Repeats { .. } => tr("repeats a cell"),
        Cause::GaveUp => tr("gave up"),
        Cause::EarlyStop { .. } => tr("stopped early"),
        Cause::MissedPath { .. } => tr("missed the path"),
        Cause::FalsePath => tr_in("fault", "there is no path"),
        Cause::BrokenPath(_) | Cause::UnfinishedPath(_) => tr("broken path"),
        Cause::NotShortest { .. } => tr("not the shortest"),
        Cause::WrongLength { .. } | Cause::ImpossibleLength { .. } => tr("wrong length"),
        Cause::WrongCount { .. } => tr("wrong count"),
        Cause::Differs { .. } => tr("not that of the right program"),
        Cause::Crash(_) => return tr_in("verdict", "Crashed").to_owned(),
        Cause::Runaway(_) => return tr("Did not finish").to_owned(),
        Cause::Flaky(_) => return tr("Wrong in only some runs").to_owned(),
    };
    match fault.step {
        Some(step) => tr!("Wrong at step {n}: {words}", words, n = number(step)),
        None => tr!("Wrong answer: {words}", words),
    }
}

/// What is wrong with the run of a report, which has this fault.
pub(crate) fn explain(fault: &Fault, report: &Report, notation: Notation) -> String {
    let size = report.trial.maze.size();
    let Some(Missed { cell, step, .. }) = report.missed else {
        return explain_fault(fault, notation, size);
    };
    let [cell, beside] = [cell, report.steps()[step - 1]].map(|at| position(at, notation, size));
    tr!("It never added {cell}, which is open and beside {beside}.", cell, beside)
}

/// A sentence on the fault, and one on what would have been right.
fn explain_fault(fault: &Fault, notation: Notation, size: Size) -> String {
    let name = |at: Position| position(at, notation, size);
    let cell = fault.position.map_or(String::new(), name);
    let sentence = match &fault.cause {
        Cause::Wall => tr!("It took {cell}, which is a wall.", cell),
        Cause::ThinWall => tr!("It took {cell} through a thin wall.", cell),
        Cause::Outside => tr!("It took {cell}, which is outside the maze.", cell),
        Cause::Jump => {
            tr!("It took {cell}, which is not one legal move from any cell taken so far.", cell)
        }
        Cause::NotLeastDistance { own, least } => tr!(
            "It took {cell} at distance {own}, while the frontier held a cell at distance {least}.",
            cell,
            own,
            least
        ),
        Cause::NotLeastF { own, least } => tr!(
            "It took {cell} with f = {own}, while the frontier held a cell with f = {least}.",
            cell,
            own,
            least
        ),
        Cause::NotDeepest => {
            tr!("It took {cell}, though it had found other cells more recently.", cell)
        }
        Cause::NotByCheapestRoute { own, least } => tr!(
            "It took {cell} at distance {own}, before it had found the route there of length {least}.",
            cell,
            own,
            least
        ),
        Cause::FartherThanGoal { own, goal } => {
            tr!(
                "It took {cell} at distance {own}, which is farther than the goal at {goal}.",
                cell,
                own,
                goal
            )
        }
        Cause::Distance { printed, right } => {
            let right = rounded(*right);
            tr!(
                "It gave {cell} the distance {printed}, which should be {right}.",
                cell,
                printed,
                right
            )
        }
        Cause::Repeats { times } => {
            tr!("It has now taken one cell {times} times: {cell}.", times, cell)
        }
        Cause::GaveUp => tr!(
            "It stopped after {cell}, with cells left in the frontier and the goal not reached.",
            cell
        ),
        Cause::EarlyStop { found, least } => tr!(
            "It stopped with a route of length {found} to the goal, and there is one of {least}.",
            found,
            least
        ),
        Cause::MissedPath { least } => {
            tr!("It found no path, but there is one of length {least}.", least)
        }
        Cause::FalsePath => {
            tr("It answered with a path or a length, but the goal cannot be reached.").to_owned()
        }
        Cause::BrokenPath([from, to]) => {
            let [from, to] = [*from, *to].map(name);
            tr!("Its path goes from {from} to {to}, which is not a legal move.", from, to)
        }
        Cause::UnfinishedPath(_) => tr!("Its path ends at {cell}, short of the goal.", cell),
        Cause::NotShortest { length, least } => {
            let length = rounded(*length);
            tr!("Its answer has length {length}, and the shortest path has {least}.", length, least)
        }
        Cause::WrongLength { printed, right } => {
            let right = rounded(*right);
            tr!("It gave the length {printed}, which should be {right}.", printed, right)
        }
        Cause::ImpossibleLength { printed, least } => tr!(
            "It gave the length {printed}, which no path in this maze has. The shortest has {least}.",
            printed,
            least
        ),
        Cause::WrongCount { printed, right } => {
            tr!("It counted {printed}, which should be {right}.", printed, right)
        }
        Cause::Differs { printed, right } => {
            let [printed, right] = [printed, right].map(|line| quoted(line));
            tr!("It printed {printed} where the right program printed {right}.", printed, right)
        }
        Cause::Crash(exit) | Cause::Runaway(exit) => exit.to_string(),
        Cause::Flaky(first) => {
            let first = explain_fault(first, notation, size);
            return tr!("{first} Run again on the same maze, it was right.", first);
        }
    };
    with_right_cells(sentence, fault, name)
}

/// Adds to the sentence on a fault the cells that would have been right, if there are any.
fn with_right_cells(sentence: String, fault: &Fault, name: impl Fn(Position) -> String) -> String {
    let named = fault.right_cells.iter().take(MAX_NAMED);
    let mut choices: Vec<String> = named.map(|&cell| name(Position::of(cell))).collect();
    if fault.right_cells.len() > MAX_NAMED {
        let others = fault.right_cells.len() - MAX_NAMED;
        choices.push(count(others, "{n} other cell", "{n} other cells"));
    }
    match choices.as_slice() {
        [] => sentence,
        [only] => tr!("{sentence} It should have taken {cell}.", sentence, cell = only),
        [most @ .., last] => {
            let others = most.join(semicolon());
            tr!("{sentence} It should have taken {others}; or {last}.", sentence, others, last)
        }
    }
}

/// Says which line of the source its fault is on, or which turned away the cell that it missed.
pub(crate) fn line_sentence(report: &Report, notation: Notation) -> Option<String> {
    let (fault, line) = (report.fault()?, report.line());
    if let Some(Missed { cell, rejection, .. }) = &report.missed {
        let cell = position(*cell, notation, report.trial.maze.size());
        let Some(Rejection { line, values, .. }) = rejection else {
            return Some(tr!("It never looked at {cell}.", cell));
        };
        let values = list(values.iter().map(|(name, value)| format!("{name} = {value}")));
        return Some(tr!("Line {line} turned away {cell}, with {values}.", line, cell, values));
    }
    let line = line?;
    Some(match (&fault.cause, fault.step) {
        (Cause::Crash(_) | Cause::Runaway(_), _) => tr!("It stopped at line {line}.", line),
        (Cause::GaveUp | Cause::EarlyStop { .. }, _) | (_, None) => {
            tr!("Its last step was made on line {line}.", line)
        }
        _ => tr!("That step was made on line {line}.", line),
    })
}

/// Quotes the lines that were taken as its answer, if there are any.
pub(crate) fn answer_lines(report: &Report) -> Option<String> {
    let lines = &report.trial.answer.lines;
    if lines.is_empty() {
        return None;
    }
    let and = tr_in("between quoted lines", " and ");
    let Some(function) = &report.function else {
        let lines: Vec<String> = lines.iter().map(|line| quoted(line)).collect();
        return Some(tr!("Its answer was read from {lines}.", lines = lines.join(and)));
    };
    let values: Vec<String> = lines.iter().map(|line| quoted(without_label(line))).collect();
    Some(tr!("Its function {function} answered {values}.", function, values = values.join(and)))
}

/// Removes the label that our own code prints before the value that a function returned.
fn without_label(line: &str) -> &str {
    line.strip_prefix("Answer: ").or(line.strip_prefix("Path: ")).unwrap_or(line)
}

/// Says what none of the mazes held, if there is anything.
pub(crate) fn untested(report: &Report) -> Option<String> {
    let name = |untested: &Untested| match untested {
        Untested::Costs => tr("cells with costs"),
        Untested::NoPath => tr("a maze with no path"),
        Untested::StartIsGoal => tr("a start that is the goal"),
        Untested::OtherEndpoints => tr("another start or goal"),
    };
    let names: Vec<&str> = report.untested.iter().map(name).collect();
    (!names.is_empty()).then(|| tr!("Not tested: {cases}.", cases = names.join(semicolon())))
}

pub(super) fn quoted(line: &str) -> String {
    let mut characters = line.chars().filter(|character| !character.is_control());
    let shown: String = characters.by_ref().take(MAX_QUOTED).collect();
    let text = shown + if characters.next().is_some() { "…" } else { "" };
    tr_in!("quoted line", "\"{text}\"", text)
}

/// What separates the items of a list that may hold commas themselves.
fn semicolon() -> &'static str {
    tr_in("between long items of a list", "; ")
}

fn rounded(length: f64) -> f64 {
    (length * 100.0).round() / 100.0
}
