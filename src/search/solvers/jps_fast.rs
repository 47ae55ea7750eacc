//! A fast path of `jps.rs` for many searches of one maze, each with one goal.
//!
//! Which jump points follow a cell depends only on the walls and on the move that entered it, unless a
//! jump meets the goal. So they are looked up in a table and kept, and a search is A* on the graph that
//! they make. Only the jumps that come in line with the goal are looked at again.

use std::ops::Range;

use super::jps::{JumpPointSearch, SPARE_MOVES};
use super::*;
use crate::maze::Direction::{Down, Left, Right, Up};
use crate::maze::{Cell, Cost, Direction, Directions, Index, Maze, PLAIN};
use crate::search::Heuristic;
use crate::search::parts::jump_graph::{CellBox, Entrance, Jump, JumpGraph, Node, Successors};

/// The table costs about as much as the fast path saves in one step for every this many cells. So it
/// is made only once that many steps have been taken, or are expected.
const CELLS_PER_STEP: usize = 16;
const TYPICAL_STEPS_PER_SEARCH: usize = 80;
/// With more than this for one direction, as among random walls, the graph is slower than the plain loop.
const MAX_JUMP_POINTS: usize = 1 << 14;

/// Uses the plain loop at first, and the fast path once the maze has been searched often enough.
pub(super) struct RepeatedJumpPointSearch {
    plain: JumpPointSearch,
    plain_steps: usize,
    expected_steps: usize,
    fast: Option<GraphSearch>,
    has_tried_fast: bool,
    /// Whether this search is the fast one's.
    is_fast: bool,
    settings: Settings,
}

impl RepeatedJumpPointSearch {
    pub(super) fn new(settings: &Settings, maze: &Maze) -> Self {
        let plain = JumpPointSearch::new(settings, maze);
        Self {
            plain,
            plain_steps: 0,
            expected_steps: 0,
            fast: None,
            has_tried_fast: false,
            is_fast: false,
            settings: *settings,
        }
    }
}

impl Stepper for RepeatedJumpPointSearch {
    fn begin(&mut self, maze: &Maze) {
        let steps = self.plain_steps + self.expected_steps;
        let is_due = steps > maze.size().cell_count() / CELLS_PER_STEP;
        if is_due && !self.has_tried_fast {
            self.fast = GraphSearch::new(&self.settings, maze);
            self.has_tried_fast = true;
        }
        self.is_fast = self.fast.is_some() && maze.goals().len() == 1;
        match &mut self.fast {
            Some(fast) if self.is_fast => fast.begin(maze),
            _ => self.plain.begin(maze),
        }
    }

    #[inline(always)]
    fn step(&mut self, maze: &Maze) -> Option<RawStep> {
        match &mut self.fast {
            Some(fast) if self.is_fast => fast.step(maze),
            _ => {
                self.plain_steps += 1;
                self.plain.step(maze)
            }
        }
    }

    fn expect_searches(&mut self, count: usize) {
        self.expected_steps = count * TYPICAL_STEPS_PER_SEARCH;
    }

    /// Only a first search is ever recorded.
    fn jump_points(&self) -> &[Index] {
        self.plain.jump_points()
    }

    fn ending(&self, maze: &Maze) -> Ending {
        match &self.fast {
            Some(fast) if self.is_fast => fast.ending(maze),
            _ => self.plain.ending(maze),
        }
    }
}

/// A node's cell, and what one search knows of it.
#[derive(Clone, Copy, Default)]
struct NodeState {
    g: Cost,
    /// The number of the search that generated it last. The fields are stale in any other.
    search: u64,
    index: Index,
    x: u16,
    y: u16,
    arrival: Option<Direction>,
    is_closed: bool,
}

impl NodeState {
    #[inline(always)]
    fn cell(&self) -> Cell {
        Cell::new(self.x.into(), self.y.into())
    }
}

