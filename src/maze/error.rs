//! Why a maze cannot be built or edited as asked.

use super::{Cell, Size};
use crate::translation::tr;

/// Why a maze cannot be built or edited as asked. A refused edit changes nothing.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.with_cell_as(|cell| cell.to_string()))]
#[non_exhaustive]
pub enum MazeError {
    /// A side of length 0.
    Empty,
    /// More cells than [`Size::MAX_CELLS`]. Holds the width, height and floors asked for.
    TooLarge([u64; 3]),
    /// A cell beyond the maze's edge.
    Outside(Cell, Size),
    /// A start or goal on a solid cell.
    MarkerOnWall(Cell),
    /// A wall on the start.
    WallOnStart(Cell),
    /// A wall on a goal.
    WallOnGoal(Cell),
    /// A key, a door or a portal on a solid cell.
    ItemOnWall(Cell),
    /// A key, a door or a portal whose number has no letter.
    NoSuchItem,
    /// More than two portals with this letter.
    ThirdPortal(char),
    /// No goal would be left.
    NoGoal,
    /// A cost of 0.
    ZeroCost,
    /// A thin wall on a diagonal or on the maze's outer edge.
    NoSuchSide(Cell),
    /// No cell is open, so there is no place for the start.
    NoOpenCell,
    /// A slice of costs, of this length, does not have one for each cell.
    WrongLength(usize, Size),
    /// Text that does not spell the value that it was parsed as.
    #[non_exhaustive]
    Unreadable {
        /// What was given.
        text: String,
        /// What would have been understood.
        expected: String,
    },
}

impl MazeError {
    /// The message, with the cell of a refused edit as `write` gives it.
    pub(crate) fn with_cell_as(&self, write: impl Fn(Cell) -> String) -> String {
        match self {
            Self::Empty => {
                tr("a maze cannot be empty: it needs at least one column, row and floor").to_owned()
            }
            Self::TooLarge([width, height, floors]) => tr!(
                "{width} × {height} × {floors} is past the limit of {limit}",
                width,
                height,
                floors,
                limit = Size::LIMIT
            ),
            Self::Outside(cell, size) => tr!(
                "{cell} is outside the {size} maze (cells are column, row, floor, counted from 0)",
                cell,
                size
            ),
            Self::MarkerOnWall(cell) => {
                tr!("{cell} is a wall; the start and goals need open cells", cell = write(*cell))
            }
            Self::WallOnStart(cell) => {
                tr!("{cell} is the start, which cannot become a wall", cell = write(*cell))
            }
            Self::WallOnGoal(cell) => {
                tr!("{cell} is a goal, which cannot become a wall", cell = write(*cell))
            }
            Self::ItemOnWall(cell) => tr!(
                "{cell} is a wall; keys, doors and portals need open cells",
                cell = write(*cell)
            ),
            Self::NoSuchItem => {
                tr("the keys are a to f, the doors A to F, and each portal is one letter")
                    .to_owned()
            }
            Self::ThirdPortal(letter) => {
                tr!("portals come in pairs, and {letter} would stand three times", letter)
            }
            Self::NoGoal => tr("a maze needs at least one goal").to_owned(),
            Self::ZeroCost => tr("a cell's cost is from 1 to 255").to_owned(),
            Self::NoSuchSide(cell) => tr!(
                "a thin wall stands between two cells that share a side, and {cell} has none that way",
                cell
            ),
            Self::NoOpenCell => tr("every cell is a wall").to_owned(),
            Self::WrongLength(costs, size) => {
                tr!("{costs} costs were given for a maze of {size}", costs, size)
            }
            Self::Unreadable { text, expected } => {
                tr!("cannot read {text}: expected {expected}", text = format!("{text:?}"), expected)
            }
        }
    }

    pub(crate) fn unreadable(text: &str, expected: impl Into<String>) -> Self {
        Self::Unreadable { text: text.to_owned(), expected: expected.into() }
    }
}
