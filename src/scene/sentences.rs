//! The steps of a search or a mouse, and a student's wrong guesses, in plain sentences.

use super::look::with_memory;
use super::words::ordinal;
use super::{CellNumber, Look};
use crate::judge::mms::{MouseAction, MouseStep};
use crate::maze::{
    Aim, Cell, CornerCutting, Direction, Item, Maze, Movement, Moves, Notation, Opening, Size,
};
use crate::mode::{Answer, GuessStatus};
use crate::search::{Heuristic, Question, RegionsOf, Setting, Solver, StepReport, Weight};
use crate::translation::{
    Message, count, fill, list, list_with_and, msg_in, number, sentences, tr,
};

/// In the order of [`Direction`].
const COMPASS_NAMES: [Message; 8] = [
    msg_in("compass", "north"),
    msg_in("compass", "south"),
    msg_in("compass", "west"),
    msg_in("compass", "east"),
    msg_in("compass", "north-west"),
    msg_in("compass", "north-east"),
    msg_in("compass", "south-west"),
    msg_in("compass", "south-east"),
];

/// A list of cells, such as "(0, 1), (1, 0) and (2, 1)".
fn cells(cells: &[Cell], look: Look, size: Size) -> String {
    list_with_and(cells.iter().map(|&cell| look.cell(cell, size)))
}

fn skipped_states(report: &StepReport, look: Look, size: Size) -> String {
    let written = |(cell, memory): &(Cell, String)| with_memory(look.cell(*cell, size), memory);
    list_with_and(report.skipped.iter().map(written))
}

/// Where a search that marks only cells began to go wrong. `report` is of that step.
pub(crate) fn first_skip(report: &StepReport, look: Look, size: Size) -> String {
    tr!(
        "In step {step} it first skipped a new state, {skipped}, because that cell was already marked.",
        step = number(report.step),
        skipped = skipped_states(report, look, size)
    )
}

/// Fills in a solver's template with the facts of a step.
fn fill_with_facts(template: Message, report: &StepReport, look: Look, size: Size) -> String {
    let h = report.estimate.unwrap_or_default();
    fill(
        template.text(),
        &[
            ("cell", &with_memory(look.cell(report.cell, size), &report.memory)),
            ("heading", &report.heading.map_or("", Direction::label)),
            ("g", &number(report.distance)),
            ("h", &number(h)),
            ("f", &number(report.distance + h)),
            ("key", &number(report.key)),
            ("key_name", &report.solver.key_label().unwrap_or_default()),
            ("ties", &report.solver.ties_in_effect().label()),
            ("generated", &cells(&report.generated, look, size)),
            ("relaxed", &cells(&report.relaxed, look, size)),
            ("reopened", &cells(&report.reopened, look, size)),
            ("skipped", &skipped_states(report, look, size)),
            ("bound", &number(report.bound.unwrap_or_default())),
            ("results", &number(report.results)),
            ("nth", &ordinal(report.times_expanded)),
            ("backtracked", &count(report.backtracked, "{n} cell", "{n} cells")),
        ],
    )
}

/// What a step did. `report` is `None` for step 0.
pub(crate) fn tell(solver: Solver, maze: &Maze, report: Option<&StepReport>, look: Look) -> String {
    if let Some(report) = report {
        let filled = |template| fill_with_facts(template, report, look, maze.size());
        return sentences(report.sentences().into_iter().map(filled));
    }
    let start = look.cell(maze.start(), maze.size());
    let goals = if maze.goals().len() == 1 { tr("the goal") } else { tr("the goals") };
    fill(solver.first_sentence().text(), &[("start", &start), ("goals", &goals)])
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
    let sentence = count!(
        openings.len(),
        "Opening {n} wall gives a path: {walls}.",
        "Opening {n} walls gives a path, and no fewer will do: {walls}.",
        walls = list(names)
    );
    (!openings.is_empty()).then_some(sentence)
}

