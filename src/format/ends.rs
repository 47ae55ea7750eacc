//! Places the start and the goals, and chooses them where a file marks none.

use std::collections::HashSet;

use super::named_ends::{Ends, NamedEndpoints};
use super::{Decision, Purpose, ReadError, ReadOptions};
use crate::maze::{Cell, Maze, Size};
use crate::translation::tr;

/// Positions in `corners`, which holds a maze's first and last open cells.
const FIRST: usize = 0;
const LAST: usize = 1;

/// The start and the goals that a file marks, and how to choose any that it does not.
#[derive(Default)]
pub(super) struct MarkedEndpoints {
    pub start: Option<Cell>,
    pub goals: Vec<Cell>,
    /// A start and goals given as numbers. They count only where none is marked.
    pub named: Option<NamedEndpoints>,
    pub default_ends: DefaultEndpoints,
}

impl MarkedEndpoints {
    pub(super) fn new(start: Option<Cell>, goals: Vec<Cell>) -> Self {
        Self { start, goals, ..Self::default() }
    }

    /// A second start is a fault, unless the options replace both.
    pub(super) fn set_start(&mut self, cell: Cell, options: &ReadOptions) -> Result<(), String> {
        match self.start.replace(cell) {
            Some(first) if options.start.is_none() && options.purpose.needs_a_path() => {
                let [cell, first] = [cell, first].map(|cell| options.notation.ordered(cell));
                Err(tr!("a second start, at {cell}; the first is at {first}", cell, first))
            }
            _ => Ok(()),
        }
    }
}

#[derive(Clone, Default, PartialEq)]
pub(super) enum DefaultEndpoints {
    /// Open cells on the border, if they are few; or else the first and last open cells.
    #[default]
    GapsOrCorners,
    /// The first and last of these gaps in the border, in reading order; corners if too few.
    Gaps(Vec<Cell>),
    FarApart,
    Suggested {
        start: Cell,
        goals: Vec<Cell>,
        why: &'static str,
    },
}

/// The last stage of reading. The start and the goal each come from the options, or else from a marker, or else from
/// numbers in the file, or else from the maze's shape. Returns what had to be decided.
/// `maze` must still have its start and goal on its first and last open cells.
pub(super) fn place_ends(
    maze: &mut Maze,
    mut marked: MarkedEndpoints,
    options: &ReadOptions,
) -> Result<Vec<Decision>, ReadError> {
    marked.start = options.start.or(marked.start);
    if !options.goals.is_empty() {
        marked.goals.clone_from(&options.goals);
    }
    let mut decisions = Vec::new();
    if let Some(mut named) = marked.named.take() {
        if marked.start.is_some() {
            named.start = None;
        }
        if !marked.goals.is_empty() {
            named.goals.clear();
        }
        if named.start.is_some() || !named.goals.is_empty() {
            let (Ends { start, goals }, decision) = named.choose(maze, options);
            marked.start = marked.start.or(start);
            marked.goals.extend(goals);
            decisions.push(decision);
        }
    }
    let place = if options.purpose == Purpose::Mouse { place_mouse_ends } else { place_any_ends };
    decisions.extend(place(maze, marked, options)?);
    for decision in &mut decisions {
        decision.is_about_ends = true;
    }
    Ok(decisions)
}

fn place_any_ends(
    maze: &mut Maze,
    marked: MarkedEndpoints,
    options: &ReadOptions,
) -> Result<Option<Decision>, ReadError> {
    let (size, corners) = (maze.size(), [maze.start(), maze.goals()[0]]);
    let MarkedEndpoints { start, goals, default_ends, .. } = marked;
    let explain = |error| options.notation.explain(&error, size);
    if let Some(start) = start {
        let placed = maze.set_start(start);
        placed.map_err(|error| ReadError::new(tr!("the start {fault}", fault = explain(error))))?;
    }
    if !goals.is_empty() {
        let placed = maze.set_goals(goals.iter().copied());
        placed.map_err(|error| ReadError::new(tr!("the goal {fault}", fault = explain(error))))?;
    }
    if start.is_some() && !goals.is_empty() {
        return Ok(None);
    }
    let (default_start, default_goals, why) = match default_ends {
        DefaultEndpoints::Suggested { start, goals, why }
            if goals.iter().chain([&start]).all(|&end| maze.is_open(end)) =>
        {
            (start, goals, why)
        }
        default_ends => {
            let ([start, goal], why) = match (start, &goals[..]) {
                (Some(start), _) => other_end(maze, default_ends, &[start], corners, LAST),
                (None, []) => both_ends(maze, default_ends, corners),
                (None, goals) => other_end(maze, default_ends, goals, corners, FIRST),
            };
            (start, vec![goal], why)
        }
    };
    maze.set_start(start.unwrap_or(default_start))?;
    maze.set_goals(if goals.is_empty() { &default_goals } else { &goals }.iter().copied())?;

    let first = options.cell(default_start, maze.size());
    let (goal, count) = (options.cell(default_goals[0], maze.size()), default_goals.len());
    let choice = match (start, &goals[..], count) {
        (Some(_), _, 1) => tr!("No goal is marked, so the goal is {goal}", goal),
        (Some(_), ..) => {
            tr!("No goal is marked, so the goal is the {count} cells from {goal}", count, goal)
        }
        (None, [], 1) => {
            tr!(
                "No start or goal is marked, so the start is {first} and the goal {goal}",
                first,
                goal
            )
        }
        (None, [], _) => tr!(
            "No start or goal is marked, so the start is {first} and the goal the {count} cells from {goal}",
            first,
            count,
            goal
        ),
        (None, ..) => tr!("No start is marked, so the start is {first}", first),
    };
    Ok(Some(Decision::new(choice).because(why)))
}

