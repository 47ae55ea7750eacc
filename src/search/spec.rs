//! What a solver's file declares about its algorithm.

use super::stepper::Stepper;
use super::teaching::{Pseudocode, Sentences};
use super::{Settings, StepKind, Unsupported};
use crate::maze::{Cost, Direction, Index, Maze};
use crate::translation::{Message, msg, msg_in};

/// Everything about one algorithm. Each solver's file holds its own.
pub(super) struct Spec {
    pub name: &'static str,
    pub title: Message,
    /// One sentence for menus and help.
    pub about: Message,
    pub family: Family,
    pub sources: Sources,
    pub measure: Measure,
    pub frontier_order: FrontierOrder,
    /// Whether its path is always the shortest by its own measure.
    pub shortest: bool,
    /// Whether it is an [`EventSolver`](super::event_solver::EventSolver), and so is recorded in an event log.
    pub reports_events: bool,
    pub pseudocode: Pseudocode,
    pub sentences: Sentences,
    pub build: Build,
}

/// Makes a stepper with room for the maze. It has yet to [begin](Stepper::begin).
type Build = fn(&Settings, &Maze) -> Result<Box<dyn Stepper>, Unsupported>;

/// The groups of the solver menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Family {
    Uninformed,
    /// It uses a heuristic.
    Informed,
    /// It can be done on foot or with a pencil.
    Walking,
    /// It finds every path.
    Enumerating,
    /// It fills regions.
    Filling,
}

/// The cells that a search begins with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Sources {
    Start,
    Goals,
    Both,
}

impl Sources {
    /// The first frontier, each cell once.
    pub(super) fn cells(self, maze: &Maze) -> Vec<Index> {
        match self {
            Self::Start => vec![maze.start_index()],
            Self::Goals => maze.goal_indices().collect(),
            Self::Both => {
                let start = maze.start_index();
                [start]
                    .into_iter()
                    .chain(maze.goal_indices().filter(|&goal| goal != start))
                    .collect()
            }
        }
    }
}

/// What a search's distances count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Measure {
    Moves,
    Cost,
    /// The length of straight lines between cells that need not be neighbours.
    StraightLine,
}

impl Measure {
    /// What a search adds to its distance between two cells in a line. A backward search pays for
    /// the cell that it leaves.
    pub(super) fn between(self, maze: &Maze, kind: StepKind, [from, to]: [Index; 2]) -> Cost {
        let [near, far] = [from, to].map(|index| maze.size().cell(index));
        let moves = near.x.abs_diff(far.x).max(near.y.abs_diff(far.y)).max(1);
        match (self, Direction::between(near, far)) {
            (Self::Cost, Some(way)) => {
                maze.cost_into(if kind == StepKind::Backward { from } else { to }, way).times(moves)
            }
            _ => Cost::ONE,
        }
    }
}

/// The data structure that holds a frontier.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FrontierKind {
    Queue,
    Stack,
    PriorityQueue,
}

/// How a search's frontier picks its next cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum FrontierOrder {
    Queue,
    Stack,
    /// The frontier is the path to the current cell, and so holds visited cells.
    Path,
    /// As `Path`, with a step for each pop, and a direction to try in each entry.
    Backtracking,
    /// The lowest cost so far.
    MinG,
    /// The lowest estimate.
    MinH,
    /// The lowest cost plus estimate.
    MinF,
    /// As `MinF`, among cells that may lie far apart.
    MinFOfJumps,
}

impl FrontierOrder {
    pub(super) fn is_path(self) -> bool {
        matches!(self, Self::Path | Self::Backtracking)
    }

    /// Whether its newest entry comes out first.
    pub(super) fn is_stack(self) -> bool {
        self == Self::Stack || self.is_path()
    }

    /// The frontier's name with the order in which it is listed, and the name of its key.
    pub(super) fn names(self) -> (Message, Option<Message>) {
        match self {
            Self::Queue => (msg("Queue, front first"), None),
            Self::Stack | Self::Backtracking => (msg("Stack, top first"), None),
            Self::Path => (msg("Stack of calls, top first"), None),
            Self::MinG => (
                msg("Priority queue, by distance"),
                Some(msg_in("key of a priority queue", "distance")),
            ),
            Self::MinH => {
                (msg("Priority queue, by h"), Some(msg_in("key of a priority queue", "h")))
            }
            Self::MinF | Self::MinFOfJumps => {
                (msg("Priority queue, by f"), Some(msg_in("key of a priority queue", "f")))
            }
        }
    }
}
