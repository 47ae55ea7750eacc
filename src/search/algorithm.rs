//! The list of algorithms, and what the rest of the program may know about each.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::str::FromStr;

use super::Setting;
use super::solvers::{
    astar, backtrack, bfs, bidirectional, dead_ends, dfs, dfs_stack, dijkstra, flood, greedy,
    idastar, iddfs, jps, theta, tremaux, turns, wall_follower,
};
use super::spec::{Family, Spec};
use crate::maze::{MazeError, choose};
use crate::translation::Message;

/// A search algorithm. It parses from its [name](Algorithm::name) or its title.
#[derive(Clone, Copy)]
pub struct Algorithm(pub(super) &'static Spec);

impl Algorithm {
    /// Breadth-first search. Its path has the fewest moves.
    pub const BFS: Self = Self(&bfs::SPEC);
    /// Depth-first search in the order of the recursive textbook version.
    pub const DFS: Self = Self(&dfs::SPEC);
    /// Depth-first search with a stack in place of breadth-first search's queue.
    pub const DFS_STACK: Self = Self(&dfs_stack::SPEC);
    /// Flood fill from the goals, then a walk downhill from the start. Its path is the cheapest.
    pub const FLOOD: Self = Self(&flood::SPEC);
    /// Dijkstra's algorithm. Its path is the cheapest.
    pub const DIJKSTRA: Self = Self(&dijkstra::SPEC);
    /// A*. Its path is the cheapest unless it [can overestimate](super::Solver::can_overestimate).
    pub const ASTAR: Self = Self(&astar::SPEC);
    /// Greedy best-first search, which takes the cell with the lowest estimate.
    pub const GREEDY: Self = Self(&greedy::SPEC);
    /// Dijkstra's algorithm from the start and the goals in turn. Its path is the cheapest.
    pub const BIDIRECTIONAL: Self = Self(&bidirectional::SPEC);
    /// Jump point search: A*'s answer in far fewer steps. It does not support terrain, thin walls or floors.
    pub const JPS: Self = Self(&jps::SPEC);
    /// Iterative deepening depth-first search. Its path has the fewest moves.
    pub const IDDFS: Self = Self(&iddfs::SPEC);
    /// IDA*. Its path is the cheapest unless it [can overestimate](super::Solver::can_overestimate).
    pub const IDASTAR: Self = Self(&idastar::SPEC);
    /// A* over cell and heading, with a cost for each quarter turn.
    pub const TURNS: Self = Self(&turns::SPEC);
    /// Theta*, whose paths run at any angle. It needs eight moves, one floor and no terrain.
    pub const THETA: Self = Self(&theta::SPEC);
    /// Keeps a hand on the wall, and [gives up](super::Outcome::gave_up) when it is back where it began.
    pub const WALL_FOLLOWER: Self = Self(&wall_follower::SPEC);
    /// Trémaux's method, which walks and marks passages.
    pub const TREMAUX: Self = Self(&tremaux::SPEC);
    /// Dead-end filling, then a search through what is left. Its path has the fewest moves.
    pub const DEAD_ENDS: Self = Self(&dead_ends::SPEC);
    /// Backtracking with a stack, in which a step is one push or one pop. Its path is that of [`Algorithm::DFS`].
    pub const BACKTRACK: Self = Self(&backtrack::SPEC);

    /// The nine algorithms that `compare` runs by default. They expand no cell twice and never give up.
    pub fn all() -> &'static [Self] {
        &Self::catalogue()[..9]
    }

    /// Every algorithm that finds a path. Menus, commands and tests read this list.
    pub fn catalogue() -> &'static [Self] {
        &[
            Self::BFS,
            Self::DFS,
            Self::DFS_STACK,
            Self::FLOOD,
            Self::DIJKSTRA,
            Self::ASTAR,
            Self::GREEDY,
            Self::BIDIRECTIONAL,
            Self::JPS,
            Self::BACKTRACK,
            Self::IDDFS,
            Self::IDASTAR,
            Self::TURNS,
            Self::THETA,
            Self::WALL_FOLLOWER,
            Self::TREMAUX,
            Self::DEAD_ENDS,
        ]
    }

    /// The name on the command line, such as `dfs-stack`.
    pub fn name(self) -> &'static str {
        self.0.name
    }

    /// The name for people, such as `Depth-first (stack)`.
    pub fn title(self) -> &'static str {
        self.0.title.text()
    }

    /// One sentence for menus and help.
    pub(crate) fn about(self) -> Message {
        self.0.about
    }

    pub(crate) fn has(self, setting: Setting) -> bool {
        let algorithms = setting.declaration().algorithms;
        algorithms.is_empty() || algorithms.contains(&self.name())
    }

    pub(crate) fn family(self) -> Family {
        self.0.family
    }

    /// Whether it goes deep before it goes wide.
    pub(crate) fn is_depth_first(self) -> bool {
        self.0.frontier_order.is_stack()
    }
}

impl PartialEq for Algorithm {
    fn eq(&self, other: &Self) -> bool {
        self.name() == other.name()
    }
}

impl Eq for Algorithm {}

impl Hash for Algorithm {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.name().hash(state);
    }
}

impl fmt::Debug for Algorithm {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl fmt::Display for Algorithm {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Algorithm {
    type Err = MazeError;

    fn from_str(text: &str) -> Result<Self, MazeError> {
        // Uniform-cost search is what textbooks of artificial intelligence call it.
        if text.trim().eq_ignore_ascii_case("ucs") {
            return Ok(Self::DIJKSTRA);
        }
        choose(text, Self::catalogue(), |algorithm| algorithm.0.title.english())
            .or_else(|_| choose(text, Self::catalogue(), Self::name))
    }
}
