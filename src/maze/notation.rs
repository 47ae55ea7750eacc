//! The ways in which people write a cell.

use super::{Cell, Size};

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
            Self::ColumnRow => cell,
            Self::RowColumn => Cell { x: cell.y, y: cell.x, ..cell },
            Self::FromBottomLeft => Cell { y: size.height().saturating_sub(cell.y + 1), ..cell },
        }
    }
}
