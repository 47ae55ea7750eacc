//! A search's steps, and a student's wrong guesses, in plain sentences.

use super::Look;
use super::words::{count, number};
use crate::maze::{Cell, Maze};
use crate::mode::{Answer, Standing};
use crate::search::{Deeds, Discipline, Origin, Solver, StepKind, Ties};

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
pub(crate) fn tell(solver: Solver, maze: &Maze, deeds: Option<&Deeds>, look: Look) -> String {
    let spec = solver.algorithm().0;
    let Some(deeds) = deeds else {
        let goals = if maze.goals().len() == 1 { "the goal" } else { "the goals" };
        return match spec.origin {
            Origin::Start => {
                format!("The search begins with only the start, {}.", look.cell(maze.start()))
            }
            Origin::Goals => format!("The flood begins with only {goals}, at distance 0."),
            Origin::Both => format!("One side begins with the start, and the other with {goals}."),
        };
    };
    let (cell, distance) = (look.cell(deeds.cell), number(deeds.distance));
    let first = match (deeds.kind, spec.discipline, deeds.estimate) {
        (StepKind::Walk, ..) if maze.is_goal(deeds.cell) => {
            return format!("Walked downhill to {cell}. That is the goal.");
        }
        (StepKind::Walk, ..) => {
            return format!("Walked downhill to {cell}, which is {distance} from the goal.");
        }
        (_, Discipline::Path, _) if deeds.backed_out > 0 => format!(
            "Backed out of {}, then entered {cell} at depth {distance}.",
            count(deeds.backed_out, "cell")
        ),
        (_, Discipline::Path, _) => format!("Entered {cell} at depth {distance}."),
        (_, Discipline::Nearest, Some(estimate)) => {
            format!("Took {cell}, with h = {}.", number(estimate))
        }
        (_, _, Some(estimate)) => format!(
            "Took {cell}, with f = {distance} + {} = {}.",
            number(estimate),
            number(deeds.distance + estimate)
        ),
        (kind, ..) if spec.origin == Origin::Both => format!(
            "Took {cell}, {distance} from the {}.",
            if kind == StepKind::Forward { "start" } else { "goal" }
        ),
        _ => format!("Took {cell} at distance {distance}."),
    };
    let verb = match spec.discipline {
        Discipline::Stack => "Pushed",
        Discipline::Leaping => "Jumped to",
        _ => "Queued",
    };
    let [queued, improved] = [&deeds.queued, &deeds.improved].map(|list| cells(list, look));
    let second = match (deeds.ending, queued.is_empty(), improved.is_empty()) {
        (Some(false), ..) => "Nothing is left to try, so there is no path.".to_owned(),
        (Some(true), ..) => match spec.origin {
            Origin::Start => "It is a goal, so the search stops.",
            Origin::Goals => "It is the start, so the flood stops.",
            Origin::Both => "No path can now beat the best meeting, so the search stops.",
        }
        .to_owned(),
        _ if spec.discipline == Discipline::Path => return first,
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
    let name = match spec.discipline {
        Discipline::Nearest => "h",
        Discipline::Promising | Discipline::Leaping => "f",
        _ => "distance",
    };
    let ties = if solver.algorithm().estimates() { solver.ties() } else { Ties::Oldest };
    let side = if step % 2 == 1 { "start" } else { "goal" };
    let rule = match spec.discipline {
        _ if answer.walking => {
            format!("The walk goes to the first neighbour that lies downhill, {truth}.")
        }
        Discipline::Path if step == 1 => format!("The search first enters the start, {truth}."),
        Discipline::Path => format!(
            "Depth-first search enters the first unvisited neighbour of the last cell on its path that has one: {truth}."
        ),
        Discipline::Queue => format!("A queue gives up its oldest cell, {truth}."),
        Discipline::Stack => format!("A stack gives up its newest cell, {truth}."),
        _ if spec.origin == Origin::Both => format!(
            "It is the turn of the {side}'s side, whose oldest cell at the lowest distance is {truth}."
        ),
        _ if standing == Standing::Waiting(key) => format!(
            "Both have {name} {}, and ties go to the {}, {truth}.",
            number(key),
            ties.name()
        ),
        _ => format!("The lowest {name} is {}, at {truth}.", number(key)),
    };
    let fault = match standing {
        Standing::Wall => format!("{guess} is a wall."),
        _ if answer.walking || spec.discipline == Discipline::Path => format!("Not {guess}."),
        Standing::Unreached => format!("{guess} was not in the frontier yet."),
        Standing::Expanded => format!("{guess} had been expanded already."),
        Standing::Waiting(own)
            if own > key && !matches!(spec.discipline, Discipline::Queue | Discipline::Stack) =>
        {
            format!("{guess} has {name} {}.", number(own))
        }
        Standing::Waiting(_) => format!("Not {guess}."),
    };
    format!("{fault} {rule}")
}

/// What a frontier is called, with the order in which it is listed.
pub(crate) fn frontier_name(discipline: Discipline) -> &'static str {
    match discipline {
        Discipline::Queue => "Queue, front first",
        Discipline::Stack => "Stack, top first",
        Discipline::Path => "Stack of calls, top first",
        Discipline::Cheapest => "Priority queue, by distance",
        Discipline::Nearest => "Priority queue, by h",
        Discipline::Promising | Discipline::Leaping => "Priority queue, by f",
    }
}
