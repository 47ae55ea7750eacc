//! Jump point search: A* that queues only the cells where a shortest path may have to turn.
//!
//! Harabor and Grastien, "Online graph pruning for pathfinding on grid maps" (2011).

use super::*;
use crate::maze::Direction::{Down, DownLeft, DownRight, Left, Right, Up, UpLeft, UpRight};
use crate::maze::{Cell, Cost, Direction, Directions, Index, Maze, PLAIN};

/// A jump lands after this many moves more than twice the estimate, even with no reason to turn.
/// Otherwise a short search across open ground would scan the whole maze in its first step.
pub(super) const SPARE_MOVES: u32 = 256;

pub(super) struct JumpPointSearch {
    open: OpenList<HeapQueue>,
    order: NeighbourOrder,
    heuristic: Estimator,
    pruning: Pruning,
    jump_table: JumpTable,
    /// The cells that the latest step generated.
    jump_points: Vec<Index>,
    goal: Option<Index>,
}

impl JumpPointSearch {
    pub fn new(settings: &Settings, maze: &Maze) -> Self {
        Self {
            open: OpenList::new(HeapQueue::new(settings.ties)),
            order: NeighbourOrder::new(settings),
            heuristic: Estimator::new(settings, maze),
            pruning: Pruning::of(maze),
            jump_table: JumpTable::new(maze),
            jump_points: Vec::new(),
            goal: None,
        }
    }

    /// The moves to the next jump point that way, if there is one.
    #[inline(always)]
    fn jump(&mut self, maze: &Maze, cell: Cell, direction: Direction, limit: u32) -> Option<u32> {
        // A constant direction lets the compiler specialise the loops for it.
        match direction {
            Up => self.jump_inlined(maze, cell, Up, limit),
            Down => self.jump_inlined(maze, cell, Down, limit),
            Left => self.jump_inlined(maze, cell, Left, limit),
            Right => self.jump_inlined(maze, cell, Right, limit),
            UpLeft => self.jump_inlined(maze, cell, UpLeft, limit),
            UpRight => self.jump_inlined(maze, cell, UpRight, limit),
            DownLeft => self.jump_inlined(maze, cell, DownLeft, limit),
            _ => self.jump_inlined(maze, cell, DownRight, limit),
        }
    }

    #[inline(always)]
    fn jump_inlined(
        &mut self,
        maze: &Maze,
        mut cell: Cell,
        direction: Direction,
        limit: u32,
    ) -> Option<u32> {
        let Some([first, second]) = self.pruning.side_jumps(direction) else {
            return self.jump_table.scan(maze, cell, direction, limit);
        };
        // A diagonal jump stops at the first cell from which a straight jump finds a jump point.
        let mut index = maze.size().index(cell);
        for moves in 1..limit {
            (cell, index) = (cell.moved(direction, 1), maze.step(index, direction));
            let exits = maze.exits(index);
            if maze.goal_at(index)
                || !self.pruning.forced(maze, index, direction).is_empty()
                || (exits.has(first) && self.jump_table.scan(maze, cell, first, limit).is_some())
                || (exits.has(second) && self.jump_table.scan(maze, cell, second, limit).is_some())
            {
                return Some(moves);
            }
            if !exits.has(direction) {
                return None;
            }
        }
        Some(limit)
    }

    #[inline(always)]
    fn expand(&mut self, maze: &Maze, index: Index, g: Cost) -> Directions {
        let cell = maze.size().cell(index);
        let limit = SPARE_MOVES + 2 * self.heuristic.estimate(cell).whole() as u32;
        let mut untried = self.pruning.directions(maze, index, self.open.visited.arrival(index));
        let mut relaxed = Directions::NONE;
        while let Some(direction) = self.order.first(untried) {
            untried = untried.without(direction);
            let Some(moves) = self.jump(maze, cell, direction, limit) else { continue };
            let jump_point = cell.moved(direction, moves);
            let next = maze.size().index(jump_point);
            let new_g = g + Cost::of_move(PLAIN, direction).times(moves);
            if !self.open.visited.is_closed(next) && self.open.is_better(next, new_g) {
                let h = self.heuristic.estimate(jump_point);
                self.open.push(next, Some(direction), new_g, Priority::new(new_g + h, h));
                self.jump_points.push(next);
                relaxed |= direction.into();
            }
        }
        relaxed
    }
}