/// A mouse is not told where it starts or where the goal is, so both must be where it expects them.
fn place_mouse_ends(
    maze: &mut Maze,
    marked: MarkedEndpoints,
    options: &ReadOptions,
) -> Result<Option<Decision>, ReadError> {
    let start = options.start.unwrap_or(maze.size().bottom_left());
    let goals = if marked.goals.is_empty() { maze.size().centre_cells() } else { marked.goals };
    maze.set_start(start)
        .map_err(|error| ReadError::new(tr!("the mouse's start {fault}", fault = error)))?;
    maze.set_goals(goals)
        .map_err(|error| ReadError::new(tr!("the mouse's goal {fault}", fault = error)))?;
    if marked.start.is_some_and(|marked| marked != start) {
        let choice = tr("The mouse starts at the bottom left, not at the marked start");
        return Ok(Some(Decision::new(choice)));
    }
    Ok(None)
}

/// Chooses a start and a goal, and says why.
fn both_ends(
    maze: &Maze,
    default_ends: DefaultEndpoints,
    corners: [Cell; 2],
) -> ([Cell; 2], &'static str) {
    let gaps = match default_ends {
        DefaultEndpoints::FarApart => {
            let ends = maze.far_apart_cells().map(|end| maze.size().cell(end));
            return (ends, tr("far apart in the largest region"));
        }
        DefaultEndpoints::Gaps(gaps) => gaps,
        _ if border_gaps(maze).take(3).count() == 2 => border_gaps(maze).collect(),
        _ => Vec::new(),
    };
    match gaps[..] {
        [] => (corners, tr("the first and last open cells")),
        [gap] => {
            let corner = corners[if gap == corners[LAST] { FIRST } else { LAST }];
            ([gap, corner], tr("the only gap in the border, and a corner"))
        }
        [first, second] => ([first, second], tr("the two gaps in the border")),
        [first, .., last] => ([first, last], tr("the first and last gaps in the border")),
    }
}

/// Chooses a missing start or goal, given the `known` cells of the other. It is returned as both
/// start and goal, and is `corners[preferred]` unless there is a better choice.
fn other_end(
    maze: &Maze,
    default_ends: DefaultEndpoints,
    known: &[Cell],
    corners: [Cell; 2],
    preferred: usize,
) -> ([Cell; 2], &'static str) {
    let size = maze.size();
    let gaps: Vec<Cell> = match default_ends {
        DefaultEndpoints::FarApart => {
            let farthest = size.cell(maze.farthest_from(size.index(known[0])));
            return ([farthest; 2], tr("the cell farthest from the marked one"));
        }
        DefaultEndpoints::Gaps(gaps) => gaps,
        _ => border_gaps(maze).collect(),
    };
    let known: HashSet<&Cell> = known.iter().collect();
    let other_gaps: Vec<Cell> =
        gaps.into_iter().filter(|gap| !known.contains(gap)).take(2).collect();
    if let [gap] = other_gaps[..] {
        return ([gap; 2], tr("the only gap in the border"));
    }
    let end = if known.contains(&corners[preferred]) { 1 - preferred } else { preferred };
    ([corners[end]; 2], [tr("the first open cell"), tr("the last open cell")][end])
}

/// The open cells on the border of a maze with one floor, in reading order.
fn border_gaps(maze: &Maze) -> impl Iterator<Item = Cell> + '_ {
    border(maze.size()).filter(|&cell| maze.size().floors() == 1 && maze.is_open(cell))
}

/// The cells on the edge of floor 0, in reading order.
pub(super) fn border(size: Size) -> impl Iterator<Item = Cell> {
    (0..size.height()).flat_map(move |y| {
        let whole_row = y == 0 || y + 1 == size.height();
        let stride = if whole_row { 1 } else { (size.width() - 1).max(1) };
        (0..size.width()).step_by(stride as usize).map(move |x| Cell::new(x, y))
    })
}
