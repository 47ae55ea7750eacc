//! The search that marks each cell as it joins a queue or a stack, and counts moves.

use std::collections::VecDeque;

use super::{NeighbourOrder, VisitMap};
use crate::maze::{Cost, Directions, Index, Maze};
use crate::search::Solver;
use crate::search::step::{RawStep, StepKind};
use crate::search::stepper::Stepper;

/// A queue of cells and their distances in moves, or a stack of them if `STACK`.
/// Each cell's note is its distance modulo 4.
pub(in crate::search) struct Worklist<const STACK: bool> {
    pub marks: VisitMap,
    pub order: NeighbourOrder,
    waiting: VecDeque<(Index, u32)>,
}

impl<const STACK: bool> Worklist<STACK> {
    pub fn new(solver: &Solver) -> Self {
        Self {
            marks: VisitMap::default(),
            order: solver.neighbour_order(),
            waiting: VecDeque::new(),
        }
    }

    pub fn begin(&mut self, maze: &Maze, sources: impl IntoIterator<Item = Index>) {
        self.marks.reset(maze);
        self.waiting.clear();
        for source in sources {
            self.marks.discover(source, None, 0);
            self.waiting.push_back((source, 0));
        }
    }

    /// Takes the next cell and, unless it is the target, adds its unseen neighbours.
    #[inline(always)]
    pub fn expand(
        &mut self,
        maze: &Maze,
        kind: StepKind,
        is_target: impl FnOnce(Index) -> bool,
    ) -> Option<RawStep> {
        let (index, moves) =
            if STACK { self.waiting.pop_back() } else { self.waiting.pop_front() }?;
        let relaxed =
            if is_target(index) { Directions::NONE } else { self.marks.unseen_exits(maze, index) };
        for direction in self.order.sorted(relaxed) {
            let next = maze.step(index, direction);
            self.marks.discover(next, Some(direction), moves + 1);
            self.waiting.push_back((next, moves + 1));
        }
        let frontier = self.waiting.len() as u32;
        Some(RawStep { kind, index, distance: Cost::from(moves), relaxed, frontier })
    }

    #[cfg(test)]
    pub fn frontier(&self) -> Vec<Index> {
        let cells = self.waiting.iter().map(|entry| entry.0);
        if STACK { cells.rev().collect() } else { cells.collect() }
    }
}

/// A worklist that runs from the start until it takes a goal.
pub(in crate::search) struct Marching<const STACK: bool> {
    list: Worklist<STACK>,
    reached: Option<Index>,
}

impl<const STACK: bool> Marching<STACK> {
    pub fn new(solver: &Solver) -> Self {
        Self { list: Worklist::new(solver), reached: None }
    }
}

impl<const STACK: bool> Stepper for Marching<STACK> {
    fn begin(&mut self, maze: &Maze) {
        self.list.begin(maze, [maze.start_index()]);
        self.reached = None;
    }

    #[inline(always)]
    fn advance(&mut self, maze: &Maze) -> Option<RawStep> {
        if self.reached.is_some() {
            return None;
        }
        self.list.expand(maze, StepKind::Forward, |index| {
            let is_goal = maze.goal_at(index);
            if is_goal {
                self.reached = Some(index);
            }
            is_goal
        })
    }

    fn path(&self, maze: &Maze) -> Vec<Index> {
        self.list.marks.path_to(maze, self.reached)
    }

    #[cfg(test)]
    fn frontier(&self) -> Vec<Index> {
        self.list.frontier()
    }
}
