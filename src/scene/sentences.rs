//! The steps of a search or a mouse, and a student's wrong guesses, in plain sentences.

use super::Look;
use super::look::with_memory;
use super::words::ordinal;
use crate::judge::mms::{MouseAction, MouseStep};
use crate::maze::{Aim, Cell, Direction, Item, Maze, Movement, Moves, Notation, Opening, Size};
use crate::mode::{Answer, GuessStatus};
use crate::search::{Question, RegionsOf, Setting, Solver, StepReport, Weight};
use crate::translation::{count, number};

/// In the order of [`Direction`].
const COMPASS_NAMES: [&str; 8] =
    ["north", "south", "west", "east", "north-west", "north-east", "south-west", "south-east"];

/// A list of cells, such as "(0, 1), (1, 0) and (2, 1)".
fn cells(cells: &[Cell], look: Look, size: Size) -> String {
    let written: Vec<String> = cells.iter().map(|&cell| look.cell(cell, size)).collect();
    match &written[..] {
        [most @ .., last] if !most.is_empty() => format!("{} and {last}", most.join(", ")),
        _ => written.concat(),
    }
}

/// Fills in a solver's template with the facts of a step.
fn fill(template: &str, report: &StepReport, look: Look, size: Size) -> String {
    let h = report.estimate.unwrap_or_default();
    let values = [
        ("{cell}", with_memory(look.cell(report.cell, size), &report.memory)),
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
        ("{results}", number(report.results)),
        ("{nth}", ordinal(report.times_expanded)),
        ("{backtracked}", count(report.backtracked, "{n} cell", "{n} cells")),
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

/// Names the fewest walls whose opening gives a path, if there are any.
pub(crate) fn openings(openings: &[Opening], look: Look, size: Size) -> Option<String> {
    const MAX_NAMED: usize = 6;
    let name = |opening: &Opening| match *opening {
        Opening::Solid(cell) => look.cell(cell, size),
        Opening::Between(cells) => cells.map(|cell| look.cell(cell, size)).join("–"),
    };
    let mut names: Vec<String> = openings.iter().take(MAX_NAMED).map(name).collect();
    if openings.len() > MAX_NAMED {
        names.push("…".to_owned());
    }
    let sentence = count(
        openings.len(),
        "Opening {n} wall gives a path: {walls}.",
        "Opening {n} walls gives a path, and no fewer will do: {walls}.",
    );
    (!openings.is_empty()).then(|| sentence.replace("{walls}", &names.join(", ")))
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

/// What a mouse did in a step, and where that left it.
pub(crate) fn tell_mouse(step: MouseStep, size: Size, look: Look) -> String {
    let MouseStep { action, state } = step;
    let length = |half_steps: u32| {
        if half_steps.is_multiple_of(2) && !state.heading.is_diagonal() {
            count(half_steps as usize / 2, "{n} cell", "{n} cells")
        } else {
            count(half_steps as usize, "{n} half-step", "{n} half-steps")
        }
    };
    let done = match action {
        None => "Started.".to_owned(),
        Some(MouseAction::Move { half_steps }) => {
            format!("Moved {distance}.", distance = length(half_steps))
        }
        Some(MouseAction::Turn { eighths: eighths @ ..0 }) => {
            format!("Turned left {}°.", -45 * eighths)
        }
        Some(MouseAction::Turn { eighths }) => format!("Turned right {}°.", 45 * eighths),
        Some(MouseAction::Reset) => "Acknowledged a reset.".to_owned(),
        Some(MouseAction::Crash { obstacle: None, .. }) => {
            "Crashed: a move's length must be a whole number from 1.".to_owned()
        }
        Some(MouseAction::Crash { half_steps, obstacle: Some(obstacle) }) => {
            match (obstacle.is_post(), half_steps, length(half_steps)) {
                (true, 0, _) => "Crashed into a post.".to_owned(),
                (false, 0, _) => "Crashed into a wall.".to_owned(),
                (true, _, distance) => format!("Crashed into a post after {distance}."),
                (false, _, distance) => format!("Crashed into a wall after {distance}."),
            }
        }
    };
    let cell = look.cell(state.at.cell(), size);
    let heading = COMPASS_NAMES[state.heading as usize];
    let place = if state.at.is_middle_of_cell() {
        format!("It is in {cell}, facing {heading}.")
    } else if state.at.is_on_vertical_edge() {
        format!("It is on the west edge of {cell}, facing {heading}.")
    } else {
        format!("It is on the south edge of {cell}, facing {heading}.")
    };
    let reset = if state.was_reset { " Reset is pressed." } else { "" };
    format!("{done} {place}{reset}")
}

/// "up, down, left, right": those of `order` that the maze has.
pub(crate) fn neighbour_order(order: &[Direction], maze: &Maze) -> String {
    let directions = order.iter().filter(|&&direction| maze.allows(direction));
    directions.map(|direction| direction.name()).collect::<Vec<_>>().join(", ")
}

/// All that decides a solver's steps, for a worksheet.
pub(crate) fn rules(solver: Solver, maze: &Maze, look: Look) -> String {
    if solver.question() == Question::Regions {
        return rules_of_regions(solver, maze, look);
    }
    let mut sentences =
        vec![format!("Neighbour order: {}.", neighbour_order(solver.order(), maze))];
    if solver.backtracks_step_by_step() {
        sentences.push(
            "A step is one push or one pop, and an entry ends with the next direction to try."
                .to_owned(),
        );
    }
    if maze.rules().moves() == Moves::Eight {
        let rule = maze.rules().corner_cutting().name();
        sentences.push(format!("A diagonal costs √2; corner cutting: {rule}."));
    }
    if solver.algorithm().has(Setting::Heuristic) {
        let name =
            if solver.uses_landmarks() { "landmarks" } else { solver.heuristic_on(maze).name() };
        sentences.push(match solver.weight() {
            weight if weight == Weight::ONE => format!("Heuristic: {name}."),
            weight => format!("Heuristic: {name} × {weight}."),
        });
    } else {
        sentences.push("Heuristic: none.".to_owned());
    }
    if solver.algorithm().has(Setting::Hand) {
        sentences.push(format!("Hand: {}.", solver.get(Setting::Hand)));
    }
    sentences.extend(rules_of_puzzle(maze));
    sentences.push(format!("Ties: {}.", solver.tie_rule()));
    sentences.push(notation(look).to_owned());
    if solver.question() == Question::ShortestPath {
        let number = look.number.for_solver(solver).name();
        sentences.push(format!("A cell's number is its {number}."));
    }
    sentences.join(" ")
}

/// A sentence for each rule of a puzzle that the maze has.
pub(crate) fn rules_of_puzzle(maze: &Maze) -> Vec<String> {
    let rules = maze.puzzle_rules();
    let has = |is_of_kind: fn(Item) -> bool| maze.items().any(|(_, item)| is_of_kind(item));
    let breaks = count(
        rules.breaks.into(),
        "A path may enter a wall {n} time.",
        "A path may enter a wall {n} times.",
    );
    let sentences = [
        (
            rules.movement == Movement::Knight,
            "A move is a knight's jump, tried clockwise from two up and one right.",
        ),
        (
            rules.movement == Movement::Slide,
            "A move slides until a wall or the edge stops it, and the last must stop on a goal.",
        ),
        (rules.breaks > 0, &breaks),
        (
            has(|item| matches!(item, Item::Door(_))),
            "A door, a square, needs the key of its letter, a diamond.",
        ),
        (
            has(|item| matches!(item, Item::Portal(_))),
            "A portal, a ring, leads to the other of its letter in the same move.",
        ),
        (rules.aim == Aim::EveryGoal, "Every goal must be entered, in any order."),
        (rules.aim == Aim::EveryKey, "The aim is to hold every key."),
    ];
    sentences.into_iter().filter(|rule| rule.0).map(|rule| rule.1.to_owned()).collect()
}

fn rules_of_regions(solver: Solver, maze: &Maze, look: Look) -> String {
    let options = solver.region_options();
    let cells = match options.of {
        RegionsOf::Floor => "A region is made of open cells.",
        RegionsOf::Walls => "A region is made of walls.",
        RegionsOf::Equal => "A region is made of open cells of one value.",
    };
    let has_diagonals = options.neighbours_in(maze) == Moves::Eight;
    let mut order = solver.order().to_vec();
    order.retain(|way| if way.is_diagonal() { has_diagonals } else { maze.allows(*way) });
    let order = order.iter().map(|way| way.name()).collect::<Vec<_>>().join(", ");
    let scan = match options.at {
        Some(cell) => format!("Fill from {}.", look.cell(cell, maze.size())),
        None => "Scan row by row, and number the regions from 1.".to_owned(),
    };
    format!("{cells} Neighbour order: {order}. {scan} {}", notation(look))
}

fn notation(look: Look) -> &'static str {
    match look.notation() {
        Notation::ColumnRow => "Cells are written (column, row).",
        Notation::RowColumn => "Cells are written (row, column).",
        Notation::FromBottomLeft => "Cells are written (column, row), from the bottom left.",
    }
}