struct GraphSearch {
    order: NeighbourOrder,
    heuristic: Estimator,
    pruning: Pruning,
    distances: JumpDistances,
    graph: JumpGraph,
    /// For each node.
    states: Vec<NodeState>,
    /// How many searches have begun.
    search: u64,
    goal: Cell,
    /// The cells from which a straight jump meets the goal, in its row and in its column. No jump is
    /// changed by the goal unless it crosses one of them.
    goal_lines: [CellBox; 2],
    /// With the entrance in the queue, a node's jumps and its state are read at the same time.
    queue: SortedQueue<(Node, Entrance)>,
    open_count: u32,
    is_found: bool,
}

impl GraphSearch {
    /// `None` unless it would take the same steps as the plain loop, in less time and little memory.
    fn new(settings: &Settings, maze: &Maze) -> Option<Self> {
        if !JumpGraph::suits(maze) || settings.ties == Ties::Nearest {
            return None;
        }
        let distances = JumpDistances::new(maze);
        // The plain loop may cut a longer jump short.
        if distances.longest() >= SPARE_MOVES {
            return None;
        }
        if distances.jump_points_entered_by(Right) > MAX_JUMP_POINTS {
            return None;
        }
        Some(Self {
            order: NeighbourOrder::new(settings),
            heuristic: Estimator::new(settings, maze),
            pruning: Pruning::of(maze),
            distances,
            graph: JumpGraph::new(maze),
            states: vec![NodeState::default()],
            search: 0,
            goal: maze.start(),
            goal_lines: Default::default(),
            queue: SortedQueue::new(settings.ties),
            open_count: 0,
            is_found: false,
        })
    }

    fn begin(&mut self, maze: &Maze) {
        self.heuristic.set_goals(maze);
        self.goal = maze.goals()[0];
        self.goal_lines =
            [[Left, Right], [Up, Down]].map(|sides| self.line_through_goal(maze, sides));
        self.search += 1;
        self.queue.clear();
        (self.open_count, self.is_found) = (0, false);
        let start = self.add_node(maze, maze.start());
        self.push(start, 0, None, Cost::ZERO);
    }

    #[inline(always)]
    fn step(&mut self, maze: &Maze) -> Option<RawStep> {
        if self.is_found {
            return None;
        }
        let (state, entrance) = self.pop_min()?;
        let successors = self.graph.successors[entrance as usize];
        let mut relaxed = Directions::NONE;
        if state.cell() == self.goal {
            self.is_found = true;
        } else if successors.are_known && !self.is_in_line_with_goal(successors.crossed) {
            relaxed = self.relax(state.g, successors.jumps());
        } else {
            relaxed = self.expand_slowly(maze, state, entrance);
        }
        Some(RawStep::forward(state.index, state.g, relaxed, self.open_count))
    }

    fn line_through_goal(&self, maze: &Maze, sides: [Direction; 2]) -> CellBox {
        let mut line = CellBox::of(self.goal);
        for side in sides {
            let (mut index, mut moves) = (maze.size().index(self.goal), 0);
            while maze.exits(index).has(side)
                && self.distances.jump(maze.step(index, side), side.opposite()).0 > moves
            {
                (index, moves) = (maze.step(index, side), moves + 1);
            }
            line.add(self.goal.moved(side, moves));
        }
        line
    }

    #[inline(always)]
    fn pop_min(&mut self) -> Option<(NodeState, Entrance)> {
        loop {
            let (node, entrance) = self.queue.pop()?;
            let state = &mut self.states[node as usize];
            if !state.is_closed {
                state.is_closed = true;
                self.open_count -= 1;
                return Some((*state, entrance));
            }
        }
    }

    /// Relaxes these jumps of the graph, which leave a node whose cost is `g`.
    #[inline(always)]
    fn relax(&mut self, g: Cost, jumps: Range<usize>) -> Directions {
        let mut relaxed = Directions::NONE;
        for at in jumps {
            let Jump { to, entrance, moves, direction } = self.graph.jumps[at];
            let new_g = g + Cost::of_move(PLAIN, direction).times(moves.into());
            let next = &self.states[to as usize];
            if (next.search != self.search) | (!next.is_closed & (new_g < next.g)) {
                self.push(to, entrance, Some(direction), new_g);
                relaxed |= direction.into();
            }
        }
        relaxed
    }

