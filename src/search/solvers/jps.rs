//! Jump point search: A* that queues only the cells where a shortest path may have to turn.

use crate::maze::Direction::{Down, DownLeft, DownRight, Left, Right, Up, UpLeft, UpRight};
use crate::maze::{Cell, Cost, Direction, Directions, Index, Maze, PLAIN};
use crate::search::algorithm::{FrontierOrder, Measure, Sources, Spec};
use crate::search::parts::{BestFirst, Estimator, HeapQueue, JumpTable, Pruning};
use crate::search::pseudocode::{Pseudocode, Trigger};
use crate::search::step::{RawStep, StepKind};
use crate::search::stepper::Stepper;
use crate::search::{Declined, Solver};

pub(in crate::search) static SPEC: Spec = Spec {
    name: "jps",
    title: "Jump points",
    about: "A* that leaps over open ground and queues only the turns. Shortest, on even ground only.",
    sources: Sources::Start,
    measure: Measure::Cost,
    frontier_order: FrontierOrder::MinFOfJumps,
    shortest: true,
    pseudocode: Pseudocode {
        code: &[
            (Trigger::Setup, "frontier ← start, with g = 0"),
            (Trigger::Never, "while frontier is not empty"),
            (Trigger::Take, "  cell ← the lowest f = g + h"),
            (Trigger::Found, "  if cell is a goal: stop"),
            (Trigger::Look, "  for each way worth trying"),
            (Trigger::Look, "    jump until a turn is forced"),
            (Trigger::Offer, "    if g is its best: queue it"),
            (Trigger::Failed, "there is no path"),
        ],
        time: "O(n log n), with few steps",
        memory: "O(n)",
        shortest: "If h never overestimates",
    },
    build: |solver, maze| {
        if maze.has_terrain() {
            Err(Declined(
                "Jump point search needs every cell to cost the same, and this maze has terrain.",
            ))
        } else if maze.has_thin_walls() {
            Err(Declined(
                "Jump point search turns at solid cells only, and this maze has thin walls.",
            ))
        } else if maze.size().floors() > 1 {
            Err(Declined("Jump point search works on one floor, and this maze has several."))
        } else {
            Ok(Box::new(JumpPointSearch::new(solver, maze)))
        }
    },
};

/// A jump lands after this many moves more than twice the estimate, even with no reason to turn.
/// Otherwise a short search across open ground would scan the whole maze in its first step.
const SPARE_MOVES: u32 = 256;

struct JumpPointSearch {
    search: BestFirst<HeapQueue>,
    estimator: Estimator,
    pruning: Pruning,
    jump_table: JumpTable,
    jump_points: Vec<Index>,
    reached: Option<Index>,
}

impl JumpPointSearch {
    fn new(solver: &Solver, maze: &Maze) -> Self {
        Self {
            search: BestFirst::new(solver, HeapQueue::new(solver.ties())),
            estimator: Estimator::new(solver, maze),
            pruning: Pruning::of(maze),
            jump_table: JumpTable::new(maze),
            jump_points: Vec::new(),
            reached: None,
        }
    }

    /// The directions worth jumping in from a cell, given the one in which it was entered.
    #[inline(always)]
    fn onward(&self, maze: &Maze, index: Index) -> Directions {
        let Some(arrival) = self.search.marks.arrival(index) else { return maze.exits(index) };
        let swept = self.pruning.sweeps(arrival).into_iter().flatten();
        let natural = swept.fold(Directions::from(arrival), |set, side| set | side.into());
        natural & maze.exits(index) | self.pruning.forced(maze, index, arrival)
    }

    /// The moves to the next jump point that way, if there is one.
    #[inline(always)]
    fn jump(&mut self, maze: &Maze, cell: Cell, direction: Direction, limit: u32) -> Option<u32> {
        // Each direction gets its own copy of the loops, with every choice in them made.
        match direction {
            Up => self.leap(maze, cell, Up, limit),
            Down => self.leap(maze, cell, Down, limit),
            Left => self.leap(maze, cell, Left, limit),
            Right => self.leap(maze, cell, Right, limit),
            UpLeft => self.leap(maze, cell, UpLeft, limit),
            UpRight => self.leap(maze, cell, UpRight, limit),
            DownLeft => self.leap(maze, cell, DownLeft, limit),
            _ => self.leap(maze, cell, DownRight, limit),
        }
    }

    #[inline(always)]
    fn leap(
        &mut self,
        maze: &Maze,
        mut cell: Cell,
        direction: Direction,
        limit: u32,
    ) -> Option<u32> {
        let Some([first, second]) = self.pruning.sweeps(direction) else {
            return self.jump_table.scan(maze, cell, direction, limit);
        };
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
    fn expand(&mut self, maze: &Maze, index: Index) -> Directions {
        let (cell, here) = (maze.size().cell(index), self.search.cost(index));
        let limit = SPARE_MOVES + 2 * self.estimator.estimate(cell).whole() as u32;
        let (mut ways, mut relaxed) = (self.onward(maze, index), Directions::NONE);
        while let Some(direction) = self.search.order.first(ways) {
            ways = ways.without(direction);
            let Some(moves) = self.jump(maze, cell, direction, limit) else { continue };
            let landing = cell.moved(direction, moves);
            let (next, cost) =
                (maze.size().index(landing), here + Cost::of_move(PLAIN, direction).times(moves));
            if !self.search.marks.is_closed(next)
                && self
                    .search
                    .relax(next, Some(direction), cost, || self.estimator.priority(landing, cost))
            {
                relaxed |= direction.into();
                self.jump_points.push(next);
            }
        }
        relaxed
    }
}

impl Stepper for JumpPointSearch {
    fn begin(&mut self, maze: &Maze) {
        self.estimator.set_goals(maze);
        self.jump_table.set_goals(maze);
        self.search.reset(maze);
        self.search.source(maze.start_index(), self.estimator.priority(maze.start(), Cost::ZERO));
        self.reached = None;
    }

    fn advance(&mut self, maze: &Maze) -> Option<RawStep> {
        if self.reached.is_some() {
            return None;
        }
        let index = self.search.pop_min()?;
        self.jump_points.clear();
        self.reached = maze.goal_at(index).then_some(index);
        let relaxed =
            if self.reached.is_some() { Directions::NONE } else { self.expand(maze, index) };
        Some(self.search.report(StepKind::Forward, index, relaxed))
    }

    fn jump_points(&self) -> &[Index] {
        &self.jump_points
    }

    /// No parent is stored. Going back along a jump, it is the first taken cell whose cost fits.
    fn path(&self, maze: &Maze) -> Vec<Index> {
        let Some(mut index) = self.reached else { return Vec::new() };
        let mut path = vec![index];
        while let Some(direction) = self.search.marks.arrival(index) {
            let mut cost = self.search.cost(index);
            loop {
                index = maze.step_back(index, direction);
                cost = cost.saturating_sub(Cost::of_move(PLAIN, direction));
                path.push(index);
                if self.search.marks.is_closed(index) && self.search.cost(index) == cost {
                    break;
                }
            }
        }
        path.reverse();
        path
    }

    #[cfg(test)]
    fn frontier(&self) -> Vec<Index> {
        self.search.frontier()
    }
}
