//! What is wrong with a user's run, in plain words.

use super::words::{count, number};
use crate::judge::{Cause, Fault, Position};

/// Of more right cells than this, the rest are only counted.
const MOST_NAMED: usize = 3;

/// A few words: "Right", or "Wrong at step 7: out of order".
pub(crate) fn headline(fault: Option<&Fault>) -> String {
    let Some(fault) = fault else { return "Right".to_owned() };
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
        Cause::GaveUp => "gave up",
        Cause::EarlyStop { .. } => "stopped early",
        Cause::MissedPath { .. } => "missed the path",
        Cause::FalsePath => "there is no path",
        Cause::BrokenPath(_) | Cause::UnfinishedPath(_) => "broken path",
        Cause::NotShortest { .. } => "not the shortest",
        Cause::WrongLength { .. } => "wrong length",
        Cause::Crash(_) => return "Crashed".to_owned(),
        Cause::Runaway(_) => return "Did not finish".to_owned(),
        Cause::Flaky(_) => return "Wrong in only some runs".to_owned(),
    };
    match fault.step {
        Some(step) => format!("Wrong at step {}: {words}", number(step)),
        None => format!("Wrong answer: {words}"),
    }
}

/// A sentence on the fault, and one on what would have been right.
pub(crate) fn explain(fault: &Fault) -> String {
    let cell = fault.position.map_or(String::new(), |position| position.to_string());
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
            format!("It gave {cell} the distance {printed}, which should be {right}.")
        }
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
            format!("Its path goes from {from} to {to}, which is not a legal move.")
        }
        Cause::UnfinishedPath(_) => format!("Its path ends at {cell}, short of the goal."),
        Cause::NotShortest { length, least } => format!(
            "Its answer has length {}, and the shortest path has {least}.",
            rounded(*length)
        ),
        Cause::WrongLength { printed, right } => {
            format!("It gave the length {printed}, which should be {}.", rounded(*right))
        }
        Cause::Crash(exit) => format!("The program {exit}."),
        Cause::Runaway(exit) => format!("The program {exit}, and was stopped."),
        Cause::Flaky(first) => {
            return format!("{} Run again on the same maze, it was right.", explain(first));
        }
    };
    let named = fault.right_cells.iter().take(MOST_NAMED);
    let mut choices: Vec<String> = named.map(|&cell| Position::of(cell).to_string()).collect();
    if fault.right_cells.len() > MOST_NAMED {
        choices.push(count(fault.right_cells.len() - MOST_NAMED, "other cell"));
    }
    match choices.as_slice() {
        [] => sentence,
        [only] => format!("{sentence} It should have taken {only}."),
        [most @ .., last] => {
            format!("{sentence} It should have taken {}; or {last}.", most.join("; "))
        }
    }
}

fn rounded(length: f64) -> f64 {
    (length * 100.0).round() / 100.0
}
