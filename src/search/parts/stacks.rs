//! A* with no priority queue, for when every move costs 1 and the estimate is Manhattan distance.

use super::{Estimator, NeighbourOrder, VisitMap};
use crate::maze::Direction::{Above, Below, Down, Left, Right, Up};
use crate::maze::{Cell, Cost, Directions, Index, Maze};
use crate::search::Solver;
use crate::search::step::{RawStep, StepKind};
use crate::search::stepper::Stepper;

/// A move leaves the key as it was, or raises it by 1 or 2. So a stack for each key modulo 4 holds
/// the frontier, the newest entry wins a tie, and a cell's note can be its key modulo 4.
pub(in crate::search) struct UnitCostAStar {
    marks: VisitMap<u32>,
    order: NeighbourOrder,
    estimator: Estimator,
    /// Cells with their distances. One that has been given a cheaper route is there twice.
    by_key: [Vec<(Index, u32)>; 4],
    /// The lowest key, give or take a multiple of 4.
    key: u32,
    waiting: u32,
    reached: Option<Index>,
}

impl UnitCostAStar {
    pub fn new(solver: &Solver, maze: &Maze) -> Self {
        Self {
            marks: VisitMap::default(),
            order: solver.neighbour_order(),
            estimator: Estimator::new(solver, maze),
            by_key: Default::default(),
            key: 0,
            waiting: 0,
            reached: None,
        }
    }

    #[inline(always)]
    fn pop_min(&mut self) -> Option<(Index, u32)> {
        self.waiting = self.waiting.checked_sub(1)?;
        loop {
            match self.by_key[self.key as usize % 4].pop() {
                Some((index, moves)) if !self.marks.is_closed(index) => {
                    self.marks.close(index);
                    return Some((index, moves));
                }
                Some(_) => {}
                None => self.key += 1,
            }
        }
    }

    /// Which of `exits` lower the estimate, and which leave it as it is.
    #[inline(always)]
    fn slopes(&self, maze: &Maze, cell: Cell, exits: Directions) -> [Directions; 2] {
        if let [goal] = maze.goals() {
            let nearer = Directions::when(goal.y < cell.y, Up)
                | Directions::when(goal.y > cell.y, Down)
                | Directions::when(goal.x < cell.x, Left)
                | Directions::when(goal.x > cell.x, Right)
                | Directions::when(goal.z < cell.z, Below)
                | Directions::when(goal.z > cell.z, Above);
            return [nearer, Directions::NONE];
        }
        let here = self.estimator.estimate(cell);
        exits.into_iter().fold([Directions::NONE; 2], |[nearer, level], direction| {
            let there = self.estimator.estimate(cell.moved(direction, 1));
            [
                nearer | Directions::when(there < here, direction),
                level | Directions::when(there == here, direction),
            ]
        })
    }

    #[inline(always)]
    fn expand(&mut self, maze: &Maze, index: Index, moves: u32) -> Directions {
        let exits = self.marks.unclosed_exits(maze, index);
        let [nearer, level] = self.slopes(maze, maze.size().cell(index), exits);
        let mut relaxed = Directions::NONE;
        for direction in self.order.sorted(exits) {
            let next = maze.step(index, direction);
            let rise = 2 - 2 * u32::from(nearer.has(direction)) - u32::from(level.has(direction));
            let seen = self.marks.is_seen(next);
            if !seen | (rise < self.marks.note(next).wrapping_sub(self.key) % 4) {
                self.marks.discover(next, Some(direction), self.key + rise);
                self.by_key[(self.key + rise) as usize % 4].push((next, moves + 1));
                self.waiting += u32::from(!seen);
                relaxed |= direction.into();
            }
        }
        relaxed
    }
}

impl Stepper for UnitCostAStar {
    fn begin(&mut self, maze: &Maze) {
        self.estimator.set_goals(maze);
        self.marks.reset(maze);
        self.marks.discover(maze.start_index(), None, 0);
        self.by_key.iter_mut().for_each(Vec::clear);
        self.by_key[0].push((maze.start_index(), 0));
        (self.key, self.waiting, self.reached) = (0, 1, None);
    }

    #[inline(always)]
    fn advance(&mut self, maze: &Maze) -> Option<RawStep> {
        if self.reached.is_some() {
            return None;
        }
        let (index, moves) = self.pop_min()?;
        let relaxed = if maze.goal_at(index) {
            self.reached = Some(index);
            Directions::NONE
        } else {
            self.expand(maze, index, moves)
        };
        Some(RawStep {
            kind: StepKind::Forward,
            index,
            distance: Cost::from(moves),
            relaxed,
            frontier: self.waiting,
        })
    }

    fn path(&self, maze: &Maze) -> Vec<Index> {
        self.marks.path_to(maze, self.reached)
    }

    #[cfg(test)]
    fn frontier(&self) -> Vec<Index> {
        let entries =
            (self.key..self.key + 4).flat_map(|key| self.by_key[key as usize % 4].iter().rev());
        self.marks.waiting(entries.map(|entry| entry.0))
    }
}