impl Stepper for JumpPointSearch {
    fn begin(&mut self, maze: &Maze) {
        self.heuristic.set_goals(maze);
        self.jump_table.set_goals(maze);
        self.open.reset(maze);
        let h = self.heuristic.estimate(maze.start());
        self.open.push(maze.start_index(), None, Cost::ZERO, Priority::new(h, h));
        self.goal = None;
    }

    fn step(&mut self, maze: &Maze) -> Option<RawStep> {
        if self.goal.is_some() {
            return None;
        }
        let (cell, g) = self.open.pop_min()?;
        self.jump_points.clear();
        let mut relaxed = Directions::NONE;
        if maze.goal_at(cell) {
            self.goal = Some(cell);
        } else {
            relaxed = self.expand(maze, cell, g);
        }
        Some(RawStep::forward(cell, g, relaxed, self.open.len()))
    }

    fn jump_points(&self) -> &[Index] {
        &self.jump_points
    }

    fn ending(&self, maze: &Maze) -> Ending {
        let Some(goal) = self.goal else { return Ending::NoPath };
        let visited = &self.open.visited;
        let is_closed_with = |index, g| visited.is_closed(index) && self.open.g(index) == g;
        Ending::Path(path_to(maze, goal, self.open.g(goal), is_closed_with, |index| {
            visited.arrival(index)
        }))
    }
}

/// The cells from the start to a goal whose cost is `g`.
///
/// No parent is stored. Going back along a jump, it is the first closed cell whose g fits.
pub(super) fn path_to(
    maze: &Maze,
    goal: Index,
    mut g: Cost,
    is_closed_with: impl Fn(Index, Cost) -> bool,
    arrival: impl Fn(Index) -> Option<Direction>,
) -> Vec<Index> {
    let (mut path, mut index) = (Vec::with_capacity(g.whole() as usize + 1), goal);
    path.push(goal);
    while let Some(direction) = arrival(index) {
        loop {
            index = maze.step_back(index, direction);
            g -= Cost::of_move(PLAIN, direction);
            path.push(index);
            if is_closed_with(index, g) {
                break;
            }
        }
    }
    path.reverse();
    path
}

pub(in crate::search) static SPEC: Spec = Spec {
    name: "jps",
    title: msg("Jump points"),
    about: msg(
        "A* that jumps over open ground and generates only the turns. Shortest, on uniform ground only.",
    ),
    family: Family::Informed,
    sources: Sources::Start,
    measure: Measure::Cost,
    frontier_order: FrontierOrder::MinFOfJumps,
    shortest: true,
    reports_events: false,
    pseudocode: Pseudocode {
        code: &[
            (Trigger::Setup, msg("frontier ← start, with g = 0")),
            (Trigger::Never, msg("while frontier is not empty")),
            (Trigger::Expand, msg("  cell ← pop the lowest f = g + h")),
            (Trigger::Found, msg("  if cell is a goal: stop")),
            (Trigger::Neighbours, msg("  for each direction not pruned")),
            (Trigger::Neighbours, msg("    jump until a turn is forced")),
            (Trigger::Generate, msg("    if g is its lowest: relax it")),
            (Trigger::Failed, msg("there is no path")),
        ],
        time: msg("O(n log n), with few steps"),
        memory: msg("O(n)"),
        shortest: msg("If h is consistent"),
    },
    sentences: Sentences::INFORMED,
    build: |settings, maze| {
        if maze.has_terrain() {
            Err(Unsupported::new(msg(
                "Jump point search needs every cell to cost the same, and this maze has terrain.",
            )))
        } else if maze.has_thin_walls() {
            Err(Unsupported::new(msg(
                "Jump point search turns at solid cells only, and this maze has thin walls.",
            )))
        } else if maze.size().floors() > 1 {
            Err(Unsupported::new(msg(
                "Jump point search works on one floor, and this maze has several.",
            )))
        } else {
            Ok(Box::new(jps_fast::RepeatedJumpPointSearch::new(settings, maze)))
        }
    },
};
