//! The ways in which people write a cell.

use super::{Cell, MazeError, Size};
use crate::translation::tr;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Notation {
    #[default]
    ColumnRow,
    RowColumn,
    /// The column, then the row counted from the bottom, as in the mms simulator.
    FromBottomLeft,
}

impl Notation {
    /// The numbers to print for a cell of a maze of that size.
    pub(crate) fn numbers(self, cell: Cell, size: Size) -> Cell {
        match self {
            Self::ColumnRow | Self::RowColumn => self.ordered(cell),
            Self::FromBottomLeft => Cell { y: size.height().saturating_sub(cell.y + 1), ..cell },
        }
    }

    /// Swaps the column and the row if the row is written first. It is used both to read and to write
    /// cells.
    pub(crate) fn ordered(self, cell: Cell) -> Cell {
        if self == Self::RowColumn { Cell { x: cell.y, y: cell.x, ..cell } } else { cell }
    }

    /// An error's message, with its cell in this notation.
    pub(crate) fn explain(self, error: &MazeError, size: Size) -> String {
        match *error {
            MazeError::Outside(cell, _) if self == Self::RowColumn => {
                let (cell, size) = (self.numbers(cell, size), size.transposed());
                tr!(
                    "{cell} is outside the {size} maze (cells are row, column, floor, counted from 0)",
                    cell,
                    size
                )
            }
            _ => error.with_cell_as(|cell| self.numbers(cell, size).to_string()),
        }
    }
}