/// Why a guess was right or wrong.
pub(crate) fn explain(answer: &Answer, look: Look, size: Size) -> String {
    let (truth, guess) = (&answer.truth, look.cell(answer.guess, size));
    if answer.is_right() {
        return tr!("Right: {guess}.", guess);
    }
    let fault = match (answer.status, truth.solver.key_label()) {
        (GuessStatus::Wall, _) => tr!("{guess} is a wall.", guess),
        _ if !truth.is_chosen_from_frontier() => tr!("Not {guess}.", guess),
        (GuessStatus::Unreached, _) => tr!("{guess} was not in the frontier yet.", guess),
        (GuessStatus::Expanded, _) => tr!("{guess} had been expanded already.", guess),
        (GuessStatus::InFrontier(key), Some(key_name)) if key > truth.key => {
            tr!("{guess} has {key_name} {key}.", guess, key_name, key = number(key))
        }
        (GuessStatus::InFrontier(_), _) => tr!("Not {guess}.", guess),
    };
    let key = if let GuessStatus::InFrontier(key) = answer.status { Some(key) } else { None };
    sentences([fault, fill_with_facts(truth.rule(key), truth, look, size)])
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
        None => tr("Started.").to_owned(),
        Some(MouseAction::Move { half_steps }) => {
            tr!("Moved {distance}.", distance = length(half_steps))
        }
        Some(MouseAction::Turn { eighths: eighths @ ..0 }) => {
            tr!("Turned left {degrees}°.", degrees = -45 * eighths)
        }
        Some(MouseAction::Turn { eighths }) => {
            tr!("Turned right {degrees}°.", degrees = 45 * eighths)
        }
        Some(MouseAction::Reset) => tr("Acknowledged a reset.").to_owned(),
        Some(MouseAction::Crash { obstacle: None, .. }) => {
            tr("Crashed: a move's length must be a whole number from 1.").to_owned()
        }
        Some(MouseAction::Crash { half_steps, obstacle: Some(obstacle) }) => {
            match (obstacle.is_post(), half_steps, length(half_steps)) {
                (true, 0, _) => tr("Crashed into a post.").to_owned(),
                (false, 0, _) => tr("Crashed into a wall.").to_owned(),
                (true, _, distance) => tr!("Crashed into a post after {distance}.", distance),
                (false, _, distance) => tr!("Crashed into a wall after {distance}.", distance),
            }
        }
    };
    let cell = look.cell(state.at.cell(), size);
    let heading = COMPASS_NAMES[state.heading as usize];
    let place = if state.at.is_middle_of_cell() {
        tr!("It is in {cell}, facing {heading}.", cell, heading)
    } else if state.at.is_on_vertical_edge() {
        tr!("It is on the west edge of {cell}, facing {heading}.", cell, heading)
    } else {
        tr!("It is on the south edge of {cell}, facing {heading}.", cell, heading)
    };
    let reset = if state.was_reset { tr("Reset is pressed.") } else { "" };
    sentences([done.as_str(), &place, reset])
}

/// "up, down, left, right": those of `order` that the maze has.
pub(crate) fn neighbour_order(order: &[Direction], maze: &Maze) -> String {
    let directions = order.iter().filter(|&&direction| maze.allows(direction));
    list(directions.map(|direction| direction.label()))
}

