//! The ten ways out of a cell, alone and in sets.

use std::ops::{BitAnd, BitOr, BitOrAssign};

/// A way out of a cell. The variants stand in the default neighbour order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Direction {
    /// To the row above.
    Up,
    /// To the row below.
    Down,
    /// To the column on the left.
    Left,
    /// To the column on the right.
    Right,
    /// Diagonally up and left.
    UpLeft,
    /// Diagonally up and right.
    UpRight,
    /// Diagonally down and left.
    DownLeft,
    /// Diagonally down and right.
    DownRight,
    /// To floor z − 1.
    Below,
    /// To floor z + 1.
    Above,
}

use Direction::{Above, Below, Down, DownLeft, DownRight, Left, Right, Up, UpLeft, UpRight};

use crate::translation::tr_in;

impl Direction {
    pub(crate) const ALL: [Self; 10] =
        [Up, Down, Left, Right, UpLeft, UpRight, DownLeft, DownRight, Below, Above];
    /// Those that cross a side of a cell.
    pub(crate) const STRAIGHT: [Self; 6] = [Up, Down, Left, Right, Below, Above];

    /// The direction that undoes this one.
    #[must_use]
    #[inline]
    pub const fn opposite(self) -> Self {
        [Down, Up, Right, Left, DownRight, DownLeft, UpRight, UpLeft, Above, Below][self as usize]
    }

    /// Whether a move this way costs √2 times as much.
    #[inline]
    pub const fn is_diagonal(self) -> bool {
        matches!(self, UpLeft | UpRight | DownLeft | DownRight)
    }

    /// The name that it parses from, such as `up-left`.
    pub const fn name(self) -> &'static str {
        match self {
            Up => "up",
            Down => "down",
            Left => "left",
            Right => "right",
            UpLeft => "up-left",
            UpRight => "up-right",
            DownLeft => "down-left",
            DownRight => "down-right",
            Below => "below",
            Above => "above",
        }
    }

    /// The name in the user's language.
    pub(crate) fn label(self) -> &'static str {
        match self {
            Up => tr_in("direction", "up"),
            Down => tr_in("direction", "down"),
            Left => tr_in("direction", "left"),
            Right => tr_in("direction", "right"),
            UpLeft => tr_in("direction", "up-left"),
            UpRight => tr_in("direction", "up-right"),
            DownLeft => tr_in("direction", "down-left"),
            DownRight => tr_in("direction", "down-right"),
            Below => tr_in("direction", "below"),
            Above => tr_in("direction", "above"),
        }
    }

    /// The change in x, y and z.
    #[inline]
    pub(crate) const fn delta(self) -> [i32; 3] {
        const DELTAS: [[i32; 3]; 10] = [
            [0, -1, 0],
            [0, 1, 0],
            [-1, 0, 0],
            [1, 0, 0],
            [-1, -1, 0],
            [1, -1, 0],
            [-1, 1, 0],
            [1, 1, 0],
            [0, 0, -1],
            [0, 0, 1],
        ];
        DELTAS[self as usize]
    }

    /// Those within a floor, clockwise from up.
    pub(crate) const COMPASS: [Self; 8] =
        [Up, UpRight, Right, DownRight, Down, DownLeft, Left, UpLeft];

    /// Its position in `COMPASS`, unless it leads to another floor.
    fn bearing(self) -> Option<usize> {
        Self::COMPASS.iter().position(|&other| other == self)
    }

    /// How many eighths of a full turn lie between two directions, the short way around.
    pub(crate) fn eighths_to(self, other: Self) -> u32 {
        let (Some(own), Some(other)) = (self.bearing(), other.bearing()) else { return 0 };
        own.abs_diff(other).min(8 - own.abs_diff(other)) as u32
    }

    /// Turned clockwise by a number of quarter turns; anticlockwise if they are negative.
    pub(crate) fn turned(self, quarters: i32) -> Self {
        self.turned_eighths(2 * quarters)
    }

    /// As [`Direction::turned`], in steps of 45 degrees.
    pub(crate) fn turned_eighths(self, eighths: i32) -> Self {
        self.bearing()
            .map_or(self, |own| Self::COMPASS[(own as i32 + eighths).rem_euclid(8) as usize])
    }

    /// The direction numbered `number` in the default order.
    #[inline]
    pub(crate) fn numbered(number: u32) -> Self {
        Self::ALL[(number as usize).min(9)]
    }
}

/// A set of directions, which iterates in the default order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Directions(u16);

impl Directions {
    pub(crate) const NONE: Self = Self(0);
    pub(crate) const ALL: Self = Self(0x3ff);
    /// Up, down, left and right.
    pub(crate) const SIDES: Self = Self(0xf);

    #[inline]
    pub(crate) const fn from_bits(bits: u16) -> Self {
        Self(bits & Self::ALL.0)
    }

    /// The set of `direction` alone if `present`, or else the empty one.
    #[inline]
    pub(crate) const fn when(present: bool, direction: Direction) -> Self {
        Self((present as u16) << direction as u16)
    }

    #[inline]
    pub(crate) const fn bits(self) -> u16 {
        self.0
    }

    #[inline]
    pub(crate) const fn has(self, direction: Direction) -> bool {
        self.0 >> direction as u16 & 1 != 0
    }

    #[inline]
    pub(crate) const fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub(crate) fn without(self, other: impl Into<Self>) -> Self {
        Self(self.0 & !other.into().0)
    }
}

impl From<Direction> for Directions {
    #[inline]
    fn from(direction: Direction) -> Self {
        Self::when(true, direction)
    }
}

impl BitOr for Directions {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitOrAssign for Directions {
    #[inline]
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

impl BitAnd for Directions {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl FromIterator<Direction> for Directions {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Direction>>(directions: I) -> Self {
        directions.into_iter().fold(Self::NONE, |set, direction| set | direction.into())
    }
}

impl IntoIterator for Directions {
    type Item = Direction;
    type IntoIter = DirectionsIter;

    #[inline]
    fn into_iter(self) -> DirectionsIter {
        DirectionsIter(self.0)
    }
}

pub(crate) struct DirectionsIter(u16);

impl Iterator for DirectionsIter {
    type Item = Direction;

    #[inline]
    fn next(&mut self) -> Option<Direction> {
        (self.0 != 0).then(|| {
            let direction = Direction::numbered(self.0.trailing_zeros());
            self.0 &= self.0 - 1;
            direction
        })
    }
}
