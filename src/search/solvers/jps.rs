//! Jump point search: A* that queues only the cells where a shortest path may have to turn.

use crate::maze::Direction::{Down, DownLeft, DownRight, Left, Right, Up, UpLeft, UpRight};
use crate::maze::{Cell, Cost, Direction, Directions, Index, Maze, PLAIN};
use crate::search::algorithm::{Discipline, Measure, Origin, Spec};
use crate::search::parts::{BestFirst, Guide, Heap, Pruning, Stops};
use crate::search::primer::{Cue, Primer};
use crate::search::step::{RawStep, StepKind};
use crate::search::walker::Walker;
use crate::search::{Declined, Solver};

pub(in crate::search) static SPEC: Spec = Spec {
    name: "jps",
    title: "Jump points",
    about: "A* that leaps over open ground and queues only the turns. Shortest, on even ground only.",
    origin: Origin::Start,
    measure: Measure::Cost,
    discipline: Discipline::Leaping,
    shortest: true,
    primer: Primer {
        code: &[
            (Cue::Setup, "frontier ← start, with g = 0"),
            (Cue::Never, "while frontier is not empty"),
            (Cue::Take, "  cell ← the lowest f = g + h"),
            (Cue::Found, "  if cell is a goal: stop"),
            (Cue::Look, "  for each way worth trying"),
            (Cue::Look, "    jump until a turn is forced"),
            (Cue::Offer, "    if g is its best: queue it"),
            (Cue::Failed, "there is no path"),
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
            Ok(Box::new(JumpPoints::new(solver, maze)))
        }
    },
};

/// A jump lands after this many moves more than twice the estimate, even with no reason to turn.
/// Otherwise a short search across open ground would scan the whole maze in its first step.
const SPARE_MOVES: u32 = 256;

struct JumpPoints {
    search: BestFirst<Heap>,
    guide: Guide,
    pruning: Pruning,
    stops: Stops,
    landings: Vec<Index>,
    reached: Option<Index>,
}

impl JumpPoints {
    fn new(solver: &Solver, maze: &Maze) -> Self {
        Self {
            search: BestFirst::new(solver, Heap::new(solver.ties())),
            guide: Guide::new(solver, maze),
            pruning: Pruning::of(maze),
            stops: Stops::new(maze),
            landings: Vec::new(),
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
            return self.stops.scan(maze, cell, direction, limit);
        };
        let mut index = maze.size().index(cell);
        for moves in 1..limit {
            (cell, index) = (cell.moved(direction, 1), maze.step(index, direction));
            let exits = maze.exits(index);
            if maze.goal_at(index)
                || !self.pruning.forced(maze, index, direction).is_empty()
                || (exits.has(first) && self.stops.scan(maze, cell, first, limit).is_some())
                || (exits.has(second) && self.stops.scan(maze, cell, second, limit).is_some())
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
        let limit = SPARE_MOVES + 2 * self.guide.estimate(cell).whole() as u32;
        let (mut ways, mut offers) = (self.onward(maze, index), Directions::NONE);
        while let Some(direction) = self.search.order.first(ways) {
            ways = ways.without(direction);
            let Some(moves) = self.jump(maze, cell, direction, limit) else { continue };
            let landing = cell.moved(direction, moves);
            let (next, cost) =
                (maze.size().index(landing), here + Cost::of_move(PLAIN, direction).times(moves));
            if !self.search.marks.is_closed(next)
                && self
                    .search
                    .offer(next, Some(direction), cost, || self.guide.priority(landing, cost))
            {
                offers |= direction.into();
                self.landings.push(next);
            }
        }
        offers
    }
}

impl Walker for JumpPoints {
    fn begin(&mut self, maze: &Maze) {
        self.guide.aim(maze);
        self.stops.aim(maze);
        self.search.reset(maze);
        self.search.seed(maze.start_index(), self.guide.priority(maze.start(), Cost::ZERO));
        self.reached = None;
    }

    fn advance(&mut self, maze: &Maze) -> Option<RawStep> {
        if self.reached.is_some() {
            return None;
        }
        let index = self.search.take()?;
        self.landings.clear();
        self.reached = maze.goal_at(index).then_some(index);
        let offers =
            if self.reached.is_some() { Directions::NONE } else { self.expand(maze, index) };
        Some(self.search.report(StepKind::Forward, index, offers))
    }

    fn landings(&self) -> &[Index] {
        &self.landings
    }

    /// No parent is stored. Going back along a jump, it is the first taken cell whose cost fits.
    fn path(&self, maze: &Maze) -> Vec<Index> {
        let Some(mut index) = self.reached else { return Vec::new() };
        let mut path = vec![index];
        while let Some(direction) = self.search.marks.arrival(index) {
            let mut cost = self.search.cost(index);
            loop {
                index = maze.step_back(index, direction);
                cost = cost.beyond(Cost::of_move(PLAIN, direction));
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
