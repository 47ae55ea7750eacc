//! What a problem promises of its mazes. A right program may fail on a maze that breaks one.

use crate::maze::{Cell, Maze};
use crate::translation::{Message, msg, tr};

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum Promise {
    /// Walls run all around the edge
    Border,
    /// There is a path
    Solvable,
    /// The width is the height
    Square,
    /// The start is at the top left, and the goal at the bottom right
    Corners,
    /// The start is not the goal
    Distinct,
}

impl Promise {
    /// Each with its name and a few words on it.
    pub(crate) const CHOICES: [(Self, Message, Message); 5] = [
        (Self::Border, msg("a border"), msg("Walls run all around the edge")),
        (Self::Solvable, msg("a path"), msg("The goal can always be reached")),
        (Self::Square, msg("a square"), msg("The width is the height")),
        (
            Self::Corners,
            msg("corners"),
            msg("The start is at the top left, and the goal at the bottom right"),
        ),
        (Self::Distinct, msg("distinct cells"), msg("The start is not the goal")),
    ];
}

/// The error message for the first of `promises` that `maze` breaks.
pub(super) fn broken(promises: &[Promise], maze: &Maze) -> Option<&'static str> {
    let (size, inset) = (maze.size(), u32::from(promises.contains(&Promise::Border)));
    let (right, bottom) = (size.width() - 1, size.height() - 1);
    let is_open_edge = |cell: Cell| maze.is_open(cell) && size.is_on_edge(cell);
    let last = Cell::new(right.saturating_sub(inset), bottom.saturating_sub(inset));
    let (start, goals) = (maze.start(), maze.goals());
    promises.iter().find_map(|promise| Some(match promise {
Promise::Border if size.cells().any(is_open_edge) => tr("the program was promised a border of walls, which this maze lacks"),
Promise::Solvable if !maze.has_path() => tr("the program was promised a path to the goal, which this maze lacks"),
Promise::Square if right != bottom => tr("the program was promised a square maze, which this maze lacks"),
Promise::Corners if start != Cell::new(inset, inset) || goals != [last] => tr("the program was promised the start at the top left and the goal at the bottom right, which this maze lacks"),
Promise::Distinct if goals.contains(&start) => tr("the program was promised a start that is not the goal, which this maze lacks"),
_ => return None, }))
}
