//! The heuristics, their weight, and the rules for ties between equal keys.

use std::fmt;
use std::str::FromStr;

use crate::maze::{Cost, MazeError, Moves, parse_by_name};
use crate::translation::{Message, msg, tr_in};

/// A way to estimate the cost from a cell to a goal. Each but [`Heuristic::Zero`] adds one for
/// every floor between them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Heuristic {
    /// Columns plus rows. It is exact on open ground with four moves, and overestimates with eight.
    Manhattan,
    /// Diagonally, then straight. It is exact on open ground with eight moves.
    Octile,
    /// The length of a straight line.
    Euclidean,
    /// Columns or rows, whichever are more.
    Chebyshev,
    /// Always 0, which turns A* into Dijkstra's algorithm.
    Zero,
    /// The tightest admissible estimate in even rows, and 0 in odd ones. It is admissible but not
    /// consistent, so A* needs to reopen cells to be sure of a shortest path.
    Inconsistent,
    /// The tightest of the formulas, or the bound that the distances to eight landmarks give, whichever is
    /// greater. Their table takes 64 bytes per cell. It is built once for a maze, and shared by its searches.
    Landmarks,
}

impl Heuristic {
    pub(crate) const ALL: [Self; 7] = [
        Self::Manhattan,
        Self::Octile,
        Self::Euclidean,
        Self::Chebyshev,
        Self::Zero,
        Self::Inconsistent,
        Self::Landmarks,
    ];

    /// The name that it parses from, such as `octile`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Manhattan => "manhattan",
            Self::Octile => "octile",
            Self::Euclidean => "euclidean",
            Self::Chebyshev => "chebyshev",
            Self::Zero => "zero",
            Self::Inconsistent => "inconsistent",
            Self::Landmarks => "landmarks",
        }
    }

    /// Its name in the user's language.
    pub(crate) fn label(self) -> &'static str {
        match self {
            Self::Manhattan => tr_in("heuristic", "manhattan"),
            Self::Octile => tr_in("heuristic", "octile"),
            Self::Euclidean => tr_in("heuristic", "euclidean"),
            Self::Chebyshev => tr_in("heuristic", "chebyshev"),
            Self::Zero => tr_in("heuristic", "zero"),
            Self::Inconsistent => tr_in("heuristic", "inconsistent"),
            Self::Landmarks => tr_in("heuristic", "landmarks"),
        }
    }

    /// The tightest that never overestimates with these moves.
    pub(crate) const fn tightest(moves: Moves) -> Self {
        match moves {
            Moves::Four => Self::Manhattan,
            Moves::Eight => Self::Octile,
        }
    }

    /// The estimate across so many columns, rows and floors, by the formula alone. It is 0 where there is none.
    #[inline(always)]
    pub(crate) fn across(self, [columns, rows, floors]: [u32; 3]) -> Cost {
        let (long, short) = (columns.max(rows), columns.min(rows));
        match self {
            Self::Manhattan => Cost::from(columns + rows + floors),
            Self::Octile => Cost::from(long - short + floors) + Cost::SQRT_2.times(short),
            Self::Euclidean => straight_line(columns, rows) + Cost::from(floors),
            Self::Chebyshev => Cost::from(long + floors),
            Self::Zero | Self::Inconsistent | Self::Landmarks => Cost::ZERO,
        }
    }
}

/// Rounded down, so that no move lowers it by more than the move costs.
fn straight_line(columns: u32, rows: u32) -> Cost {
    let square = |side: u32| u128::from(Cost::from(side).bits()).pow(2);
    Cost::from_bits((square(columns) + square(rows)).isqrt() as u64)
}

parse_by_name!(Heuristic, Heuristic::ALL);

/// What an estimate is multiplied by: from 0 to 10, in hundredths.
///
/// Above 1 a search expands fewer cells, and its path may be longer than the shortest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Weight(u16);

impl Weight {
    /// Leaves the estimate unchanged.
    pub const ONE: Self = Self(100);
    pub(crate) const MAX: f64 = 10.0;
    const EXPECTED: Message = msg("a weight from 0 to 10");

    /// The nearest weight in hundredths.
    ///
    /// # Errors
    /// If `weight` is not from 0 to 10.
    pub fn new(weight: f64) -> Result<Self, MazeError> {
        if (0.0..=Self::MAX).contains(&weight) {
            Ok(Self((weight * 100.0).round() as u16))
        } else {
            Err(MazeError::unreadable(&weight.to_string(), Self::EXPECTED.text()))
        }
    }

    /// The weight as a number.
    pub fn to_f64(self) -> f64 {
        f64::from(self.0) / 100.0
    }

    #[inline(always)]
    pub(super) fn of(self, estimate: Cost) -> Cost {
        if self == Self::ONE {
            return estimate;
        }
        let (bits, hundredths) = (estimate.bits(), u64::from(self.0));
        Cost::from_bits(bits / 100 * hundredths + bits % 100 * hundredths / 100)
    }
}

impl fmt::Display for Weight {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.to_f64().fmt(f)
    }
}

impl FromStr for Weight {
    type Err = MazeError;

    fn from_str(text: &str) -> Result<Self, MazeError> {
        Self::new(
            text.trim().parse().map_err(|_| MazeError::unreadable(text, Self::EXPECTED.text()))?,
        )
    }
}

/// Which of several equally promising cells a search takes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Ties {
    /// The one queued last, which follows one route across open ground.
    Newest,
    /// The one queued first, which tries all equally good routes at once.
    Oldest,
    /// The one with the lowest estimate, and then the newest.
    Nearest,
}

impl Ties {
    pub const fn name(self) -> &'static str {
        match self {
            Self::Newest => "newest",
            Self::Oldest => "oldest",
            Self::Nearest => "nearest",
        }
    }

    /// Its name in the user's language.
    pub fn label(self) -> &'static str {
        match self {
            Self::Newest => tr_in("ties", "newest"),
            Self::Oldest => tr_in("ties", "oldest"),
            Self::Nearest => tr_in("ties", "nearest"),
        }
    }

    /// Among equal keys the lowest rank goes first. `serial` counts the entries before this one.
    #[inline]
    pub(super) fn rank(self, tie_estimate: u32, serial: u32) -> u64 {
        match self {
            Self::Newest => u64::from(!serial),
            Self::Oldest => u64::from(serial),
            Self::Nearest => u64::from(tie_estimate) << 32 | u64::from(!serial),
        }
    }
}

parse_by_name!(Ties, [Ties::Newest, Ties::Oldest, Ties::Nearest]);
