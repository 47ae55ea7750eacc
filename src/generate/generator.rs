//! The list of generators.

use std::fmt;

use crate::maze::parse_by_name;
use crate::translation::{tr, tr_in};

/// A way to make a maze. It parses from its [name](Generator::name).
///
/// All but the last two make perfect mazes, which have exactly one route between any two cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Generator {
    /// A random depth-first search: long winding corridors.
    #[default]
    Backtracker,
    /// Grows from one room, anywhere along its edge: many short dead ends.
    Prim,
    /// Joins rooms all over until they are one.
    Kruskal,
    /// Random walks with their loops erased, which make every perfect maze equally likely.
    Wilson,
    /// Divides open ground with walls, again and again.
    Division,
    /// Noise smoothed into caverns.
    Caves,
    /// Obstacles at random.
    Scatter,
}

impl Generator {
    /// Every generator.
    pub fn all() -> &'static [Self] {
        &[
            Self::Backtracker,
            Self::Prim,
            Self::Kruskal,
            Self::Wilson,
            Self::Division,
            Self::Caves,
            Self::Scatter,
        ]
    }

    /// The name on the command line.
    pub fn name(self) -> &'static str {
        self.words()[0]
    }

    /// The name for people.
    pub fn title(self) -> &'static str {
        self.words()[1]
    }

    /// One sentence for menus and help.
    pub(crate) fn about(self) -> &'static str {
        self.words()[2]
    }

    /// Whether it makes a perfect maze, unless loops are asked for.
    pub(crate) fn is_perfect(self) -> bool {
        !matches!(self, Self::Caves | Self::Scatter)
    }

    fn words(self) -> [&'static str; 3] {
        match self {
            Self::Backtracker => [
                "backtracker",
                tr_in("generator", "Backtracker"),
                tr("Digs on until it is stuck, then backs up: long winding corridors."),
            ],
            Self::Prim => [
                "prim",
                "Prim",
                tr("Grows from one room, anywhere along its edge: many short dead ends."),
            ],
            Self::Kruskal => [
                "kruskal",
                "Kruskal",
                tr("Opens walls all over, but never between rooms that are already joined."),
            ],
            Self::Wilson => [
                "wilson",
                "Wilson",
                tr(
                    "Wanders until it meets the maze, erasing its loops: every maze is equally likely.",
                ),
            ],
            Self::Division => [
                "division",
                tr_in("generator", "Division"),
                tr("Splits open ground with a wall and a door, then each half again."),
            ],
            Self::Caves => [
                "caves",
                tr_in("generator", "Caves"),
                tr("Smooths noise into caverns, and digs through if the goal is cut off."),
            ],
            Self::Scatter => [
                "scatter",
                tr_in("generator", "Scatter"),
                tr("Drops obstacles at random, and clears a way if the goal is cut off."),
            ],
        }
    }
}

impl fmt::Display for Generator {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

parse_by_name!(Generator, Generator::all());
