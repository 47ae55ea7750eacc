//! Places the start and the goals, and chooses them where a file marks none.

use super::{ReadError, ReadOptions};
use crate::maze::{Cell, Maze};

/// The ends that a file marks, and how to choose any that it does not.
#[derive(Default)]
pub(super) struct Marked {
    pub start: Option<Cell>,
    pub goals: Vec<Cell>,
    pub otherwise: Otherwise,
}

#[derive(Clone, Copy, Default)]
pub(super) enum Otherwise {
    /// Gaps in the border, or else the first and last open cells.
    #[default]
    GapsOrCorners,
    FarApart,
}

/// Returns a sentence on what was chosen, if anything had to be.
/// `maze` must still have its ends on its first and last open cells.
pub(super) fn place_ends(
    maze: &mut Maze,
    marked: Marked,
    options: &ReadOptions,
) -> Result<Option<String>, ReadError> {
    let corners = [maze.start(), maze.goals()[0]];
    let start = options.start.or(marked.start);
    let goals = if options.goals.is_empty() { marked.goals } else { options.goals.clone() };
    if let Some(start) = start {
        maze.set_start(start).map_err(|error| ReadError::new(format!("the start {error}")))?;
    }
    if !goals.is_empty() {
        let placed = maze.set_goals(goals.iter().copied());
        placed.map_err(|error| ReadError::new(format!("the goal {error}")))?;
    }
    Ok(match (start, goals.is_empty()) {
        (Some(_), false) => None,
        (Some(start), true) => {
            let (goal, why) = other_end(maze, marked.otherwise, &[start], corners, 1);
            maze.set_goals([goal])?;
            Some(format!("No goal is marked, so the goal is {goal}: {why}."))
        }
        (None, false) => {
            let (start, why) = other_end(maze, marked.otherwise, &goals, corners, 0);
            maze.set_start(start)?;
            Some(format!("No start is marked, so the start is {start}: {why}."))
        }
        (None, true) => {
            let ([start, goal], why) = both_ends(maze, marked.otherwise, corners);
            maze.set_start(start)?;
            maze.set_goals([goal])?;
            Some(format!("No start or goal is marked, so they are {start} and {goal}: {why}."))
        }
    })
}

fn both_ends(maze: &Maze, otherwise: Otherwise, corners: [Cell; 2]) -> ([Cell; 2], &'static str) {
    match otherwise {
        Otherwise::FarApart => {
            (maze.far_ends().map(|end| maze.size().cell(end)), "far apart in the largest region")
        }
        Otherwise::GapsOrCorners => match border_gaps(maze).take(3).collect::<Vec<_>>()[..] {
            [first, second] => ([first, second], "the two gaps in the border"),
            _ => (corners, "the first and last open cells"),
        },
    }
}

/// The end to go with those `known`, which is `corners[preferred]` if nothing else suggests itself.
fn other_end(
    maze: &Maze,
    otherwise: Otherwise,
    known: &[Cell],
    corners: [Cell; 2],
    preferred: usize,
) -> (Cell, &'static str) {
    let size = maze.size();
    if let Otherwise::FarApart = otherwise {
        let mut seen = vec![false; size.cell_count()];
        let claim = |index| !std::mem::replace(&mut seen[index as usize], true);
        return (
            size.cell(maze.sweep(size.index(known[0]), claim)),
            "the cell farthest from the other end",
        );
    }
    let gaps: Vec<Cell> = border_gaps(maze).filter(|gap| !known.contains(gap)).take(2).collect();
    if let [gap] = gaps[..] {
        return (gap, "the only gap in the border");
    }
    let end = if known.contains(&corners[preferred]) { 1 - preferred } else { preferred };
    (corners[end], ["the first open cell", "the last open cell"][end])
}

/// The open cells on the border of a maze with one floor, in reading order.
fn border_gaps(maze: &Maze) -> impl Iterator<Item = Cell> + '_ {
    border(maze.size()).filter(|&cell| maze.size().floors() == 1 && maze.is_open(cell))
}

/// The cells on the edge of floor 0, in reading order.
pub(super) fn border(size: crate::maze::Size) -> impl Iterator<Item = Cell> {
    (0..size.height()).flat_map(move |y| {
        let whole_row = y == 0 || y + 1 == size.height();
        let stride = if whole_row { 1 } else { (size.width() - 1).max(1) };
        (0..size.width()).step_by(stride as usize).map(move |x| Cell::new(x, y))
    })
}
