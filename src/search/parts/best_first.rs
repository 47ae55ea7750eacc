//! The one loop behind every search that takes its best cell first.

use super::{Marks, Order};
use crate::maze::{Cost, Direction, Directions, Index, Maze};
use crate::search::Solver;
use crate::search::step::{RawStep, StepKind};

/// A cell in a priority queue.
#[derive(Clone, Copy, Debug)]
pub(in crate::search) struct Entry {
    pub key: Cost,
    pub index: Index,
}

/// A priority queue that gives up its lowest key first, and has its own rule for ties.
pub(in crate::search) trait Frontier: Send {
    /// Empties the queue and readies it for the keys that `maze` can give.
    fn reset(&mut self, maze: &Maze);
    fn push(&mut self, entry: Entry);
    fn pop(&mut self) -> Option<Entry>;
    /// Every entry, in the order in which they would be popped.
    #[cfg(test)]
    fn entries(&self) -> Vec<Entry>;
}

/// The state of a best-first search.
///
/// A cell that is given a cheaper route is queued again, and its older entry is skipped when it
/// comes up. Closed cells never reopen.
pub(in crate::search) struct BestFirst<F> {
    pub marks: Marks,
    pub order: Order,
    /// Meaningful only for seen cells. Kept as bits, since zeroed memory costs nothing to get.
    costs: Vec<u64>,
    queue: F,
    waiting: u32,
}

impl<F: Frontier> BestFirst<F> {
    pub fn new(solver: &Solver, queue: F) -> Self {
        let order = solver.neighbour_order();
        Self { marks: Marks::default(), order, costs: Vec::new(), queue, waiting: 0 }
    }

    pub fn reset(&mut self, maze: &Maze) {
        self.marks.reset(maze);
        self.queue.reset(maze);
        self.waiting = 0;
        if self.costs.len() != maze.size().cell_count() {
            self.costs = vec![0; maze.size().cell_count()];
        }
    }

    pub fn seed(&mut self, index: Index, key: Cost) {
        self.offer(index, None, Cost::ZERO, || key);
    }

    /// The cost of the best known route to a seen cell.
    #[inline]
    pub fn cost(&self, index: Index) -> Cost {
        Cost::from_bits(self.costs[index as usize])
    }

    /// Closes the best waiting cell and returns it.
    #[inline(always)]
    pub fn take(&mut self) -> Option<Index> {
        loop {
            let Entry { index, .. } = self.queue.pop()?;
            if !self.marks.is_closed(index) {
                self.marks.close(index);
                self.waiting -= 1;
                return Some(index);
            }
        }
    }

    /// Offers an unclosed cell a route, and returns whether that is its first or a cheaper one.
    #[inline(always)]
    pub fn offer(
        &mut self,
        index: Index,
        arrival: Option<Direction>,
        cost: Cost,
        key: impl FnOnce() -> Cost,
    ) -> bool {
        let seen = self.marks.is_seen(index);
        if seen && self.cost(index) <= cost {
            return false;
        }
        self.waiting += u32::from(!seen);
        self.marks.see(index, arrival, 0);
        self.costs[index as usize] = cost.bits();
        self.queue.push(Entry { key: key(), index });
        true
    }

    /// Offers a route through `index` to each of its neighbours. `key` ranks a neighbour from
    /// its direction and its cost. A backward search pays for the cell that it leaves, since
    /// that is the cell which the traveller enters.
    #[inline(always)]
    pub fn spread(
        &mut self,
        maze: &Maze,
        index: Index,
        kind: StepKind,
        key: impl Fn(Direction, Cost) -> Cost,
    ) -> Directions {
        let here = self.cost(index);
        let mut offers = Directions::NONE;
        let mut exits = self.marks.unclosed_exits(maze, index);
        while let Some(direction) = self.order.first(exits) {
            exits = exits.without(direction);
            let next = maze.step(index, direction);
            let entered = if kind == StepKind::Backward { index } else { next };
            let cost = here + maze.cost_into(entered, direction);
            let taken = self.offer(next, Some(direction), cost, || key(direction, cost));
            offers |= Directions::when(taken, direction);
        }
        offers
    }

    /// The step that took `index` and made `offers`.
    #[inline]
    pub fn report(&self, kind: StepKind, index: Index, offers: Directions) -> RawStep {
        RawStep { kind, index, distance: self.cost(index), offers, frontier: self.waiting }
    }

    #[cfg(test)]
    pub fn frontier(&self) -> Vec<Index> {
        let mut listed = std::collections::HashSet::new();
        let cells = self.queue.entries().into_iter().map(|entry| entry.index);
        cells.filter(|&index| !self.marks.is_closed(index) && listed.insert(index)).collect()
    }
}
