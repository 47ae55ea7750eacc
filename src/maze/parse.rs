//! Reads cells, sizes, directions and rules from text.

use std::str::FromStr;

use super::{Cell, CornerCutting, Direction, MazeError, Moves, Size};
use crate::translation::{list, tr};

/// Finds the choice that `text` names, whatever its letter case.
pub(crate) fn choose<T: Copy>(
    text: &str,
    choices: &[T],
    name: impl Fn(T) -> &'static str,
) -> Result<T, MazeError> {
    let found = choices.iter().find(|&&choice| name(choice).eq_ignore_ascii_case(text.trim()));
    found.copied().ok_or_else(|| {
        let names = list(choices.iter().map(|&choice| name(choice)));
        MazeError::unreadable(text, tr!("one of {names}", names))
    })
}

/// Implements [`FromStr`] with [`choose`], for a type whose values each have a `name`.
macro_rules! parse_by_name {
    ($type:ty, $choices:expr) => {
        impl std::str::FromStr for $type {
            type Err = $crate::maze::MazeError;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                $crate::maze::choose(text, &$choices, Self::name)
            }
        }
    };
}
pub(crate) use parse_by_name;

impl FromStr for Cell {
    type Err = MazeError;

    fn from_str(text: &str) -> Result<Self, MazeError> {
        let bare = text.trim().trim_start_matches(['(', '[']).trim_end_matches([')', ']']);
        let numbers: Result<Vec<u32>, _> = bare.split(',').map(|n| n.trim().parse()).collect();
        match numbers.as_deref() {
            Ok(&[x, y]) => Ok(Self::new(x, y)),
            Ok(&[x, y, z]) => Ok(Self { x, y, z }),
            _ => Err(MazeError::unreadable(text, tr("X,Y or X,Y,Z in whole numbers from 0"))),
        }
    }
}

impl FromStr for Size {
    type Err = MazeError;

    fn from_str(text: &str) -> Result<Self, MazeError> {
        let sides: Result<Vec<u64>, _> =
            text.split(['x', 'X', '×']).map(|side| side.trim().parse()).collect();
        match sides.as_deref() {
            Ok(&[width, height]) => Self::checked([width, height, 1]),
            Ok(&[width, height, floors]) => Self::checked([width, height, floors]),
            _ => Err(MazeError::unreadable(text, tr("a size such as 40x30 or 40x30x3"))),
        }
    }
}

parse_by_name!(Direction, Direction::ALL);
parse_by_name!(Moves, Moves::ALL);
parse_by_name!(CornerCutting, CornerCutting::ALL);
