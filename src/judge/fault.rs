//! What is wrong with a run, as data. The scene puts it into words.

use crate::maze::{Cell, Cost, Index, Size};
use crate::process::Exit;
use crate::translation::{Message, msg_in};

/// Where a user's search went, which may be outside the maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Position {
    pub x: i32,
    pub y: i32,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Fault {
    pub cause: Cause,
    /// The wrong step, from 1; or the last, if the search stopped wrongly. `None` for other faults.
    pub step: Option<usize>,
    pub position: Option<Position>,
    /// The cells that would have been right to take.
    pub right_cells: Vec<Cell>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Cause {
    /// It took a solid cell.
    Wall,
    /// It took a cell that only a thin wall separates from a taken one.
    ThinWall,
    Outside,
    /// It took a cell that is not one move from any taken cell.
    Jump,
    /// The frontier held a cell with a lower distance.
    NotLeastDistance {
        own: Cost,
        least: Cost,
    },
    NotLeastF {
        own: Cost,
        least: Cost,
    },
    /// A depth-first search should have gone on from a later cell.
    NotDeepest,
    /// A* took the cell before any predecessor on a cheapest route.
    NotByCheapestRoute {
        own: Cost,
        least: Cost,
    },
    FartherThanGoal {
        own: Cost,
        goal: Cost,
    },
    Distance {
        printed: f64,
        right: f64,
    },
    /// It took one cell more often than a right search can.
    Repeats {
        times: u8,
    },
    /// It stopped with cells in the frontier, and the goal not among them.
    GaveUp,
    EarlyStop {
        found: Cost,
        least: Cost,
    },
    MissedPath {
        least: Cost,
    },
    FalsePath,
    /// Its path makes this move, which is not legal.
    BrokenPath([Position; 2]),
    /// Its path ends here, short of the goal.
    UnfinishedPath(Position),
    NotShortest {
        length: f64,
        least: Cost,
    },
    WrongLength {
        printed: f64,
        right: f64,
    },
    /// No route from the start to the goal has the length that it gives.
    ImpossibleLength {
        printed: f64,
        least: Cost,
    },
    /// It counts regions or paths.
    WrongCount {
        printed: f64,
        right: f64,
    },
    /// Its output first differs from the right program's in these lines.
    Differs {
        printed: String,
        right: String,
    },
    Crash(Exit),
    Runaway(Exit),
    /// It had this fault in one run, and none in the next on the same maze.
    Flaky(Box<Fault>),
}

impl Position {
    pub(crate) fn of(cell: Cell) -> Self {
        Self { x: cell.x as i32, y: cell.y as i32 }
    }

    /// `None` outside the maze.
    pub(crate) fn index(self, size: Size) -> Option<Index> {
        let cell = Cell::new(self.x.try_into().ok()?, self.y.try_into().ok()?);
        size.locate(cell).ok()
    }

    /// `None` outside the maze.
    pub(crate) fn cell_in(self, size: Size) -> Option<Cell> {
        Some(size.cell(self.index(size)?))
    }

    pub(super) fn moved(self, [dx, dy, _]: [i32; 3]) -> Self {
        Self { x: self.x.saturating_add(dx), y: self.y.saturating_add(dy) }
    }
}

impl From<Cause> for Fault {
    fn from(cause: Cause) -> Self {
        let position = match cause {
            Cause::BrokenPath([_, position]) | Cause::UnfinishedPath(position) => Some(position),
            _ => None,
        };
        Self { cause, step: None, position, right_cells: Vec::new() }
    }
}

impl Cause {
    /// Whether it is about how the program ran, and not about its search.
    pub(super) fn is_of_the_process(&self) -> bool {
        matches!(self, Self::Crash(_) | Self::Runaway(_))
    }

    /// Its name in JSON, which scripts rely on. Shrinking keeps a failure's verdict.
    pub(crate) fn verdict(&self) -> &'static str {
        self.verdict_label().english()
    }

    /// The same for a terminal.
    pub(crate) fn verdict_label(&self) -> Message {
        match self {
            Self::Wall | Self::ThinWall => msg_in("verdict", "wall"),
            Self::Outside => msg_in("verdict", "outside"),
            Self::Jump => msg_in("verdict", "jump"),
            Self::NotLeastDistance { .. }
            | Self::NotLeastF { .. }
            | Self::NotDeepest
            | Self::NotByCheapestRoute { .. }
            | Self::FartherThanGoal { .. } => msg_in("verdict", "order"),
            Self::Distance { .. } => msg_in("verdict", "distance"),
            Self::Repeats { .. } => msg_in("verdict", "repeats"),
            Self::GaveUp => msg_in("verdict", "gave-up"),
            Self::EarlyStop { .. } => msg_in("verdict", "early-stop"),
            Self::MissedPath { .. } => msg_in("verdict", "missed-path"),
            Self::FalsePath => msg_in("verdict", "false-path"),
            Self::BrokenPath(_) | Self::UnfinishedPath(_) => msg_in("verdict", "broken-path"),
            Self::NotShortest { .. } => msg_in("verdict", "not-shortest"),
            Self::WrongLength { .. } | Self::ImpossibleLength { .. } => {
                msg_in("verdict", "wrong-length")
            }
            Self::WrongCount { .. } => msg_in("verdict", "wrong-count"),
            Self::Differs { .. } => msg_in("verdict", "differs"),
            Self::Crash(_) => msg_in("verdict", "crash"),
            Self::Runaway(_) => msg_in("verdict", "runaway"),
            Self::Flaky(_) => msg_in("verdict", "flaky"),
        }
    }
}
