//! The one loop behind every search that takes its best cell first.

use super::{DialQueue, NeighbourOrder, VisitMap};
use crate::maze::{Cost, Direction, Directions, Index, Maze, pages};
use crate::search::Solver;
use crate::search::step::{RawStep, StepKind};

/// What decides a cell's place in a priority queue.
#[derive(Clone, Copy, Debug)]
pub(in crate::search) struct Priority {
    pub key: Cost,
    /// The estimate in 32nds, which may settle a tie.
    pub tie_estimate: u32,
}

impl Priority {
    #[inline]
    pub const fn of(key: Cost) -> Self {
        Self { key, tie_estimate: 0 }
    }
}

/// A priority queue that gives up its lowest key first, and has its own rule for ties.
pub(in crate::search) trait PriorityQueue: Clone + Send {
    /// Empties the queue and readies it for the keys that `maze` can give.
    fn reset(&mut self, maze: &Maze);

    fn push(&mut self, index: Index, priority: Priority);

    fn pop(&mut self) -> Option<Index>;
}

/// The state of a best-first search.
///
/// A cell that is given a cheaper route is queued again, and its older entry is skipped when it
/// comes up. Closed cells never reopen.
pub(in crate::search) struct BestFirst<F> {
    pub marks: VisitMap<u32>,
    pub order: NeighbourOrder,
    /// Meaningful only for seen cells. Kept as bits, since zeroed memory costs nothing to get.
    costs: Vec<u64>,
    queue: F,
    waiting: u32,
}

impl<F: PriorityQueue> BestFirst<F> {
    pub fn new(solver: &Solver, queue: F) -> Self {
        let order = solver.neighbour_order();
        Self { marks: VisitMap::default(), order, costs: Vec::new(), queue, waiting: 0 }
    }

    pub fn reset(&mut self, maze: &Maze) {
        self.marks.reset(maze);
        self.queue.reset(maze);
        self.waiting = 0;
        if self.costs.len() != maze.size().cell_count() {
            self.costs = pages::zeroed(maze.size().cell_count());
        }
    }

    pub fn source(&mut self, index: Index, priority: Priority) {
        self.relax(index, None, Cost::ZERO, || priority);
    }

    /// The cost of the best known route to a seen cell.
    #[inline]
    pub fn cost(&self, index: Index) -> Cost {
        Cost::from_bits(self.costs[index as usize])
    }

    /// Closes the best waiting cell and returns it.
    #[inline(always)]
    pub fn pop_min(&mut self) -> Option<Index> {
        loop {
            let index = self.queue.pop()?;
            if !self.marks.is_closed(index) {
                self.marks.close(index);
                self.waiting -= 1;
                return Some(index);
            }
        }
    }

    /// Offers an unclosed cell a route, and returns whether that is its first or a cheaper one.
    #[inline(always)]
    pub fn relax(
        &mut self,
        index: Index,
        arrival: Option<Direction>,
        cost: Cost,
        priority: impl FnOnce() -> Priority,
    ) -> bool {
        let seen = self.marks.is_seen(index);
        if seen && self.cost(index) <= cost {
            return false;
        }
        self.waiting += u32::from(!seen);
        self.marks.discover(index, arrival, 0);
        self.costs[index as usize] = cost.bits();
        self.queue.push(index, priority());
        true
    }

    /// Offers a route through `index` to each of its neighbours. `priority` ranks a neighbour from
    /// its direction and its cost. A backward search pays for the cell that it leaves, since
    /// that is the cell which the traveller enters.
    #[inline(always)]
    pub fn expand(
        &mut self,
        maze: &Maze,
        index: Index,
        kind: StepKind,
        priority: impl Fn(Direction, Cost) -> Priority,
    ) -> Directions {
        let here = self.cost(index);
        let mut relaxed = Directions::NONE;
        let mut exits = self.marks.unclosed_exits(maze, index);
        while let Some(direction) = self.order.first(exits) {
            exits = exits.without(direction);
            let next = maze.step(index, direction);
            let entered = if kind == StepKind::Backward { index } else { next };
            let cost = here + maze.cost_into(entered, direction);
            let expanded_at = self.relax(
                next,
                Some(direction),
                cost,
                #[inline(always)]
                || priority(direction, cost),
            );
            relaxed |= Directions::when(expanded_at, direction);
        }
        relaxed
    }

    /// The step that took `index` and made `offers`.
    #[inline]
    pub fn report(&self, kind: StepKind, index: Index, relaxed: Directions) -> RawStep {
        RawStep { kind, index, distance: self.cost(index), relaxed, frontier: self.waiting }
    }

    #[cfg(test)]
    pub fn frontier(&self) -> Vec<Index> {
        let mut queue = self.queue.clone();
        self.marks.waiting(std::iter::from_fn(|| queue.pop()))
    }
}

impl BestFirst<DialQueue> {
    /// The cost of the cell that would be taken next, or infinity if none is waiting.
    pub fn lowest(&mut self) -> Cost {
        while let Some((_, index)) = self.queue.peek() {
            if !self.marks.is_closed(index) {
                return self.cost(index);
            }
            self.queue.pop();
        }
        Cost::INFINITE
    }
}
