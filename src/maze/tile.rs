//! What one cell is made of.

use super::Direction;

/// A cell's ground and the thin walls that it owns.
///
/// Each thin wall belongs to the one of its two cells that comes first, so a cell owns those on
/// its right, under it on the page, and in its ceiling.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tile {
    /// The cost of entering, or [`SOLID`].
    pub ground: u8,
    pub walls: u8,
}

/// The ground of a cell that cannot be entered.
pub(crate) const SOLID: u8 = 0;
/// The ground of an ordinary open cell.
pub(crate) const PLAIN: u8 = 1;

impl Tile {
    pub(crate) const RIGHT: u8 = 1;
    pub(crate) const DOWN: u8 = 2;
    pub(crate) const ABOVE: u8 = 4;

    /// The wall bits with the side that each closes.
    pub(crate) const SIDES: [(u8, Direction); 3] = [
        (Self::RIGHT, Direction::Right),
        (Self::DOWN, Direction::Down),
        (Self::ABOVE, Direction::Above),
    ];

    /// The wall that a straight move crosses, in whichever of its two cells comes first.
    #[inline]
    pub(crate) const fn wall_across(way: Direction) -> u8 {
        match way {
            Direction::Left | Direction::Right => Self::RIGHT,
            Direction::Up | Direction::Down => Self::DOWN,
            _ => Self::ABOVE,
        }
    }

    /// A cell's tile, from its ground and its link word.
    #[inline]
    pub(super) const fn of_link(ground: u8, link: u16) -> Self {
        Self { ground, walls: (link >> super::WALLS_SHIFT & 7) as u8 }
    }

    pub(crate) const fn with_ground(self, ground: u8) -> Self {
        Self { ground, ..self }
    }

    pub(crate) const fn with_wall(self, wall: u8, present: bool) -> Self {
        Self { walls: if present { self.walls | wall } else { self.walls & !wall }, ..self }
    }

    /// The difference between two tiles, which also turns either one into the other.
    #[inline]
    pub(crate) const fn xor(self, other: Self) -> Self {
        Self { ground: self.ground ^ other.ground, walls: self.walls ^ other.walls }
    }
}
