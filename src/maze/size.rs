//! A maze's extent, and the mapping between cells and positions in its flat arrays.

use std::fmt;
use std::ops::Range;

use super::{Cell, Direction};
use crate::platform::IN_BROWSER;
use crate::translation::{Message, msg};

/// A cell's position in a maze's flat arrays: along a row, then down a floor, then up the floors.
pub(crate) type Index = u32;

/// Width × height × floors, with at least one cell and at most [`Size::MAX_CELLS`].
///
/// It parses from `WxH` or `WxHxD`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    pub(super) width: u32,
    pub(super) height: u32,
    pub(super) floors: u32,
}

impl Size {
    /// The most cells that a maze may have, in any shape.
    pub const MAX_CELLS: usize = 1 << 26;

    /// A browser takes fewer, so that a maze and its unsaved edit both fit its storage.
    pub(crate) const MAX_CELLS_HERE: usize = if IN_BROWSER { 1 << 21 } else { Self::MAX_CELLS };
    /// That limit, for a message.
    pub(crate) const LIMIT: Message = if IN_BROWSER {
        msg("2,097,152 cells in a browser; the desktop app takes 67,108,864")
    } else {
        msg("67,108,864 cells")
    };

    /// The number of columns.
    pub const fn width(self) -> u32 {
        self.width
    }

    /// The number of rows.
    pub const fn height(self) -> u32 {
        self.height
    }

    /// The number of floors.
    pub const fn floors(self) -> u32 {
        self.floors
    }

    /// The number of cells on all floors together.
    pub const fn cell_count(self) -> usize {
        (self.area() * self.floors) as usize
    }

    /// The same with its width and height exchanged.
    pub(crate) const fn transposed(self) -> Self {
        Self { width: self.height, height: self.width, ..self }
    }

    /// Whether `cell` lies inside.
    pub const fn contains(self, cell: Cell) -> bool {
        cell.x < self.width && cell.y < self.height && cell.z < self.floors
    }

    /// Whether `cell` is in the first or the last row or column.
    pub(crate) const fn is_on_edge(self, cell: Cell) -> bool {
        cell.x == 0 || cell.y == 0 || cell.x + 1 == self.width || cell.y + 1 == self.height
    }

    /// Every cell in reading order, floor by floor.
    pub fn cells(self) -> impl DoubleEndedIterator<Item = Cell> {
        self.indices().map(move |index| self.cell(index))
    }

    /// The cell next to `cell`, walls or not, unless it lies outside.
    pub fn beside(self, cell: Cell, direction: Direction) -> Option<Cell> {
        let [dx, dy, dz] = direction.delta();
        let x = cell.x.checked_add_signed(dx)?;
        let next = Cell { x, y: cell.y.checked_add_signed(dy)?, z: cell.z.checked_add_signed(dz)? };
        self.contains(next).then_some(next)
    }

    pub(crate) const fn sides(self) -> [u32; 3] {
        [self.width, self.height, self.floors]
    }

    pub(crate) const fn area(self) -> u32 {
        self.width * self.height
    }

    pub(crate) const fn indices(self) -> Range<Index> {
        0..self.area() * self.floors
    }

    /// Where `cell` is stored. It must lie inside.
    #[inline]
    pub(crate) const fn index(self, cell: Cell) -> Index {
        (cell.z * self.height + cell.y) * self.width + cell.x
    }

    #[inline]
    pub(crate) const fn cell(self, index: Index) -> Cell {
        let (row, x) = (index / self.width, index % self.width);
        if row < self.height {
            Cell { x, y: row, z: 0 }
        } else {
            Cell { x, y: row % self.height, z: row / self.height }
        }
    }

    /// Whether the move between two adjacent cells is a diagonal one.
    #[inline]
    pub(crate) fn is_diagonal(self, from: Index, to: Index) -> bool {
        if self.width > 2 {
            return from.abs_diff(to).abs_diff(self.width) == 1;
        }
        let [from, to] = [from, to].map(|index| self.cell(index));
        from.x != to.x && from.y != to.y
    }

    pub(crate) fn strides(self) -> Strides {
        let mut strides = [0; 16];
        for direction in Direction::ALL {
            let [dx, dy, dz] = direction.delta();
            strides[direction as usize] = dx + dy * self.width as i32 + dz * self.area() as i32;
        }
        Strides(strides)
    }
}

/// How far an index moves in each direction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Strides([i32; 16]);

impl Strides {
    /// The index beside `index`. Meaningful only where the maze goes on in that direction.
    #[inline]
    pub(crate) fn step(&self, index: Index, direction: Direction) -> Index {
        index.wrapping_add_signed(self.0[direction as usize])
    }

    /// The index from which a move in `direction` arrives at `index`.
    #[inline]
    pub(crate) fn back(&self, index: Index, direction: Direction) -> Index {
        index.wrapping_add_signed(-self.0[direction as usize])
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.floors {
            1 => write!(f, "{} × {}", self.width, self.height),
            floors => write!(f, "{} × {} × {floors}", self.width, self.height),
        }
    }
}
