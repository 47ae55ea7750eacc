//! Why the judge cannot tell whether a program is right, and what a check has not tested.

use crate::code::Language;
use crate::judge::printed::CellOrder;
use crate::maze::{CornerCutting, Movement};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Doubt {
    /// It prints neither steps nor anything that reads as an answer; or, in one run, none of its normal
    /// answers.
    Unreadable,
    /// It prints steps, and nothing that reads as an answer.
    NoAnswer,
    /// This line could be its answer, or something else.
    UnclearLine(String),
    /// It prints the same for every maze.
    SameOutput,
    /// It gives this length, 0 or a very great one, where there is no path.
    NumberForNoPath(i64),
    /// Its one length is right if it counts cells, and wrong if it counts moves.
    LengthUnit,
    /// It is right if its cells are written this way, and wrong if they are written in the default way.
    Cells { cell_order: CellOrder, base: i32 },
    /// It should be Dijkstra's algorithm but reads no costs, without which a plain queue does the same.
    NoCostsRead,
    /// The same, but the way in which it gets its mazes has no place for costs.
    NoRoomForCosts,
    /// It shows no sign of having read its input in any format that was tried.
    InputNotRead(Option<Language>),
    /// It reads no input, and no maze or function was found in its source.
    NoWayIn(Language),
    /// It was given mazes in place of its own, or as arguments, and shows no sign of searching those.
    MazeNotFollowed(Language),
    /// It has a maze of its own, and also asks for numbers, of which there is no sample.
    AsksForNumbers,
    /// It searches the maze, but its answers do not follow the right ones.
    OtherQuestion,
    /// It is right, but under other rules or for another question.
    OtherRules(OtherRules),
    /// It fails only in mazes with no path, and never says that there is none.
    AssumesAPath,
    /// It imports this Python module, which is not installed.
    MissingModule(String),
    /// The program that it is compared with fails on most of the mazes, or prints the same for all.
    RightProgramFails,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum OtherRules {
    /// A path need not be shortest.
    AnyPath,
    RightAndDown,
    Diagonals(CornerCutting),
    Movement(Movement),
    RegionCount {
        has_diagonals: bool,
    },
    PathCount,
}

/// What none of the mazes of a check held.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Untested {
    Costs,
    NoPath,
    StartIsGoal,
    /// Any start and goal but the program's own.
    OtherEndpoints,
}

impl Untested {
    /// Its name in JSON.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Costs => "costs",
            Self::NoPath => "no-path",
            Self::StartIsGoal => "start-is-goal",
            Self::OtherEndpoints => "other-endpoints",
        }
    }
}