/// All that decides a solver's steps, for a worksheet.
pub(crate) fn rules(solver: Solver, maze: &Maze, look: Look) -> String {
    if solver.question() == Question::Regions {
        return rules_of_regions(solver, maze, look);
    }
    let order = neighbour_order(solver.order(), maze);
    let mut parts = vec![tr!("Neighbour order: {order}.", order)];
    if solver.backtracks_step_by_step() {
        parts.push(
            tr("A step is one push or one pop, and an entry ends with the next direction to try.")
                .to_owned(),
        );
    }
    if maze.rules().moves() == Moves::Eight {
        let rule = match maze.rules().corner_cutting() {
            CornerCutting::Never => tr("A diagonal costs √2; corner cutting: never."),
            CornerCutting::OneSide => tr("A diagonal costs √2; corner cutting: one-side."),
            CornerCutting::Always => tr("A diagonal costs √2; corner cutting: always."),
        };
        parts.push(rule.to_owned());
    }
    if solver.algorithm().has(Setting::Heuristic) {
        let heuristic =
            if solver.uses_landmarks() { Heuristic::Landmarks } else { solver.heuristic_on(maze) };
        let name = heuristic.label();
        parts.push(match solver.weight() {
            weight if weight == Weight::ONE => tr!("Heuristic: {name}.", name),
            weight => tr!("Heuristic: {name} × {weight}.", name, weight),
        });
    } else {
        parts.push(tr("Heuristic: none.").to_owned());
    }
    if solver.algorithm().has(Setting::Hand) {
        let hand = if solver.uses_right_hand() { tr("Hand: right.") } else { tr("Hand: left.") };
        parts.push(hand.to_owned());
    }
    parts.extend(rules_of_puzzle(maze));
    parts.push(tr!("Ties: {rule}.", rule = solver.tie_rule()));
    parts.push(notation(look).to_owned());
    if solver.question() == Question::ShortestPath {
        parts.push(meaning_of_numbers(look.number.for_solver(solver)).to_owned());
    }
    sentences(parts)
}

fn meaning_of_numbers(shown: CellNumber) -> &'static str {
    match shown {
        CellNumber::Default | CellNumber::Distance => tr("A cell's number is its distance."),
        CellNumber::Order => tr("A cell's number is its order of expansion."),
        CellNumber::H => tr("A cell's number is its h."),
        CellNumber::F => tr("A cell's number is its f."),
    }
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
    let parts = [
        (
            rules.movement == Movement::Knight,
            tr("A move is a knight's jump, tried clockwise from two up and one right."),
        ),
        (
            rules.movement == Movement::Slide,
            tr(
                "A move slides until a wall or the edge stops it, and the last must stop on a goal.",
            ),
        ),
        (rules.breaks > 0, &breaks),
        (
            has(|item| matches!(item, Item::Door(_))),
            tr("A door, a square, needs the key of its letter, a diamond."),
        ),
        (
            has(|item| matches!(item, Item::Portal(_))),
            tr("A portal, a ring, leads to the other of its letter in the same move."),
        ),
        (rules.aim == Aim::EveryGoal, tr("Every goal must be entered, in any order.")),
        (rules.aim == Aim::EveryKey, tr("The aim is to hold every key.")),
    ];
    parts.into_iter().filter(|rule| rule.0).map(|rule| rule.1.to_owned()).collect()
}

fn rules_of_regions(solver: Solver, maze: &Maze, look: Look) -> String {
    let options = solver.region_options();
    let cells = match options.of {
        RegionsOf::Floor => tr("A region is made of open cells."),
        RegionsOf::Walls => tr("A region is made of walls."),
        RegionsOf::Equal => tr("A region is made of open cells of one value."),
    };
    let has_diagonals = options.neighbours_in(maze) == Moves::Eight;
    let mut order = solver.order().to_vec();
    order.retain(|way| if way.is_diagonal() { has_diagonals } else { maze.allows(*way) });
    let order = tr!("Neighbour order: {order}.", order = list(order.iter().map(|way| way.label())));
    let scan = match options.at {
        Some(cell) => tr!("Fill from {cell}.", cell = look.cell(cell, maze.size())),
        None => tr("Scan row by row, and number the regions from 1.").to_owned(),
    };
    sentences([cells, &order, &scan, notation(look)])
}

fn notation(look: Look) -> &'static str {
    match look.notation() {
        Notation::ColumnRow => tr("Cells are written (column, row)."),
        Notation::RowColumn => tr("Cells are written (row, column)."),
        Notation::FromBottomLeft => tr("Cells are written (column, row), from the bottom left."),
    }
}
