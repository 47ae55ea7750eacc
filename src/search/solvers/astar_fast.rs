//! A fast path of `astar.rs` for when every move costs 1 and the heuristic is Manhattan distance.
//!
//! A move then raises f by 0, 1 or 2. So one stack for each f modulo 4 replaces the priority queue,
//! the newest entry wins a tie, and a cell's f modulo 4 fits in its tag.

use super::*;
use crate::maze::Direction::{Above, Below, Down, Left, Right, Up};
use crate::maze::{Cell, Cost, Directions, Index, Maze};

pub(super) struct FastAStar {
    visited: SparseVisitMap,
    order: NeighbourOrder,
    heuristic: Estimator,
    /// Each cell with its g. A cell whose g has fallen is there twice.
    stacks: [Vec<(Index, u32)>; 4],
    /// The lowest f, less the start's.
    min_f: u32,
    open_count: u32,
    goal: Option<Index>,
}

impl FastAStar {
    pub fn new(settings: &Settings, maze: &Maze) -> Self {
        Self {
            visited: SparseVisitMap::default(),
            order: NeighbourOrder::new(settings),
            heuristic: Estimator::new(settings, maze),
            stacks: Default::default(),
            min_f: 0,
            open_count: 0,
            goal: None,
        }
    }

    #[inline(always)]
    fn pop_min(&mut self) -> Option<(Index, u32)> {
        self.open_count = self.open_count.checked_sub(1)?;
        loop {
            match self.stacks[self.min_f as usize % 4].pop() {
                Some((index, moves)) if !self.visited.is_closed(index) => {
                    self.visited.close(index);
                    return Some((index, moves));
                }
                Some(_) => {}
                None => self.min_f += 1,
            }
        }
    }

    /// Which of `exits` lower the estimate, and which leave it as it is.
    #[inline(always)]
    fn compare_estimates(&self, maze: &Maze, cell: Cell, exits: Directions) -> [Directions; 2] {
        if let [goal] = maze.goals() {
            let nearer = Directions::when(goal.y < cell.y, Up)
                | Directions::when(goal.y > cell.y, Down)
                | Directions::when(goal.x < cell.x, Left)
                | Directions::when(goal.x > cell.x, Right)
                | Directions::when(goal.z < cell.z, Below)
                | Directions::when(goal.z > cell.z, Above);
            return [nearer, Directions::NONE];
        }
        self.compare_estimates_to_several_goals(cell, exits)
    }

    #[inline(never)]
    fn compare_estimates_to_several_goals(&self, cell: Cell, exits: Directions) -> [Directions; 2] {
        let here = self.heuristic.estimate(cell);
        let [mut nearer, mut unchanged] = [Directions::NONE; 2];
        for direction in exits {
            let there = self.heuristic.estimate(cell.moved(direction, 1));
            nearer |= Directions::when(there < here, direction);
            unchanged |= Directions::when(there == here, direction);
        }
        [nearer, unchanged]
    }

    #[inline(always)]
    fn expand(&mut self, maze: &Maze, index: Index, moves: u32) -> Directions {
        let exits = self.visited.unclosed_exits(maze, index);
        let [nearer, unchanged] = self.compare_estimates(maze, maze.size().cell(index), exits);
        let mut relaxed = Directions::NONE;
        for direction in self.order.sorted(exits) {
            let next = maze.step(index, direction);
            let f_increase =
                2 - 2 * u32::from(nearer.has(direction)) - u32::from(unchanged.has(direction));
            let seen = self.visited.is_discovered(next);
            // The right side is by how much the neighbour's present f exceeds the lowest.
            if !seen | (f_increase < self.visited.tag(next).wrapping_sub(self.min_f) % 4) {
                self.visited.discover_with_tag(next, Some(direction), self.min_f + f_increase);
                self.stacks[(self.min_f + f_increase) as usize % 4].push((next, moves + 1));
                self.open_count += u32::from(!seen);
                relaxed |= direction.into();
            }
        }
        relaxed
    }
}

impl Stepper for FastAStar {
    fn begin(&mut self, maze: &Maze) {
        self.heuristic.set_goals(maze);
        self.visited.reset(maze);
        self.visited.discover(maze.start_index(), None);
        self.stacks.iter_mut().for_each(Vec::clear);
        self.stacks[0].push((maze.start_index(), 0));
        (self.min_f, self.open_count, self.goal) = (0, 1, None);
    }

    #[inline(always)]
    fn step(&mut self, maze: &Maze) -> Option<RawStep> {
        if self.goal.is_some() {
            return None;
        }
        let (index, moves) = self.pop_min()?;
        let relaxed = if maze.goal_at(index) {
            self.goal = Some(index);
            Directions::NONE
        } else {
            self.expand(maze, index, moves)
        };
        Some(RawStep::forward(index, Cost::from(moves), relaxed, self.open_count))
    }

    fn ending(&self, maze: &Maze) -> Ending {
        Ending::of_path(self.visited.path_to(maze, self.goal))
    }
}
