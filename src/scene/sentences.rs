//! A search's steps, and a student's wrong guesses, in plain sentences.

use super::Look;
use super::words::{count, number};
use crate::maze::{Cell, Maze};
use crate::mode::{Answer, GuessStatus};
use crate::search::{FrontierOrder, Solver, Sources, StepKind, StepReport, Ties};

/// Cells in a sentence. They are bracketed if there are several, since each has a comma of its own.
fn cells(cells: &[Cell], look: Look) -> String {
    match cells {
        [] => String::new(),
        [only] => look.cell(*only),
        [most @ .., last] => {
            let most: Vec<String> =
                most.iter().map(|&cell| format!("({})", look.cell(cell))).collect();
            format!("{} and ({})", most.join(", "), look.cell(*last))
        }
    }
}

/// What a step did. `deeds` is `None` for step 0.
pub(crate) fn tell(solver: Solver, maze: &Maze, report: Option<&StepReport>, look: Look) -> String {
    let spec = solver.algorithm().0;
    let Some(report) = report else {
        let goals = if maze.goals().len() == 1 { "the goal" } else { "the goals" };
        return match spec.sources {
            Sources::Start => {
                format!("The search begins with only the start, {}.", look.cell(maze.start()))
            }
            Sources::Goals => format!("The flood begins with only {goals}, at distance 0."),
            Sources::Both => format!("One side begins with the start, and the other with {goals}."),
        };
    };
    let (cell, distance) = (look.cell(report.cell), number(report.distance));
    let first = match (report.kind, spec.frontier_order, report.estimate) {
        (StepKind::Walk, ..) if maze.is_goal(report.cell) => {
            return format!("Walked downhill to {cell}. That is the goal.");
        }
        (StepKind::Walk, ..) => {
            return format!("Walked downhill to {cell}, which is {distance} from the goal.");
        }
        (_, FrontierOrder::Path, _) if report.backed_out > 0 => format!(
            "Backed out of {}, then entered {cell} at depth {distance}.",
            count(report.backed_out, "cell")
        ),
        (_, FrontierOrder::Path, _) => format!("Entered {cell} at depth {distance}."),
        (_, FrontierOrder::MinH, Some(estimate)) => {
            format!("Took {cell}, with h = {}.", number(estimate))
        }
        (_, _, Some(estimate)) => format!(
            "Took {cell}, with f = {distance} + {} = {}.",
            number(estimate),
            number(report.distance + estimate)
        ),
        (kind, ..) if spec.sources == Sources::Both => format!(
            "Took {cell}, {distance} from the {}.",
            if kind == StepKind::Forward { "start" } else { "goal" }
        ),
        _ => format!("Took {cell} at distance {distance}."),
    };
    let verb = match spec.frontier_order {
        FrontierOrder::Stack => "Pushed",
        FrontierOrder::MinFOfJumps => "Jumped to",
        _ => "Queued",
    };
    let [queued, improved] = [&report.queued, &report.improved].map(|list| cells(list, look));
    let second = match (report.ending, queued.is_empty(), improved.is_empty()) {
        (Some(false), ..) => "Nothing is left to try, so there is no path.".to_owned(),
        (Some(true), ..) => match spec.sources {
            Sources::Start => "It is a goal, so the search stops.",
            Sources::Goals => "It is the start, so the flood stops.",
            Sources::Both => "No path can now beat the best meeting, so the search stops.",
        }
        .to_owned(),
        _ if spec.frontier_order == FrontierOrder::Path => return first,
        (_, true, true) => "It leads nowhere new.".to_owned(),
        (_, false, true) => format!("{verb} {queued}."),
        (_, true, false) => format!("Found a cheaper way to {improved}."),
        (_, false, false) => format!("{verb} {queued}, and found a cheaper way to {improved}."),
    };
    format!("{first} {second}")
}

/// Why a guess was right or wrong.
pub(crate) fn explain(answer: &Answer, look: Look) -> String {
    let &Answer { solver, step, standing, key, .. } = answer;
    let (spec, guess, truth) =
        (solver.algorithm().0, look.cell(answer.guess), look.cell(answer.truth));
    if answer.guess == answer.truth {
        return format!("Right: {truth}.");
    }
    let name = match spec.frontier_order {
        FrontierOrder::MinH => "h",
        FrontierOrder::MinF | FrontierOrder::MinFOfJumps => "f",
        _ => "distance",
    };
    let ties = if solver.algorithm().has_heuristic() { solver.ties() } else { Ties::Oldest };
    let side = if step % 2 == 1 { "start" } else { "goal" };
    let rule = match spec.frontier_order {
        _ if answer.walking => {
            format!("The walk goes to the first neighbour that lies downhill, {truth}.")
        }
        FrontierOrder::Path if step == 1 => format!("The search first enters the start, {truth}."),
        FrontierOrder::Path => format!(
            "Depth-first search enters the first unvisited neighbour of the last cell on its path that has one: {truth}."
        ),
        FrontierOrder::Queue => format!("A queue gives up its oldest cell, {truth}."),
        FrontierOrder::Stack => format!("A stack gives up its newest cell, {truth}."),
        _ if spec.sources == Sources::Both => format!(
            "It is the turn of the {side}'s side, whose oldest cell at the lowest distance is {truth}."
        ),
        _ if standing == GuessStatus::InFrontier(key) => format!(
            "Both have {name} {}, and ties go to the {}, {truth}.",
            number(key),
            ties.name()
        ),
        _ => format!("The lowest {name} is {}, at {truth}.", number(key)),
    };
    let fault = match standing {
        GuessStatus::Wall => format!("{guess} is a wall."),
        _ if answer.walking || spec.frontier_order == FrontierOrder::Path => {
            format!("Not {guess}.")
        }
        GuessStatus::Unreached => format!("{guess} was not in the frontier yet."),
        GuessStatus::Expanded => format!("{guess} had been expanded already."),
        GuessStatus::InFrontier(own)
            if own > key
                && !matches!(spec.frontier_order, FrontierOrder::Queue | FrontierOrder::Stack) =>
        {
            format!("{guess} has {name} {}.", number(own))
        }
        GuessStatus::InFrontier(_) => format!("Not {guess}."),
    };
    format!("{fault} {rule}")
}

/// What a frontier is called, with the order in which it is listed.
pub(crate) fn frontier_name(frontier_order: FrontierOrder) -> &'static str {
    match frontier_order {
        FrontierOrder::Queue => "Queue, front first",
        FrontierOrder::Stack => "Stack, top first",
        FrontierOrder::Path => "Stack of calls, top first",
        FrontierOrder::MinG => "Priority queue, by distance",
        FrontierOrder::MinH => "Priority queue, by h",
        FrontierOrder::MinF | FrontierOrder::MinFOfJumps => "Priority queue, by f",
    }
}