    #[inline(always)]
    fn push(&mut self, node: Node, entrance: Entrance, arrival: Option<Direction>, g: Cost) {
        let state = &mut self.states[node as usize];
        self.open_count += u32::from(state.search != self.search);
        *state = NodeState { g, search: self.search, arrival, is_closed: false, ..*state };
        let cell = state.cell();
        let h = if self.heuristic.is_octile() {
            Heuristic::Octile.across([
                cell.x.abs_diff(self.goal.x),
                cell.y.abs_diff(self.goal.y),
                0,
            ])
        } else {
            self.heuristic.estimate(cell)
        };
        self.queue.push((node, entrance), g + h);
    }

    #[inline(always)]
    fn is_in_line_with_goal(&self, cells: CellBox) -> bool {
        cells.overlaps(self.goal_lines[0]) | cells.overlaps(self.goal_lines[1])
    }

    /// For a node whose jumps are not known yet, or may meet the goal.
    #[inline(never)]
    fn expand_slowly(&mut self, maze: &Maze, state: NodeState, entrance: Entrance) -> Directions {
        let (cell, first_jump) = (state.cell(), self.graph.jumps.len());
        let mut crossed = CellBox::of(cell);
        let mut untried = self.pruning.directions(maze, state.index, state.arrival);
        while let Some(direction) = self.order.first(untried) {
            untried = untried.without(direction);
            let (reach, lands) = self.distances.jump(state.index, direction);
            crossed.add(cell.moved(direction, reach));
            let to_goal = self.moves_to_meet_goal(cell, direction, reach);
            if lands || to_goal.is_some() {
                let moves = to_goal.unwrap_or(reach);
                let to = self.add_node(maze, cell.moved(direction, moves));
                self.graph.add_jump(to, direction, moves);
            }
        }
        let jumps = first_jump..self.graph.jumps.len();
        let relaxed = self.relax(state.g, jumps.clone());

        // The jumps serve later searches too, unless they are a start's or may depend on the goal.
        if state.arrival.is_none() || self.is_in_line_with_goal(crossed) {
            self.graph.jumps.truncate(first_jump);
        } else {
            self.graph.successors[entrance as usize] = Successors::new(jumps, crossed);
        }
        relaxed
    }

    /// After how many moves, if within `reach`, a jump is on the goal or has a side jump that leads to it.
    fn moves_to_meet_goal(&self, from: Cell, direction: Direction, reach: u32) -> Option<u32> {
        // That can only be where the jump first comes level with the goal.
        let [dx, dy, _] = direction.delta();
        let ahead = |own: u32, goal: u32, delta: i32| {
            if delta == 0 { i32::MAX } else { (goal as i32 - own as i32) * delta }
        };
        let moves = ahead(from.x, self.goal.x, dx).min(ahead(from.y, self.goal.y, dy));
        if moves < 1 || moves as u32 > reach {
            return None;
        }
        let cell = from.moved(direction, moves as u32);
        let has_side_jumps = self.pruning.side_jumps(direction).is_some();
        let meets =
            cell == self.goal || (has_side_jumps && self.is_in_line_with_goal(CellBox::of(cell)));
        meets.then_some(moves as u32)
    }

    fn add_node(&mut self, maze: &Maze, cell: Cell) -> Node {
        let index = maze.size().index(cell);
        let node = self.graph.add_node(index);
        if node as usize == self.states.len() {
            self.states.push(NodeState {
                index,
                x: cell.x as u16,
                y: cell.y as u16,
                ..NodeState::default()
            });
        }
        node
    }

    fn ending(&self, maze: &Maze) -> Ending {
        if !self.is_found {
            return Ending::NoPath;
        }
        let state_at = |index| &self.states[self.graph.node_at(index) as usize];
        let goal = maze.size().index(self.goal);
        let is_closed_with = |index, g| {
            let state = state_at(index);
            (state.g == g) & (state.search == self.search) & state.is_closed
        };
        Ending::Path(jps::path_to(maze, goal, state_at(goal).g, is_closed_with, |index| {
            state_at(index).arrival
        }))
    }
}
