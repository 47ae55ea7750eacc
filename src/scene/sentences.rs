//! A search's steps, and a student's wrong guesses, in plain sentences.

use super::Look;
use super::words::{count, number, ordinal};
use crate::maze::{Cell, Direction, Maze, Size};
use crate::mode::{Answer, GuessStatus};
use crate::search::{Solver, StepReport};

/// Cells in a sentence. They are bracketed if there are several, since each has a comma of its own.
fn cells(cells: &[Cell], look: Look, size: Size) -> String {
    match cells {
        [] => String::new(),
        [only] => look.cell(*only, size),
        [most @ .., last] => {
            let most: Vec<String> =
                most.iter().map(|&cell| format!("({})", look.cell(cell, size))).collect();
            format!("{} and ({})", most.join(", "), look.cell(*last, size))
        }
    }
}

/// Fills in a solver's template with the facts of a step.
fn fill(template: &str, report: &StepReport, look: Look, size: Size) -> String {
    let h = report.estimate.unwrap_or_default();
    let values = [
        ("{cell}", look.cell(report.cell, size)),
        ("{heading}", report.heading.map_or("", Direction::name).to_owned()),
        ("{g}", number(report.distance)),
        ("{h}", number(h)),
        ("{f}", number(report.distance + h)),
        ("{key}", number(report.key)),
        ("{key_name}", report.solver.key_name().unwrap_or_default().to_owned()),
        ("{ties}", report.solver.ties_in_effect().name().to_owned()),
        ("{generated}", cells(&report.generated, look, size)),
        ("{relaxed}", cells(&report.relaxed, look, size)),
        ("{reopened}", cells(&report.reopened, look, size)),
        ("{bound}", number(report.bound.unwrap_or_default())),
        ("{times}", format!("for the {} time", ordinal(report.times_expanded))),
        ("{backtracked}", count(report.backtracked, "cell")),
    ];
    let mut sentence = template.to_owned();
    for (name, value) in values {
        sentence = sentence.replace(name, &value);
    }
    sentence
}

/// What a step did. `report` is `None` for step 0.
pub(crate) fn tell(solver: Solver, maze: &Maze, report: Option<&StepReport>, look: Look) -> String {
    if let Some(report) = report {
        return fill(&report.sentences().join(" "), report, look, maze.size());
    }
    let goals = if maze.goals().len() == 1 { "the goal" } else { "the goals" };
    solver
        .first_sentence()
        .replace("{start}", &look.cell(maze.start(), maze.size()))
        .replace("{goals}", goals)
}

/// Why a guess was right or wrong.
pub(crate) fn explain(answer: &Answer, look: Look, size: Size) -> String {
    let (truth, guess) = (&answer.truth, look.cell(answer.guess, size));
    if answer.is_right() {
        return format!("Right: {guess}.");
    }
    let fault = match (answer.status, truth.solver.key_name()) {
        (GuessStatus::Wall, _) => format!("{guess} is a wall."),
        _ if !truth.is_chosen_from_frontier() => format!("Not {guess}."),
        (GuessStatus::Unreached, _) => format!("{guess} was not in the frontier yet."),
        (GuessStatus::Expanded, _) => format!("{guess} had been expanded already."),
        (GuessStatus::InFrontier(key), Some(name)) if key > truth.key => {
            format!("{guess} has {name} {}.", number(key))
        }
        (GuessStatus::InFrontier(_), _) => format!("Not {guess}."),
    };
    let key = if let GuessStatus::InFrontier(key) = answer.status { Some(key) } else { None };
    format!("{fault} {}", fill(truth.rule(key), truth, look, size))
}
